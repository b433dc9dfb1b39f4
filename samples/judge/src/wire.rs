//! Values as bytes, for this same program to read: in a warden, or from the cache.

use crate::Error;
use std::ffi::OsString;
use std::io::{Read, Result};
#[cfg(unix)]
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;
use std::result::Result as Fallible;
use std::time::Duration;

pub trait Wire: Sized {
    fn write(&self, bytes: &mut Vec<u8>);
    fn read(source: &mut impl Read) -> Result<Self>;
}

pub fn encoded(value: &impl Wire) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.write(&mut bytes);
    bytes
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl Wire for $integer {
            fn write(&self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_le_bytes());
            }

            fn read(source: &mut impl Read) -> Result<Self> {
                let mut bytes = [0; size_of::<Self>()];
                source.read_exact(&mut bytes).map(|()| Self::from_le_bytes(bytes))
            }
        }
    )*};
}

integers!(u8, i32, u64, usize);

/// A type that travels as another: `Type as Carrier, to carrier, from carrier`.
macro_rules! carried {
    ($type:ty as $carrier:ty, $to:expr, $from:expr) => {
        impl Wire for $type {
            fn write(&self, bytes: &mut Vec<u8>) {
                let to: fn(&Self) -> $carrier = $to;
                to(self).write(bytes);
            }

            fn read(source: &mut impl Read) -> Result<Self> {
                <$carrier>::read(source).map($from)
            }
        }
    };
}

carried!(bool as u8, |&truth| truth.into(), |byte| byte != 0);
carried!(Duration as u64, |time| time.as_micros() as u64, Duration::from_micros);
carried!(String as Vec<u8>, |text| text.as_bytes().into(), |it| String::from_utf8_lossy(&it)
    .into());
#[cfg(unix)]
carried!(OsString as Vec<u8>, |text| text.as_bytes().into(), OsString::from_vec);
#[cfg(windows)]
carried!(OsString as String, |text| text.to_string_lossy().into(), OsString::from);
carried!(PathBuf as OsString, |path| path.into(), PathBuf::from);
carried!(Error as String, Error::to_string, Error::Other);

/// A struct that travels as its fields.
macro_rules! record {
    ($type:ident: $($field:ident),*) => {
        impl Wire for $type {
            fn write(&self, bytes: &mut Vec<u8>) {
                $(self.$field.write(bytes);)*
            }

            fn read(source: &mut impl std::io::Read) -> std::io::Result<Self> {
                Ok(Self { $($field: Wire::read(source)?),* })
            }
        }
    };
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.0.write(bytes);
        self.1.write(bytes);
    }

    fn read(source: &mut impl Read) -> Result<Self> {
        Ok((A::read(source)?, B::read(source)?))
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.len().write(bytes);
        self.iter().for_each(|item| item.write(bytes));
    }

    fn read(source: &mut impl Read) -> Result<Self> {
        (0..usize::read(source)?).map(|_| T::read(source)).collect()
    }
}

/// An enum that travels as the tag of its variant, and then that variant's fields.
macro_rules! variants {
    ($type:ident $(<$($generic:ident),*>)?:
        $($tag:literal $variant:ident { $($field:tt: $value:ident),* }),*
    ) => {
        impl$(<$($generic: Wire),*>)? Wire for $type$(<$($generic),*>)? {
            fn write(&self, bytes: &mut Vec<u8>) {
                match self {$(
                    Self::$variant { $($field: $value),* } => {
                        bytes.push($tag);
                        $($value.write(bytes);)*
                    }
                )*}
            }

            fn read(source: &mut impl std::io::Read) -> std::io::Result<Self> {
                match u8::read(source)? {
                    $($tag => Ok(Self::$variant { $($field: Wire::read(source)?),* }),)*
                    _ => Err(std::io::ErrorKind::InvalidData.into()),
                }
            }
        }
    };
}

variants!(Option<T>: 0 None {}, 1 Some { 0: value });
variants!(Fallible<T, E>: 0 Ok { 0: value }, 1 Err { 0: error });
