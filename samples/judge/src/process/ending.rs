//! How a program ended: the same rules on every system.

use super::{system, Limits};
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exit(i32),
    Crash(Crash),
    OutOfStack,
    OutOfTime,
    OutOfMemory,
    OutOfOutput,
    /// Stopped because the other side of its dialogue failed.
    Cancelled,
}

/// A signal on Unix, and an exception's code on Windows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crash(pub(super) i32);

impl Crash {
    /// Whether the user's shell set the limit that it ran into.
    pub fn is_at_a_shell_limit(self) -> bool {
        system::SHELL_LIMIT_CRASHES.contains(&self.0)
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&system::describe_crash(self.0))
    }
}

/// What the system says of a process that has ended.
#[derive(Clone, Copy)]
pub struct Exit {
    pub ending: Ending,
    pub cpu_time: Duration,
    pub peak_bytes: u64,
}

/// All that is known of a run.
pub struct Facts<'a> {
    /// As the system has it.
    pub ending: Ending,
    pub stopped_for: Option<Ending>,
    pub printed_too_much: bool,
    pub time: Duration,
    pub peak_bytes: u64,
    pub stderr: &'a [u8],
}

impl Facts<'_> {
    /// The cause that explains the rest.
    pub fn ending(&self, limits: Limits) -> Ending {
        let over_memory = self.peak_bytes > limits.memory_bytes;
        let crashed = matches!(self.ending, Ending::Crash(_));
        // Wine loses the code of a stack overflow, and may even exit with 0.
        let overflowed = self.ending == Ending::OutOfStack
            || (crashed || cfg!(windows)) && self.last_said("has overflowed its stack");
        match self.stopped_for {
            _ if self.printed_too_much || self.ending == Ending::OutOfOutput => Ending::OutOfOutput,
            Some(Ending::OutOfTime) if over_memory => Ending::OutOfMemory,
            Some(reason) => reason,
            None if overflowed => Ending::OutOfStack,
            None if over_memory => Ending::OutOfMemory,
            None if crashed && self.last_said("memory allocation of") => Ending::OutOfMemory,
            None if self.time > limits.time => Ending::OutOfTime,
            None => self.ending,
        }
    }

    /// Rust's runtime says why it aborts, in a few lines.
    fn last_said(&self, words: &str) -> bool {
        let end = &self.stderr[self.stderr.len().saturating_sub(1024)..];
        String::from_utf8_lossy(end).contains(words)
    }
}
