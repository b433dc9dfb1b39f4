//! Compiles bundles with plain rustc. A binary is named after the text, compiler and flags that
//! made it, so a stale one is never run.

use crate::build::submission::{self, Submission, FILE_NAME};
use crate::ui::terminal;
use crate::workspace::cache;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::{parallel, workspace, Error, Result};
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Copy)]
pub enum Profile {
    /// As an online judge builds.
    Judge,
    /// With overflow checks and debug assertions.
    Checked,
}

impl Profile {
    pub fn new(checked: bool) -> Self {
        if checked {
            Profile::Checked
        } else {
            Profile::Judge
        }
    }

    fn flags(self) -> Vec<&'static str> {
        let mut flags = vec!["-O", "--crate-name=main", "--allow=warnings", "--color=never"];
        flags.extend(match self {
            Profile::Judge => ["--cfg", "ONLINE_JUDGE"],
            Profile::Checked => ["-Coverflow-checks", "-Cdebug-assertions"],
        });
        flags
    }
}

pub struct Program {
    pub role: Role,
    pub binary: PathBuf,
    pub submission: Submission,
}

/// The programs of one problem.
pub struct Programs(Vec<Program>);

impl Programs {
    pub fn get(&self, role: Role) -> Option<&Program> {
        self.0.iter().find(|program| program.role == role)
    }

    pub fn solution(&self) -> &Program {
        &self.0[0]
    }
}

/// Builds each problem's solution, and those of `helpers` that it has, all in parallel.
/// Helpers are always checked.
pub fn all(problems: &[&Problem], helpers: &[Role], profile: Profile) -> Vec<Result<Programs>> {
    let mut jobs = Vec::new();
    for &problem in problems {
        jobs.push((problem, Role::Solution, profile));
        let present = helpers.iter().filter(|&&role| problem.has(role));
        jobs.extend(present.map(|&role| (problem, role, Profile::Checked)));
    }
    let started = AtomicUsize::new(0);
    let mut built = parallel::map(&jobs, |&(problem, role, profile)| {
        let (nth, total) = (started.fetch_add(1, Relaxed) + 1, jobs.len());
        terminal::progress(format_args!("building {nth}/{total}: {}", problem.name));
        build(problem, role, profile)
    })
    .into_iter();
    terminal::clear_progress();
    let of_one_problem = jobs.chunk_by(|_, next| next.1 != Role::Solution);
    of_one_problem
        .map(|jobs| Vec::from_iter(built.by_ref().take(jobs.len())))
        .map(|programs| programs.into_iter().collect::<Result<_>>().map(Programs))
        .collect()
}

pub fn one(problem: &Problem, helpers: &[Role], profile: Profile) -> Result<Programs> {
    all(&[problem], helpers, profile).remove(0)
}

fn build(problem: &Problem, role: Role, profile: Profile) -> Result<Program> {
    let submission = match role {
        Role::Solution => submission::publish(problem)?,
        _ => submission::bundle(problem, role)?,
    };
    let Submission { text, edition, .. } = &submission;
    let (workspace, flags) = (problem.workspace, profile.flags());
    let stack = crate::process::stack_flag(problem.settings.memory_limit_mb << 20);
    let folder = problem.cache().join(match profile {
        Profile::Judge => role.name().into(),
        Profile::Checked => format!("{}-checked", role.name()),
    });
    let recipe = (text, edition, &flags, &stack, workspace.compiler_version()?);
    let entry = cache::fetch(workspace, &folder, recipe, |entry| {
        let source = entry.join(FILE_NAME);
        cache::write(&source, text)?;
        let hide_folder = OsString::from_iter([entry.as_os_str(), "=".as_ref()]);
        let mut rustc = workspace.rustc();
        rustc
            .args(&stack)
            .args(&flags)
            .args(["--edition", edition, "--remap-path-prefix"])
            .arg(hide_folder);
        workspace::output(rustc.arg(source).arg("-o").arg(entry.join("main")))
            .map_err(|errors| Error::Compile(submission.trace(&errors.to_string())))?;
        Ok(Vec::new())
    })?;
    Ok(Program { role, binary: entry.join("main"), submission })
}
