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
use crate::workspace::role::{Language, Role};
use crate::{parallel, Error, Result};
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
    of_one_problem.map(|jobs| gather(Vec::from_iter(built.by_ref().take(jobs.len())))).collect()
}

/// As `all`, for one problem, and one program at a time.
pub fn in_turn(problem: &Problem, helpers: &[Role], profile: Profile) -> Result<Programs> {
    gather(
        jobs(problem, helpers, profile).map(|(problem, role, profile)| one(problem, role, profile)),
    )
}

fn gather(built: impl IntoIterator<Item = Result<Vec<Program>>>) -> Result<Programs> {
    let built = built.into_iter().collect::<Result<Vec<_>>>()?;
    Ok(Programs::new(built.into_iter().flatten()))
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

/// The builds of one program.
fn one(problem: &Problem, role: Role, profile: Profile) -> Result<Vec<Program>> {
    let built = match Language::of(&problem.source(role)) {
        Some(Language::Cpp) => cpp::build(problem, role).map(|program| vec![program]),
        Some(Language::Python) => python::build(problem, role).map(|program| vec![program]),
        Some(Language::Rust) | None => rust::build(problem, role, profile),
    };
    match role {
        Role::Solution => hand_out(problem, built),
        _ => built,
    }
}

/// Writes a solution's bundle to its `submission::path`, if a judge would take it.
fn hand_out(problem: &Problem, built: Result<Vec<Program>>) -> Result<Vec<Program>> {
    let fit = built.and_then(|programs| {
        handout::check_size(problem, &programs[0].bundle().text).map(|()| programs)
    });
    let bundle = fit.as_ref().ok().map(|programs| programs[0].bundle());
    let text = bundle.filter(|it| it.links.refusal.is_none()).map(|it| &*it.text);
    match (handout::replace(problem, text)?, fit) {
        (None, fit) => fit,
        (Some(remark), Ok(mut programs)) => {
            programs[0].warnings.push(remark.clone());
            programs[0].submission.iter_mut().for_each(|it| it.warnings.push(remark.clone()));
            Ok(programs)
        }
        (Some(remark), Err(Error::Compile(why))) => Err(Error::Compile(format!("{why}\n{remark}"))),
        (Some(remark), Err(error)) => Err(format!("{error}\n{remark}").into()),
    }
}

/// A solution's bundle, written to its `submission::path` and known to compile. The bundler's own
/// checks stop short of some errors, such as a constant that overflows.
pub fn to_submit(problem: &Problem) -> Result<Submission> {
    let bundle = in_turn(problem, &[], Profile::Submitted)?.solution().bundle().clone();
    bundle.links.refusal.clone().map_or(Ok(bundle), |why| Err(why.into()))
}
