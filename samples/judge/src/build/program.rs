//! A program that is ready to run.

use super::profile::Build;
use super::submission::Submission;
use crate::process::{self, Launch, Limits};
use crate::workspace::{Problem, Role, Settings};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Program {
    pub role: Role,
    pub source: PathBuf,
    pub binary: PathBuf,
    /// What comes before its own arguments, if `binary` is an interpreter.
    pub leading_args: Vec<OsString>,
    pub limits: Limits,
    pub build: Build,
    /// Its bundle, if it is in Rust.
    pub submission: Option<Submission>,
}

impl Program {
    /// With a helper's limits.
    pub(super) fn new(problem: &Problem, role: Role, binary: PathBuf) -> Self {
        let (source, limits) = (problem.source(role), roomy_limits(&problem.settings));
        let (leading_args, build) = (Vec::new(), Build::default());
        Self { role, source, binary, leading_args, limits, build, submission: None }
    }

    pub fn launch(&self, args: &[&str]) -> Launch {
        let args =
            self.leading_args.iter().cloned().chain(args.iter().map(OsString::from)).collect();
        Launch { binary: self.binary.clone(), args, folder: None, limits: self.limits }
    }

    /// That of a program in Rust, as every solution is.
    pub fn bundle(&self) -> &Submission {
        self.submission.as_ref().expect("it is in Rust")
    }

    /// What it wrote to stderr, with the user's files and lines in place of the bundle's.
    pub fn trace(&self, stderr: &str) -> String {
        self.submission.as_ref().map_or(stderr.into(), |it| it.trace(stderr))
    }
}

/// The solution's own.
pub(super) fn limits(settings: &Settings) -> Limits {
    let site = settings.site();
    let stack_mb = settings.stack_limit_mb.or(site.stack_mb).unwrap_or(settings.memory_limit_mb);
    Limits {
        time: Duration::from_millis(settings.time_limit_ms),
        memory_bytes: settings.memory_limit_mb << 20,
        counts_allocated: cfg!(windows) && site.counts_allocated,
        stack_bytes: stack_mb << 20,
    }
}

/// For helpers, and for any run whose speed and size are not being judged.
pub fn roomy_limits(settings: &Settings) -> Limits {
    let bytes = settings.memory_limit_mb.max(2048) << 20;
    let time = Duration::from_millis(settings.time_limit_ms * 2 + 10_000);
    Limits { time, memory_bytes: bytes, counts_allocated: false, stack_bytes: bytes }
}

/// The linker's option for such a stack, where its size is a part of the program's file.
pub(super) fn stack_option(bytes: u64, is_msvc: bool) -> Option<String> {
    let bytes = bytes.min(process::stack_ceiling());
    process::STACK_IS_LINKED_IN.then(|| match cfg!(windows) {
        true if is_msvc => format!("/STACK:{bytes}"),
        true => format!("--stack,{bytes}"),
        // macOS's limit stops at 64 MB, but its linker's does not.
        false => format!("-stack_size,{bytes:#x}"),
    })
}

/// The binary in an entry of the cache.
pub(super) fn binary_in(entry: &Path) -> PathBuf {
    entry.join("main").with_extension(std::env::consts::EXE_EXTENSION)
}
