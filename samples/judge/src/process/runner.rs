//! The judge's end of a warden, and the folder that they share.

use super::{system, warden, Dialogue, Job, Launch, Outcome};
use crate::wire::{self, Wire};
use crate::{At, Result};
use std::fs;
use std::io::{BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;
use std::time::Instant;

pub struct Runner {
    warden: Child,
    replies: BufReader<ChildStdout>,
    folder: PathBuf,
    /// When any program is out of time, whatever its own limit.
    pub deadline: Option<Instant>,
}

impl Runner {
    /// Starts a warden, with a folder of its own inside `parent`.
    pub fn start(parent: &Path) -> Result<Self> {
        let judge = std::env::current_exe().at(Path::new("cp-judge"))?;
        let mut command = Command::new(&judge);
        command.arg(warden::COMMAND).arg(parent).stdin(Stdio::piped()).stdout(Stdio::piped());
        // A backtrace would push the panic's own message out of the report.
        command.env_remove("RUST_BACKTRACE");
        // No judge gives threads the larger stacks that this asks for.
        command.env_remove("RUST_MIN_STACK");
        system::detach(&mut command);
        // macOS cannot make a pipe private in one step, and a warden that inherited another's
        // would keep that one from ending.
        static STARTING: Mutex<()> = Mutex::new(());
        let _alone = STARTING.lock();
        let mut warden = command.spawn().at(&judge)?;
        let mut replies = BufReader::new(warden.stdout.take().expect("stdout is piped"));
        Ok(Self { folder: reply(&mut replies)?, warden, replies, deadline: None })
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    pub fn write(&self, file: &str, contents: &[u8]) -> Result {
        let path = self.path(file);
        warden::create_afresh(&path).and_then(|mut file| file.write_all(contents)).at(&path)
    }

    pub fn read(&self, file: &str) -> Result<Vec<u8>> {
        let path = self.path(file);
        fs::read(&path).at(&path)
    }

    /// A folder to start a program in, with nothing of an earlier run.
    pub fn empty_folder(&self, name: &str) -> Result<PathBuf> {
        let path = self.path(name);
        if !path.read_dir().is_ok_and(|mut files| files.next().is_none()) {
            _ = fs::remove_dir_all(&path);
            fs::create_dir(&path).at(&path)?;
        }
        Ok(path)
    }

    /// Runs a program on the file `stdin`, if any, and leaves what it prints in the file `stdout`.
    pub fn run(&mut self, launch: Launch, stdin: Option<&str>, stdout: &str) -> Result<Outcome> {
        let (stdin, stdout) = (stdin.map(|file| self.path(file)), self.path(stdout));
        self.ask(&Job::Single { launch: self.hurried(launch), stdin, stdout })
    }

    pub fn dialogue(&mut self, solution: Launch, interactor: Launch) -> Result<Dialogue> {
        let [solution, interactor] = [solution, interactor].map(|launch| self.hurried(launch));
        self.ask(&Job::Dialogue { solution, interactor })
    }

    fn hurried(&self, mut launch: Launch) -> Launch {
        if let Some(deadline) = self.deadline {
            let left = deadline.saturating_duration_since(Instant::now());
            launch.limits.time = launch.limits.time.min(left);
        }
        launch
    }

    fn ask<Reply: Wire>(&mut self, job: &Job) -> Result<Reply> {
        let requests = self.warden.stdin.as_mut().expect("stdin is piped");
        // If the warden is gone, the reply says so.
        _ = requests.write_all(&wire::encoded(job));
        reply(&mut self.replies)
    }
}

fn reply<Reply: Wire>(replies: &mut impl Read) -> Result<Reply> {
    Wire::read(replies).unwrap_or_else(|_| Err("the judge's warden was killed".into()))
}

impl Drop for Runner {
    fn drop(&mut self) {
        // This closes the warden's input, at which it ends.
        _ = self.warden.wait();
    }
}
