//! One program, from its start to its outcome.

use super::system::Process;
use super::tail::Tail;
use super::{Ending, Launch, Limits, Outcome, Usage, METER_SWITCH, OUTPUT_LIMIT_MB};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Instant;

/// It lets endless recursion reach the end of its stack, and be named for what it is.
const MEMORY_MARGIN: u64 = 16 << 20;

pub struct Running {
    pub process: Arc<Process>,
    pub limits: Limits,
    /// Its time on the clock, as last charged, and the most memory that it was seen with.
    pub seen: Usage,
    /// The file that takes its stdout.
    pub output: Option<PathBuf>,
    folder: Option<PathBuf>,
    stderr: Arc<Mutex<Tail<u8>>>,
    stderr_reader: JoinHandle<()>,
    stopped_for: Option<Ending>,
    exit: Arc<OnceLock<((Ending, Usage), Instant)>>,
}

impl Running {
    /// Starts a program, by default in `home`. Its end unparks the calling thread.
    pub fn start(launch: &Launch, home: &Path, stdin: Stdio, stdout: Stdio) -> io::Result<Self> {
        let (mut complaints, stderr_pipe) = io::pipe()?;
        let mut command = Command::new(&launch.binary);
        command.args(&launch.args).current_dir(launch.folder.as_deref().unwrap_or(home));
        command.stdin(stdin).stdout(stdout).stderr(stderr_pipe);
        command.envs(launch.limits.counts_allocated.then_some((METER_SWITCH, "on")));
        let process = Arc::new(Process::start(command, launch.limits)?);

        let exit = Arc::new(OnceLock::new());
        let (child, slot, watcher) = (process.clone(), exit.clone(), thread::current());
        thread::spawn(move || {
            slot.get_or_init(|| (child.wait(), Instant::now()));
            watcher.unpark();
        });
        let stderr = Arc::new(Mutex::new(Tail::new()));
        let tail = stderr.clone();
        let stderr_reader = thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = complaints.read(&mut buffer) {
                tail.lock().unwrap().extend(&buffer[..count]);
            }
        });
        Ok(Self {
            seen: Usage { peak_bytes: process.memory_bytes(), ..Usage::default() },
            process,
            limits: launch.limits,
            output: None,
            folder: launch.folder.clone(),
            stderr,
            stderr_reader,
            stopped_for: None,
            exit,
        })
    }

    pub fn ended_at(&self) -> Option<Instant> {
        self.exit.get().map(|&(_, instant)| instant)
    }

    pub fn is_undisturbed(&self) -> bool {
        self.ended_at().is_none() && self.stopped_for.is_none()
    }

    /// Kills it, if it still runs. The first reason stands.
    pub fn stop(&mut self, reason: Ending) {
        if self.ended_at().is_none() {
            self.stopped_for.get_or_insert(reason);
            self.process.kill();
        }
    }

    /// Stops it if it is over its limit of memory or of output.
    pub fn enforce_space(&mut self) {
        self.seen.peak_bytes = self.seen.peak_bytes.max(self.process.memory_bytes());
        if self.seen.peak_bytes > self.limits.memory_bytes + MEMORY_MARGIN {
            self.stop(Ending::OutOfMemory);
        } else if self.printed_too_much() {
            self.stop(Ending::OutOfOutput);
        }
    }

    fn printed_too_much(&self) -> bool {
        let written = self.folder.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let mut files = written.map(|entry| entry.path()).chain(self.output.clone());
        files.any(|path| path.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT_MB << 20))
    }

    /// Whether all that it wrote to stderr has been read.
    pub fn is_drained(&self) -> bool {
        self.stderr_reader.is_finished()
    }

    /// How it ended, if it has. Of several causes, it has the one that explains the rest.
    pub fn outcome(&self) -> Option<Outcome> {
        let &((ending, usage), _) = self.exit.get()?;
        let usage = usage.max(self.seen);
        let mut tail = self.stderr.lock().unwrap();
        let (notice, stderr) = (tail.notice(), tail.kept());
        // Rust's runtime says why it aborts, in a few lines.
        let last_words = String::from_utf8_lossy(&stderr[stderr.len().saturating_sub(1024)..]);
        let over_memory = usage.peak_bytes > self.limits.memory_bytes;
        let crashed = matches!(ending, Ending::Crash(_));
        // Wine loses the code of a stack overflow, and may even exit with 0.
        let overflowed = ending == Ending::OutOfStack
            || (crashed || cfg!(windows)) && last_words.contains("has overflowed its stack");
        let ending = match self.stopped_for {
            _ if self.printed_too_much() || ending == Ending::OutOfOutput => Ending::OutOfOutput,
            Some(Ending::OutOfTime) if over_memory => Ending::OutOfMemory,
            Some(reason) => reason,
            None if overflowed => Ending::OutOfStack,
            None if over_memory => Ending::OutOfMemory,
            None if crashed && last_words.contains("memory allocation of") => Ending::OutOfMemory,
            None if usage.time > self.limits.time => Ending::OutOfTime,
            None => ending,
        };
        Some(Outcome { ending, usage, stderr: [notice, &String::from_utf8_lossy(stderr)].concat() })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop(Ending::Cancelled);
        // Windows keeps a dying program's files from being removed.
        self.exit.wait();
    }
}
