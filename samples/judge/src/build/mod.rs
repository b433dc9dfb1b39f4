//! From a problem's source files to programs that can be run.

mod errors;
mod foreign;
mod handout;
mod meter;
mod profile;
mod program;
mod programs;
mod rust;
pub mod submission;
pub mod taping;

pub use meter::is_metered;
pub use profile::Profile;
pub use program::{roomy_limits, Program};
pub use programs::Programs;
pub use rust::warnings;

use crate::workspace::{Problem, Role};
use crate::{files, parallel, Result};
use submission::Submission;

/// Builds a problem's solution, and those of `helpers` that it has, all in parallel.
pub fn programs(problem: &Problem, helpers: &[Role], profile: Profile) -> Result<Programs> {
    let present = helpers.iter().copied().filter(|&role| problem.has(role));
    let roles = Vec::from_iter([Role::Solution].into_iter().chain(present));
    let built = parallel::map(&roles, |&role| match files::extension(&problem.source(role)) {
        _ if role == Role::Solution => handout::of(problem, rust::build(problem, role, profile)),
        "cpp" => foreign::cpp(problem, role).map(|program| vec![program]),
        "py" => foreign::python(problem, role).map(|program| vec![program]),
        _ => rust::build(problem, role, Profile::Checked),
    });
    Ok(Programs::new(
        built.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect(),
    ))
}

/// A solution's bundle, written to its `submission::path` and known to compile. The bundler's own
/// checks stop short of some errors, such as a constant that overflows.
pub fn to_submit(problem: &Problem) -> Result<Submission> {
    let bundle = programs(problem, &[], Profile::Submitted)?.solution().bundle().clone();
    bundle.refusal.clone().map_or(Ok(bundle), |why| Err(why.into()))
}
