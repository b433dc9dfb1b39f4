//! The process that starts programs, holds them to their limits and leaves none behind.
//!
//! It has one thread, and never waits on a program's pipe, so no program can block it.

use super::wire::{Decoder, Encoder};
use super::{create_afresh, os, Ending, Job, Launch, Limits, Outcome, OUTPUT_LIMIT_MB};
use crate::files::{At, Scratch};
use std::fs::File;
use std::io::{self, BufReader, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The first argument that makes `cp-judge` a warden.
pub const COMMAND: &str = "--warden";

/// How often time and memory are looked at.
const TICK: Duration = Duration::from_millis(5);
/// How long an interactor has, after the solution fails, to show that it had already objected.
const GRACE: Duration = Duration::from_millis(200);
const STDERR_KEPT: usize = 1 << 16;

/// Serves jobs in `folder` until the judge is gone, then removes the folder.
pub fn serve(folder: PathBuf) {
    _ = Warden::new(&folder).and_then(|mut warden| {
        let _folder = Scratch(folder);
        warden.serve()
    });
}

struct Warden {
    jobs: Decoder<BufReader<File>>,
    alarm: UnixStream,
}

impl Warden {
    fn new(folder: &Path) -> io::Result<Self> {
        std::env::set_current_dir(folder)?;
        os::adopt_orphans();
        let jobs = Decoder(BufReader::new(io::stdin().as_fd().try_clone_to_owned()?.into()));
        Ok(Self { jobs, alarm: os::catch_signals()? })
    }

    fn serve(&mut self) -> io::Result<()> {
        let mut replies = File::from(io::stdout().as_fd().try_clone_to_owned()?);
        while !os::told_to_stop() {
            let job = self.jobs.job()?;
            let mut running = Vec::new();
            let finished = start(job, &mut running).and_then(|()| self.watch(&mut running));
            running.iter().filter(|program| program.is_alive()).for_each(Running::kill);
            kill_strays();
            let outcomes =
                finished.map(|()| running.into_iter().flat_map(Running::finish).collect());
            replies.write_all(&Encoder::default().reply(&outcomes).0)?;
        }
        Ok(())
    }

    /// Waits for one program, or for a solution and its interactor, to end.
    fn watch(&mut self, running: &mut [Running]) -> crate::Result {
        let mut next_look = Instant::now() + TICK;
        while running.iter().any(Running::is_alive) {
            let mut sources = vec![self.jobs.0.get_ref().as_fd(), self.alarm.as_fd()];
            sources.extend(running.iter().flat_map(|program| program.pipes().map(AsFd::as_fd)));
            let mut ready = os::readable(&sources, TICK).into_iter();
            // The judge sends nothing during a job, so news from it is news of its end.
            if ready.next() == Some(true) || os::told_to_stop() {
                return Err("the judge was told to stop".into());
            }
            if ready.next() == Some(true) {
                _ = self.alarm.read(&mut [0; 64]);
            }
            running.iter_mut().for_each(|program| program.drain(&mut ready));
            while let Ok(Some(reaped)) = os::reap() {
                let program = running.iter_mut().find(|program| program.pid == reaped.pid);
                program.into_iter().for_each(|program| program.record(&reaped));
            }
            if Instant::now() >= next_look {
                running.iter_mut().filter(|program| program.is_alive()).for_each(Running::enforce);
                next_look = Instant::now() + TICK;
            }
            if let [solution, interactor] = running {
                solution.cancel_after(interactor, Duration::ZERO);
                interactor.cancel_after(solution, GRACE);
            }
        }
        Ok(())
    }
}

fn start(job: Job, running: &mut Vec<Running>) -> crate::Result {
    match job {
        Job::Single { launch, stdin, stdout } => {
            let input = File::open(&stdin).at(stdin.as_ref())?;
            let output = create_afresh(stdout.as_ref()).at(stdout.as_ref())?;
            let program = Running::spawn(&launch, input.into(), output.into());
            running.push(Running { output: Some(stdout.into()), ..program.at(&launch.binary)? });
        }
        Job::Dialogue { solution, interactor } => {
            let pipe = || io::pipe().at(&solution.binary);
            let ((questions, ask), (answers, answer)) = (pipe()?, pipe()?);
            running.push(Running::converse(&solution, answers, ask).at(&solution.binary)?);
            running.push(Running::converse(&interactor, questions, answer).at(&interactor.binary)?);
        }
    }
    Ok(())
}

/// Kills and collects every descendant, also those that left their process group.
fn kill_strays() {
    let deadline = Instant::now() + Duration::from_secs(5);
    while let Ok(reaped) = os::reap() {
        if reaped.is_none() && Instant::now() > deadline {
            break;
        } else if reaped.is_none() {
            os::children(std::process::id()).into_iter().for_each(os::kill_with_group);
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

struct Running {
    pid: u32,
    limits: Limits,
    started: Instant,
    /// The file that takes its stdout.
    output: Option<PathBuf>,
    /// In a dialogue we hold both of its ends too. So its partner never meets a broken pipe, and
    /// meets the end of input only if it ended well, and a failure is laid at the right door.
    heard: Option<PipeReader>,
    said: Option<PipeWriter>,
    /// Both ends: with a writer left open, the pipe is readable only when it has bytes.
    stderr_pipe: (PipeReader, PipeWriter),
    stderr: Vec<u8>,
    peak_bytes: u64,
    killed_for: Option<Ending>,
    outcome: Option<Outcome>,
}

impl Running {
    fn spawn(launch: &Launch, stdin: Stdio, stdout: Stdio) -> io::Result<Self> {
        let stderr_pipe = io::pipe()?;
        let mut command = Command::new(&launch.binary);
        command.args(&launch.args).stdin(stdin).stdout(stdout).stderr(stderr_pipe.1.try_clone()?);
        os::confine(&mut command, launch.limits, Some((OUTPUT_LIMIT_MB << 20) + 1));
        os::tie_to_parent(&mut command);
        Ok(Self {
            pid: command.process_group(0).spawn()?.id(),
            limits: launch.limits,
            started: Instant::now(),
            output: None,
            heard: None,
            said: None,
            stderr_pipe,
            stderr: Vec::new(),
            peak_bytes: 0,
            killed_for: None,
            outcome: None,
        })
    }

    fn converse(launch: &Launch, heard: PipeReader, said: PipeWriter) -> io::Result<Self> {
        let program = Self::spawn(launch, heard.try_clone()?.into(), said.try_clone()?.into())?;
        Ok(Self { heard: Some(heard), said: Some(said), ..program })
    }

    fn is_alive(&self) -> bool {
        self.outcome.is_none()
    }

    fn kill(&self) {
        os::kill_with_group(self.pid);
    }

    fn stop(&mut self, ending: Ending) {
        self.killed_for.get_or_insert(ending);
        self.kill();
    }

    /// What we must read: its stderr, and once it has ended, what its partner still says.
    fn pipes(&self) -> impl Iterator<Item = &PipeReader> {
        [&self.stderr_pipe.0].into_iter().chain(self.heard.iter().filter(|_| !self.is_alive()))
    }

    /// Reads from those of `pipes` that are `ready`.
    fn drain(&mut self, ready: &mut impl Iterator<Item = bool>) {
        if ready.next() == Some(true) {
            self.read_stderr();
        }
        if let Some(heard) = self.heard.as_mut().filter(|_| self.outcome.is_some()) {
            if ready.next() == Some(true) && heard.read(&mut [0; 1 << 12]).is_ok_and(|n| n == 0) {
                self.heard = None;
            }
        }
    }

    fn read_stderr(&mut self) {
        let mut buffer = [0; 1 << 14];
        let count = self.stderr_pipe.0.read(&mut buffer).unwrap_or(0);
        if self.stderr.len() > 2 * STDERR_KEPT {
            self.stderr.drain(..self.stderr.len() - STDERR_KEPT);
        }
        self.stderr.extend(&buffer[..count]);
    }

    fn enforce(&mut self) {
        let mut family = vec![self.pid];
        while let Some(pid) = family.pop() {
            self.peak_bytes = self.peak_bytes.max(os::memory_bytes(pid));
            family.extend(os::children(pid));
        }
        // The margin lets endless recursion reach the end of its stack, and be named for what it is.
        if self.peak_bytes > self.limits.memory_bytes + (16 << 20) {
            self.stop(Ending::OutOfMemory);
        } else if self.started.elapsed() > self.limits.time {
            self.stop(Ending::OutOfTime);
        }
    }

    /// Stops this program once `grace` has passed since its partner failed.
    fn cancel_after(&mut self, partner: &Running, grace: Duration) {
        let failure = partner.outcome.as_ref().filter(|outcome| !outcome.succeeded());
        if self.is_alive() && failure.is_some_and(|it| partner.started.elapsed() >= it.time + grace)
        {
            self.stop(Ending::Cancelled);
        }
    }

    fn record(&mut self, reaped: &os::Reaped) {
        os::kill_group(self.pid);
        let time = self.started.elapsed().max(reaped.cpu_time);
        let peak_bytes = self.peak_bytes.max(reaped.peak_bytes);
        let printed = self.output.as_ref().and_then(|path| path.metadata().ok());
        let flooded = printed.is_some_and(|file| file.len() > OUTPUT_LIMIT_MB << 20);
        let ending = match (self.killed_for, reaped.status.signal()) {
            (_, signal) if flooded || signal == Some(os::SIGXFSZ) => Ending::OutOfOutput,
            (Some(Ending::OutOfTime), _) if peak_bytes > self.limits.memory_bytes => {
                Ending::OutOfMemory
            }
            (Some(ending), _) => ending,
            (None, Some(os::SIGABRT)) => Ending::Signal(os::SIGABRT),
            _ if peak_bytes > self.limits.memory_bytes => Ending::OutOfMemory,
            _ if time > self.limits.time => Ending::OutOfTime,
            (None, Some(signal)) => Ending::Signal(signal),
            (None, None) => Ending::Exit(reaped.status.code().unwrap_or(-1)),
        };
        if ending == Ending::Exit(0) {
            self.said = None;
        }
        let (cpu_time, stderr) = (reaped.cpu_time, Vec::new());
        self.outcome = Some(Outcome { ending, time, cpu_time, peak_bytes, stderr });
    }

    fn finish(mut self) -> Option<Outcome> {
        // A pipe holds 64 KiB. The bound is for a stray that could not be killed and writes on.
        for _ in 0..64 {
            if os::readable(&[self.stderr_pipe.0.as_fd()], Duration::ZERO) != [true] {
                break;
            }
            self.read_stderr();
        }
        Some(Outcome { stderr: self.stderr, ..self.outcome? })
    }
}
