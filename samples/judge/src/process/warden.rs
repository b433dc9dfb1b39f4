//! The process that starts programs, holds them to their limits and leaves none behind.
//!
//! Other threads do all the waiting on programs and their pipes, so no program can block it.

use super::referee::Referee;
use super::running::Running;
use super::{system, Dialogue, Ending, Job, Launch, Outcome};
use crate::wire::{self, Wire};
use crate::{files, At, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

/// The first argument that makes `cp-judge` a warden.
pub const COMMAND: &str = "--warden";

/// How often time and memory are looked at.
const TICK: Duration = Duration::from_millis(5);
/// How long to wait for a pipe to close: a stray that could not be killed may hold it.
const DRAINING: Duration = Duration::from_secs(2);

/// Serves jobs until the judge is gone, in a scratch folder inside `parent`.
pub fn serve(parent: &Path) {
    system::become_warden();
    let scratch = files::scratch(parent);
    let folder = scratch.as_ref().map(|scratch| scratch.path().to_owned()).map_err(Clone::clone);
    let (Ok(()), Ok(folder)) = (reply(folder.clone()), folder) else { return };
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(job) = Job::read(&mut io::stdin()) {
            _ = sender.send(job);
        }
    });
    let warden = Warden { folder, jobs };
    while let Ok(job) = warden.jobs.recv() {
        let replied = match job {
            Job::Single { launch, stdin, stdout } => reply(warden.single(&launch, stdin, stdout)),
            Job::Dialogue { solution, interactor } => {
                reply(warden.dialogue(&solution, &interactor))
            }
        };
        if replied.is_err() || system::told_to_stop() {
            break;
        }
    }
    system::kill_strays();
}

fn reply(result: Result<impl Wire>) -> io::Result<()> {
    io::stdout().write_all(&wire::encoded(&result)).and_then(|()| io::stdout().flush())
}

/// Some file systems flush a file that was truncated when it is closed, which is slow.
pub(super) fn create_afresh(path: &Path) -> io::Result<File> {
    _ = fs::remove_file(path);
    File::create(path)
}

struct Warden {
    folder: PathBuf,
    jobs: Receiver<Job>,
}

impl Warden {
    fn single(&self, launch: &Launch, stdin: Option<PathBuf>, stdout: PathBuf) -> Result<Outcome> {
        let input = match stdin {
            Some(path) => File::open(&path).at(&path)?.into(),
            None => Stdio::null(),
        };
        let output = create_afresh(&stdout).at(&stdout)?.into();
        let mut program = Running::start(launch, &self.folder, input, output).at(&launch.binary)?;
        let started = Instant::now();
        program.output = Some(stdout);
        let ended = loop {
            self.pause()?;
            if let Some(ended) = program.ended_at() {
                break ended;
            }
            program.enforce_space();
            if started.elapsed() > program.limits.time {
                program.stop(Ending::OutOfTime);
            }
        };
        program.seen.time = ended - started;
        self.tidy(|| program.is_drained())?;
        Ok(program.outcome().expect("it has ended"))
    }

    fn dialogue(&self, solution: &Launch, interactor: &Launch) -> Result<Dialogue> {
        let mut referee = Referee::start(solution, interactor, &self.folder)?;
        while !referee.is_over() {
            self.pause()?;
            referee.look();
        }
        self.tidy(|| referee.is_drained())?;
        Ok(referee.into_dialogue())
    }

    /// Waits for a tick, or for a program to end.
    fn pause(&self) -> Result {
        thread::park_timeout(TICK);
        match self.jobs.try_recv() {
            Err(TryRecvError::Empty) if !system::told_to_stop() => Ok(()),
            _ => Err("the judge was told to stop".into()),
        }
    }

    /// Ends a job, and fails it if its programs may have been refused a write that was fair.
    fn tidy(&self, is_drained: impl Fn() -> bool) -> Result {
        system::kill_strays();
        let probe = self.folder.join("room");
        let written = create_afresh(&probe).and_then(|mut file| file.write_all(&[1; 1 << 13]));
        let deadline = Instant::now() + DRAINING;
        while !is_drained() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(50));
        }
        written.map_err(|error| format!("no room for the output: {error}")).at(&self.folder)
    }
}
