//! Decides how a solution did: `judge` runs the programs, and `classify` and `compare` rule.

mod audit;
mod classify;
mod compare;
mod judge;
mod lookalikes;
mod shrink;
mod stress;
mod timing;
mod tolerance;

pub use audit::{Audit, Panic};
pub use judge::Judge;
pub use shrink::{shrink, Shrunk, Task};
pub use stress::{Stress, SWEEP};
pub use timing::Timings;

use crate::process::Usage;
use compare::Marks;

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
    pub marks: Option<Marks>,
    /// Lines on why such a rule holds here, and what to do.
    pub advice: Vec<String>,
}

impl Ruling {
    fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        let (remarks, advice) = Default::default();
        Self { verdict, reason: reason.into(), remarks, marks: None, advice }
    }
}

/// The output of a generator or a brute force, or else how it broke.
pub type Printed = Result<Vec<u8>, Judgement>;

/// How the solution did on one case.
pub struct Judgement {
    pub ruling: Ruling,
    pub usage: Usage,
    pub input: Vec<u8>,
    pub answer: Option<Vec<u8>>,
    /// Nothing, if the solution was not run.
    pub said: Option<Said>,
    /// Its end, with the user's files and lines in place of the bundle's.
    pub stderr: String,
    pub audit: Audit,
}

impl Judgement {
    /// Of a case that a broken helper, file or machine has kept from the solution.
    fn unrun(ruling: Ruling) -> Self {
        let (usage, input, stderr, audit) = Default::default();
        Self { ruling, usage, input, answer: None, said: None, stderr, audit }
    }

    pub fn texts(&self) -> (&[u8], Option<&[u8]>) {
        (&self.input, self.answer.as_deref())
    }

    /// The submitted build's first, or else the checked one's.
    pub fn panic(&self) -> Option<Panic> {
        audit::panics(&self.stderr).next().or_else(|| self.audit.panic.clone())
    }

    /// Whether two failures have one verdict, and either panic at one place or have one cause.
    fn is_like(&self, other: &Self) -> bool {
        let cause = |it: &Self| match (it.panic(), it.ruling.verdict) {
            (Some(panic), _) => panic.place,
            (None, Verdict::RuntimeError) => it.ruling.reason.clone(),
            (None, _) => String::new(),
        };
        self.ruling.verdict == other.ruling.verdict && cause(self) == cause(other)
    }

    /// Whether nothing has been found against it.
    pub fn is_clean(&self) -> bool {
        matches!(self.ruling.verdict, Verdict::Accepted | Verdict::Ran)
    }
}

/// What the solution printed.
pub enum Said {
    Output(Vec<u8>),
    /// The last lines of both sides.
    Dialogue(Vec<u8>),
}
