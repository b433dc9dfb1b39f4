//! How jobs and their outcomes travel between a runner and its warden, which are one program.

use super::ending::Crash;
use super::{system, Dialogue, Ending, Job, Launch, Limits, Outcome, Side};
use crate::Error;
use std::ffi::OsString;
use std::io::{Read, Result, Write};
use std::path::PathBuf;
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
carried!(Side as u8, |&side| side as u8, |index| [Side::Solution, Side::Interactor]
    [index as usize]);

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
record!(Outcome { ending, time, cpu_time, peak_bytes, stderr, stderr_bytes });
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

impl<T: Wire> Wire for Option<T> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.is_some().write(bytes);
        self.iter().for_each(|value| value.write(bytes));
    }

    fn read(source: &mut impl Read) -> Result<Self> {
        bool::read(source)?.then(|| T::read(source)).transpose()
    }
}

impl<T: Wire, E: Wire> Wire for std::result::Result<T, E> {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.is_ok().write(bytes);
        match self {
            Ok(value) => value.write(bytes),
            Err(error) => error.write(bytes),
        }
    }

    fn read(source: &mut impl Read) -> Result<Self> {
        Ok(if bool::read(source)? { Ok(T::read(source)?) } else { Err(E::read(source)?) })
    }
}

impl Wire for Job {
    fn write(&self, bytes: &mut Vec<u8>) {
        matches!(self, Job::Single { .. }).write(bytes);
        match self {
            Job::Single { launch, stdin, stdout } => {
                launch.write(bytes);
                stdin.write(bytes);
                stdout.write(bytes);
            }
            Job::Dialogue { solution, interactor } => {
                solution.write(bytes);
                interactor.write(bytes);
            }
        }
    }

    fn read(source: &mut impl Read) -> Result<Self> {
        let (is_single, launch) = Wire::read(source)?;
        Ok(if is_single {
            Job::Single { launch, stdin: Wire::read(source)?, stdout: Wire::read(source)? }
        } else {
            Job::Dialogue { solution: launch, interactor: Wire::read(source)? }
        })
    }
}

/// Every kind of ending, with `code` in those that carry one.
fn endings(code: i32) -> [Ending; 7] {
    use Ending::{Cancelled, Exit, OutOfMemory, OutOfOutput, OutOfStack, OutOfTime};
    let crash = Ending::Crash(Crash(code));
    [Exit(code), crash, OutOfStack, OutOfTime, OutOfMemory, OutOfOutput, Cancelled]
}

impl Wire for Ending {
    fn write(&self, bytes: &mut Vec<u8>) {
        let code = match *self {
            Ending::Exit(code) | Ending::Crash(Crash(code)) => code,
            _ => 0,
        };
        let kind = endings(code).iter().position(|ending| ending == self);
        (kind.expect("every kind is listed"), code).write(bytes);
    }

    fn read(source: &mut impl Read) -> Result<Self> {
        <(usize, i32)>::read(source).map(|(kind, code)| endings(code)[kind])
    }
}
