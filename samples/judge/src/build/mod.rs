//! From a problem's source files to programs that can be run.

mod cpp;
mod errors;
mod profile;
mod program;
mod python;
mod rust;
pub mod submission;
pub mod taping;
mod thread_stacks;
mod tool;

pub use profile::Profile;
pub use program::{Program, Programs};

use crate::workspace::problem::Problem;
use crate::workspace::role::{Language, Role};
use crate::{parallel, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use submission::Submission;

/// Builds each problem's solution, and those of `helpers` that it has, all in parallel.
/// `progress` is told of each as it begins: its number, how many there are, and its problem.
pub fn all(
    problems: &[Problem],
    helpers: &[Role],
    profile: Profile,
    progress: impl Fn(usize, usize, &str) + Sync,
) -> Vec<Result<Programs>> {
    let jobs = Vec::from_iter(problems.iter().flat_map(|problem| jobs(problem, helpers, profile)));
    let started = AtomicUsize::new(0);
    let mut built = parallel::map(&jobs, |&(problem, role, profile)| {
        progress(started.fetch_add(1, Relaxed) + 1, jobs.len(), &problem.name);
        one(problem, role, profile)
    })
    .into_iter();
    let of_one_problem = jobs.chunk_by(|_, &(_, role, _)| role != Role::Solution);
    of_one_problem
        .map(|jobs| Vec::from_iter(built.by_ref().take(jobs.len())))
        .map(|programs| programs.into_iter().collect::<Result<_>>().map(Programs))
        .collect()
}

/// As `all`, for one problem and on one thread.
pub fn in_turn(problem: &Problem, helpers: &[Role], profile: Profile) -> Result<Programs> {
    let built =
        jobs(problem, helpers, profile).map(|(problem, role, profile)| one(problem, role, profile));
    built.collect::<Result<_>>().map(Programs)
}

/// A problem's solution, and then those of `helpers` that it has.
fn jobs<'a>(
    problem: &'a Problem<'a>,
    helpers: &'a [Role],
    profile: Profile,
) -> impl Iterator<Item = (&'a Problem<'a>, Role, Profile)> {
    let present = helpers.iter().filter(|&&role| problem.has(role));
    let helpers = present.map(move |&role| (problem, role, Profile::Checked));
    [(problem, Role::Solution, profile)].into_iter().chain(helpers)
}

pub fn one(problem: &Problem, role: Role, profile: Profile) -> Result<Program> {
    match Language::of(&problem.source(role)) {
        Some(Language::Cpp) => cpp::build(problem, role),
        Some(Language::Python) => python::build(problem, role),
        Some(Language::Rust) | None => {
            let program = rust::build(problem, role, profile).inspect_err(|_| {
                // A bundle that rustc refuses could be submitted by mistake.
                if role == Role::Solution && profile != Profile::Checked {
                    _ = std::fs::remove_file(submission::path(problem));
                }
            });
            let program = program.map_err(|error| {
                errors::explain(problem.workspace, &problem.source(role), error)
            })?;
            thread_stacks::exempt(problem, program)
        }
    }
}

/// A solution's bundle, written to its `submission::path` and known to compile. The bundler's own
/// checks stop short of some errors, such as a constant that overflows.
pub fn to_submit(problem: &Problem) -> Result<Submission> {
    let build = |profile| {
        one(problem, Role::Solution, profile).map(|it| it.submission.expect("it is in Rust"))
    };
    let (submission, url) = (build(Profile::Judge)?, &problem.settings.url);
    let hides_code = Profile::Judge.flags(url) != Profile::Plain.flags(url)
        && submission.text.contains("ONLINE_JUDGE");
    if hides_code {
        return build(Profile::Plain);
    }
    Ok(submission)
}
