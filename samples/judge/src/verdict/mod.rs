//! Decides how a solution did: `judge` runs the programs, and `classify` and `compare` rule.

mod classify;
mod compare;
mod judge;
mod lookalikes;
pub mod shrink;
pub mod stress;
mod tolerance;

pub use compare::Difference;
pub use judge::Judge;

use crate::process::Side;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    CompileError,
    /// It ended well, but nothing says whether its output is right.
    Ran,
    /// Not the solution's fault: a helper, a case, a setting or the machine is broken.
    Failure,
    Skipped,
}

impl Verdict {
    /// That of a problem or case which an error kept from being judged.
    pub fn of_error(error: &crate::Error) -> Self {
        match error {
            crate::Error::Compile(_) => Verdict::CompileError,
            _ => Verdict::Failure,
        }
    }
}

/// A verdict and its grounds.
pub struct Ruling {
    pub verdict: Verdict,
    pub reason: String,
    /// The words of the helper that gave the reason.
    pub remarks: String,
    pub difference: Option<Difference>,
}

impl Ruling {
    fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self { verdict, reason: reason.into(), remarks: String::new(), difference: None }
    }
}

/// One run of the solution on one case.
pub struct Judgement {
    pub ruling: Ruling,
    pub usage: Usage,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub said: Said,
    /// Its end, with the user's files and lines in place of the bundle's.
    pub stderr: String,
    pub stderr_is_cut: bool,
}

/// What the solution printed.
pub enum Said {
    Output(Vec<u8>),
    /// The last turns.
    Dialogue {
        turns: Vec<(Side, Vec<u8>)>,
        is_cut: bool,
    },
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub peak_bytes: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), peak_bytes: self.peak_bytes.max(other.peak_bytes) }
    }
}
