//! Decides how a solution did: `judge` runs the programs, and `classify` and `compare` rule.

mod audit;
mod classify;
mod compare;
mod judge;
mod lookalikes;
pub mod shrink;
pub mod stress;
pub mod timing;
mod tolerance;

pub use audit::{Audit, Panic};
pub use compare::Difference;
pub use judge::Judge;

use crate::process::{Side, Usage};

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

/// A verdict and its grounds.
pub struct Ruling {
    pub verdict: Verdict,
    pub reason: String,
    /// The words of the helper that gave the reason.
    pub remarks: String,
    pub difference: Option<Difference>,
    /// Lines on why such a rule holds here, and what to do.
    pub advice: Vec<String>,
}

impl Ruling {
    fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self {
            verdict,
            reason: reason.into(),
            remarks: String::new(),
            difference: None,
            advice: Vec::new(),
        }
    }
}

/// How the solution did on one case.
pub struct Judgement {
    pub ruling: Ruling,
    pub usage: Usage,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    pub said: Said,
    /// Its end, with the user's files and lines in place of the bundle's.
    pub stderr: String,
    pub stderr_is_cut: bool,
    pub audit: Box<Audit>,
}

impl Judgement {
    pub fn texts(&self) -> (&[u8], Option<&[u8]>) {
        (&self.input, self.answer.as_deref())
    }

    /// The submitted build's first, or else the checked one's.
    pub fn panic(&self) -> Option<Panic> {
        audit::panics(&self.stderr).next().or_else(|| self.audit.panic.clone())
    }

    /// Whether nothing has been found against it.
    pub fn is_clean(&self) -> bool {
        matches!(self.ruling.verdict, Verdict::Accepted | Verdict::Ran)
    }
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
