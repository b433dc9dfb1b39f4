//! From a problem's source files to programs that can be run.

mod auditor;
mod cpp;
mod errors;
mod handout;
mod linking;
mod meter;
mod profile;
mod program;
mod python;
mod rust;
pub mod submission;
pub mod taping;
mod tool;

pub use profile::Profile;
pub use program::{roomy_limits, Program, Programs};

use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::{files, parallel, Result};
use submission::Submission;

/// Builds a problem's solution, and those of `helpers` that it has, all in parallel.
pub fn programs(problem: &Problem, helpers: &[Role], profile: Profile) -> Result<Programs> {
    let present = helpers.iter().copied().filter(|&role| problem.has(role));
    let roles = Vec::from_iter([Role::Solution].into_iter().chain(present));
    let built = parallel::map(&roles, |&role| match files::extension(&problem.source(role)) {
        _ if role == Role::Solution => handout::of(problem, rust::build(problem, role, profile)),
        "cpp" => cpp::build(problem, role).map(|program| vec![program]),
        "py" => python::build(problem, role).map(|program| vec![program]),
        _ => rust::build(problem, role, Profile::Checked),
    });
    Ok(Programs::new(built.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten()))
}

/// A solution's bundle, written to its `submission::path` and known to compile. The bundler's own
/// checks stop short of some errors, such as a constant that overflows.
pub fn to_submit(problem: &Problem) -> Result<Submission> {
    let bundle = programs(problem, &[], Profile::Submitted)?.solution().bundle().clone();
    bundle.links.refusal.clone().map_or(Ok(bundle), |why| Err(why.into()))
}
