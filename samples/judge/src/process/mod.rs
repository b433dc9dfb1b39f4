//! Runs programs under limits.
//!
//! A `Runner` does not start them itself, but asks a `warden`: a second, small copy of this
//! program. A child's peak memory counts its parent's, so the parent has to be small; and the
//! warden outlives the judge, however that ends, for long enough to kill what is running.
//!
//! `unix` and `windows` offer the same names: they start, measure and kill a program, and name its
//! crash. What that means for a run is decided in `running`, for every system.

mod conversation;
mod referee;
mod runner;
mod running;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod tail;
pub mod warden;

pub use runner::Runner;
#[cfg(unix)]
pub use system::detach;
pub use system::{describe_crash, enable_escapes, hand_over, stack_ceiling, STACK_IS_LINKED_IN};

use crate::wire::Wire;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub const OUTPUT_LIMIT_MB: u64 = 128;

/// It is touched memory that is watched, so a program may reserve this much beyond its limit.
const SPARE_BYTES: u64 = 4 << 30;

/// The environment variable that has a program with a meter touch all that it allocates.
pub const METER_SWITCH: &str = "CP_JUDGE_METER";

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    /// Whether memory counts once it is allocated, touched or not. On Unix, that takes a meter.
    pub counts_allocated: bool,
    /// Only Linux sets it for each run; elsewhere it is linked in.
    pub stack_bytes: u64,
}

pub struct Launch {
    /// An absolute path, or a name to find on `PATH`.
    pub binary: PathBuf,
    pub args: Vec<OsString>,
    /// Where it starts, if not in the runner's folder. The files there count as its output.
    pub folder: Option<PathBuf>,
    pub limits: Limits,
}

enum Job {
    /// One program, between two files.
    Single { launch: Launch, stdin: Option<PathBuf>, stdout: PathBuf },
    /// Two programs, each reading what the other writes.
    Dialogue { solution: Launch, interactor: Launch },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exit(i32),
    /// With a signal on Unix, and an exception's code on Windows.
    Crash(i32),
    OutOfStack,
    OutOfTime,
    OutOfMemory,
    OutOfOutput,
    /// At the limit that the user's shell has set on the size of a file.
    OverShellLimit,
    /// Stopped because the other side of its dialogue failed.
    Cancelled,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The longer of its time on the CPU and on the clock, less any wait for a dialogue's partner.
    pub time: Duration,
    pub cpu_time: Duration,
    pub peak_bytes: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            time: self.time.max(other.time),
            cpu_time: self.cpu_time.max(other.cpu_time),
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }
}

pub struct Outcome {
    pub ending: Ending,
    pub usage: Usage,
    /// The end of what it wrote there.
    pub stderr: String,
}

impl Outcome {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exit(0)
    }
}

pub struct Dialogue {
    pub solution: Outcome,
    pub interactor: Outcome,
    /// Its last lines, each after its speaker's name.
    pub transcript: Vec<u8>,
    /// Whether the solution, as it ended, had written more than the interactor would read.
    pub flooded: bool,
    /// Whether the interactor ended without reading all of the solution's words.
    pub has_unread_words: bool,
}

record!(Limits: time, memory_bytes, counts_allocated, stack_bytes);
record!(Launch: binary, args, folder, limits);
record!(Usage: time, cpu_time, peak_bytes);
record!(Outcome: ending, usage, stderr);
record!(Dialogue: solution, interactor, transcript, flooded, has_unread_words);
variants!(Job:
    0 Single { launch: program, stdin: input, stdout: output },
    1 Dialogue { solution: first, interactor: second }
);
variants!(Ending:
    0 Exit { 0: code }, 1 Crash { 0: code }, 2 OutOfStack {}, 3 OutOfTime {}, 4 OutOfMemory {},
    5 OutOfOutput {}, 6 OverShellLimit {}, 7 Cancelled {}
);
