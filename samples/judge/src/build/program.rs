//! A program that is ready to run.

use super::submission::Submission;
use crate::process::{Launch, Limits};
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::workspace::settings::Settings;
use crate::workspace::site::Site;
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
    /// A library to load before its own.
    pub preload: Option<PathBuf>,
    /// Its bundle, if it is in Rust.
    pub submission: Option<Submission>,
    pub warnings: Vec<String>,
}

impl Program {
    pub(super) fn new(problem: &Problem, role: Role, binary: PathBuf) -> Self {
        let (source, limits) = (problem.source(role), limits(&problem.settings, role));
        Self {
            role,
            source,
            binary,
            leading_args: Vec::new(),
            limits,
            preload: None,
            submission: None,
            warnings: Vec::new(),
        }
    }

    pub fn launch(&self, args: &[&str]) -> Launch {
        let args =
            self.leading_args.iter().cloned().chain(args.iter().map(OsString::from)).collect();
        let (binary, preload) = (self.binary.clone(), self.preload.clone());
        Launch { binary, args, preload, folder: None, limits: self.limits }
    }

    /// What it wrote to stderr, with the user's files and lines in place of the bundle's.
    pub fn trace(&self, stderr: &[u8]) -> String {
        let stderr = String::from_utf8_lossy(stderr);
        self.submission.as_ref().map_or_else(|| stderr.to_string(), |it| it.trace(&stderr))
    }
}

/// The programs of one problem, with the solution first.
pub struct Programs(pub(super) Vec<Program>);

impl Programs {
    pub fn get(&self, role: Role) -> Option<&Program> {
        self.0.iter().find(|program| program.role == role)
    }

    pub fn solution(&self) -> &Program {
        &self.0[0]
    }

    /// Every file that went into their bundles.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.iter().flat_map(|program| &program.submission).flat_map(|bundle| &bundle.inputs)
    }
}

/// Helpers get more than the solution.
pub(super) fn limits(settings: &Settings, role: Role) -> Limits {
    let site = Site::of(&settings.url).unwrap_or_default();
    let (ms, mb, stack_mb) = match role {
        Role::Solution => (
            settings.time_limit_ms,
            settings.memory_limit_mb,
            settings.stack_limit_mb.or(site.stack_mb),
        ),
        _ => (settings.time_limit_ms * 2 + 10_000, settings.memory_limit_mb.max(2048), None),
    };
    let stack_bytes = stack_mb.unwrap_or(mb) << 20;
    let counts_allocated = role == Role::Solution && site.counts_allocated;
    Limits {
        time: Duration::from_millis(ms),
        memory_bytes: mb << 20,
        counts_allocated,
        stack_bytes,
    }
}

/// The binary in an entry of the cache.
pub(super) fn binary_in(entry: &Path) -> PathBuf {
    entry.join("main").with_extension(std::env::consts::EXE_EXTENSION)
}
