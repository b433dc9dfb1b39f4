//! Runs programs under limits.
//!
//! A `Runner` does not start them itself, but asks a `warden`: a second, small copy of this
//! program. A child's peak memory counts its parent's, so the parent has to be small; and the
//! warden outlives the judge, however that ends, for long enough to kill what is running.

pub mod os;
pub mod warden;
mod wire;

use crate::files::{At, Scratch};
use crate::workspace::Workspace;
use crate::Result;
use std::ffi::OsString;
use std::fs;
use std::io::{BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;
use std::time::Duration;
use wire::{Decoder, Encoder};

pub const OUTPUT_LIMIT_MB: u64 = 128;

/// The files of a run, in the runner's folder, where programs start.
pub const INPUT: &str = "input";
pub const OUTPUT: &str = "output";
pub const ANSWER: &str = "answer";
pub const REMARKS: &str = "remarks";

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
}

pub struct Launch {
    pub binary: PathBuf,
    pub args: Vec<OsString>,
    pub limits: Limits,
}

enum Job {
    /// One program, between two files.
    Single { launch: Launch, stdin: OsString, stdout: OsString },
    /// Two programs, each reading what the other writes.
    Dialogue { solution: Launch, interactor: Launch },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    OutOfTime,
    OutOfMemory,
    OutOfOutput,
    /// Stopped because the other side of its dialogue failed.
    Cancelled,
}

pub struct Outcome {
    pub ending: Ending,
    /// The longer of the time on the clock and on the CPU.
    pub time: Duration,
    pub cpu_time: Duration,
    pub peak_bytes: u64,
    /// The end of what it wrote there.
    pub stderr: Vec<u8>,
}

impl Outcome {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exit(0)
    }
}

pub struct Runner {
    warden: Child,
    replies: Decoder<BufReader<ChildStdout>>,
    folder: Scratch,
}

impl Runner {
    pub fn start(workspace: &Workspace) -> Result<Self> {
        let folder = Scratch::inside(&workspace.cache())?;
        // macOS cannot make a pipe private in one step, and a warden that inherited another's
        // would keep that one from ending.
        static STARTING: Mutex<()> = Mutex::new(());
        let _alone = STARTING.lock();
        let mut warden = Command::new(&workspace.judge)
            .arg(warden::COMMAND)
            .arg(&folder.0)
            // A backtrace would push the panic's own message out of the report.
            .env_remove("RUST_BACKTRACE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .process_group(0)
            .spawn()
            .at(&workspace.judge)?;
        let replies = Decoder(BufReader::new(warden.stdout.take().expect("stdout is piped")));
        Ok(Self { warden, replies, folder })
    }

    pub fn write(&self, file: &str, contents: &[u8]) -> Result {
        let path = self.folder.0.join(file);
        create_afresh(&path).and_then(|mut file| file.write_all(contents)).at(&path)
    }

    pub fn read(&self, file: &str) -> Result<Vec<u8>> {
        let path = self.folder.0.join(file);
        fs::read(&path).at(&path)
    }

    /// Runs a program on the file `stdin`, if any, and leaves what it prints in the file `stdout`.
    pub fn run(&mut self, launch: Launch, stdin: Option<&str>, stdout: &str) -> Result<Outcome> {
        let (stdin, stdout) = (stdin.unwrap_or("/dev/null").into(), stdout.into());
        self.ask(&Job::Single { launch, stdin, stdout }).map(|[outcome]| outcome)
    }

    pub fn dialogue(&mut self, solution: Launch, interactor: Launch) -> Result<[Outcome; 2]> {
        self.ask(&Job::Dialogue { solution, interactor })
    }

    fn ask<const N: usize>(&mut self, job: &Job) -> Result<[Outcome; N]> {
        let requests = self.warden.stdin.as_mut().expect("stdin is piped");
        let sent = requests.write_all(&Encoder::default().job(job).0);
        let outcomes = sent
            .and_then(|()| self.replies.reply())
            .map_err(|_| "the judge's warden was killed")?;
        Ok(outcomes?.try_into().ok().expect("each program has an outcome"))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes the warden's input, at which it ends.
        _ = self.warden.wait();
    }
}

/// Some file systems flush a file that was truncated when it is closed, which is slow.
fn create_afresh(path: &Path) -> std::io::Result<fs::File> {
    _ = fs::remove_file(path);
    fs::File::create(path)
}
