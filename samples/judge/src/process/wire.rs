//! How jobs and their outcomes travel between a runner and its warden, which are one program.

use super::ending::Crash;
use super::{system, Dialogue, Ending, Job, Launch, Limits, Outcome, Side};
use crate::Error;
use std::ffi::OsString;
use std::io::{ErrorKind, Read, Result, Write};
use std::path::PathBuf;
use std::result::Result as Fallible;
use std::time::Duration;

pub trait Wire: Sized {
    fn write(&self, bytes: &mut Vec<u8>);
    fn read(source: &mut impl Read) -> Result<Self>;
}

pub fn send(value: &impl Wire, sink: &mut impl Write) -> Result<()> {
    let mut bytes = Vec::new();
    value.write(&mut bytes);
    sink.write_all(&bytes).and_then(|()| sink.flush())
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
carried!(OsString as Vec<u8>, |text| text.as_encoded_bytes().into(), system::os_string);
carried!(PathBuf as OsString, |path| path.into(), PathBuf::from);
carried!(Error as OsString, |error| error.to_string().into(), |text| text
    .display()
    .to_string()
    .into());
carried!(Crash as i32, |crash| crash.0, Crash);

/// A struct that travels as its fields.
macro_rules! record {
    ($type:ident { $($field:ident),* }) => {
        impl Wire for $type {
            fn write(&self, bytes: &mut Vec<u8>) {
                $(self.$field.write(bytes);)*
            }

            fn read(source: &mut impl Read) -> Result<Self> {
                Ok(Self { $($field: Wire::read(source)?),* })
            }
        }
    };
}

record!(Limits { time, memory_bytes, counts_allocated, stack_bytes });
record!(Launch { binary, args, folder, limits });
record!(Outcome { ending, time, cpu_time, peak_bytes, stderr, stderr_is_cut });
record!(Dialogue {
    solution,
    interactor,
    transcript,
    transcript_is_cut,
    flooded,
    has_unread_words
});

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

            fn read(source: &mut impl Read) -> Result<Self> {
                match u8::read(source)? {
                    $($tag => Ok(Self::$variant { $($field: Wire::read(source)?),* }),)*
                    _ => Err(ErrorKind::InvalidData.into()),
                }
            }
        }
    };
}

variants!(Option<T>: 0 None {}, 1 Some { 0: value });
variants!(Fallible<T, E>: 0 Ok { 0: value }, 1 Err { 0: error });
variants!(Side: 0 Solution {}, 1 Interactor {});
variants!(Job:
    0 Single { launch: program, stdin: input, stdout: output },
    1 Dialogue { solution: first, interactor: second }
);
variants!(Ending:
    0 Exit { 0: code }, 1 Crash { 0: crash },
    2 OutOfStack {}, 3 OutOfTime {}, 4 OutOfMemory {}, 5 OutOfOutput {}, 6 Cancelled {}
);
