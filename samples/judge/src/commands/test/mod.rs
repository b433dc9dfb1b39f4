//! `test`: judges problems on their cases.

mod cargo;

use super::Command;
use crate::build::compile::{self, Profile, Programs};
use crate::files::At;
use crate::process::{Runner, ANSWER, INPUT};
use crate::text::counted;
use crate::ui::args::Args;
use crate::ui::report;
use crate::ui::terminal::{self, paint, Colour};
use crate::verdict::{Judge, Judgement, Verdict};
use crate::workspace::cases::{self, Case};
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::workspace::Workspace;
use crate::Result;
use std::path::{Path, PathBuf};
use std::time::Duration;

const HELPERS: [Role; 2] = [Role::Checker, Role::Interactor];

pub const COMMAND: Command = Command {
    name: "test",
    arguments: "[NAME...] [--checked] [--cases DIR]",
    summary: "Judge problems. With no name, judge them all and run Cargo's tests.",
    run: test,
};

fn test(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let profile = Profile::new(args.flag("--checked"));
    let folder = args.value("--cases")?.map(PathBuf::from);
    let names = args.names()?;
    if folder.is_some() && names.len() != 1 {
        return Err(args.misuse("--cases goes with one problem"));
    }
    if names.is_empty() {
        return everything(workspace, profile);
    }
    let problems = names.iter().map(|name| Problem::open(workspace, name));
    named(&problems.collect::<Result<Vec<_>>>()?, folder.as_deref(), profile)
}

/// Shows a row for each case.
fn named(problems: &[Problem], folder: Option<&Path>, profile: Profile) -> Result<bool> {
    let find = |problem: &Problem| {
        let folder = folder.map_or(problem.samples(), Path::to_owned);
        let cases = Some(cases::find(&folder)?).filter(|cases| !cases.is_empty());
        cases.ok_or("no cases here; a case is NAME.in with NAME.out").at(&folder)
    };
    let cases = problems.iter().map(find).collect::<Result<Vec<_>>>()?;
    let mut runner = Runner::start(&problems[0].workspace.cache())?;
    let built = compile::all(&Vec::from_iter(problems), &HELPERS, profile);
    let mut passed = true;
    for ((problem, cases), programs) in problems.iter().zip(cases).zip(built) {
        let Some(programs) = compiled(problem, programs) else {
            passed = false;
            continue;
        };
        let mut judge = Judge { problem, programs: &programs, runner: &mut runner };
        let tally = judge_all(&mut judge, &cases, |_, row| say!("{row}"));
        let colour = if tally.worst == Verdict::Accepted { Colour::Green } else { Colour::Red };
        let score = format!("{} of {} accepted", tally.accepted, counted(cases.len(), "case"));
        say!("{}: {}", problem.name, paint(colour, score));
        passed &= tally.worst == Verdict::Accepted;
    }
    Ok(passed)
}

/// Shows a row for each problem, then runs Cargo's tests.
fn everything(workspace: &Workspace, profile: Profile) -> Result<bool> {
    let names = workspace.problem_names()?;
    let width = names.iter().map(String::len).max().unwrap_or(0);
    let (mut problems, mut skipped, mut unbuilt) = (Vec::new(), Vec::new(), Vec::new());
    // A manifest that Cargo cannot read stops every bundle, and is best named once.
    workspace.packages()?;
    for name in names {
        match Problem::open(workspace, &name).map(|problem| (problem.reason_to_skip(), problem)) {
            Ok((None, problem)) => problems.push(problem),
            Ok((Some(reason), _)) => {
                say!("{}", report::entry("SKIP", &format!("{name:width$}  {reason}"), ""));
                skipped.push(name);
            }
            Err(error) => {
                say!("{}", report::entry("FAIL", &name, &error.to_string()));
                unbuilt.push(name);
            }
        }
    }
    let mut runner = Runner::start(&workspace.cache())?;
    let built = compile::all(&Vec::from_iter(&problems), &HELPERS, profile);
    let (mut accepted, mut rejected) = (0, Vec::new());
    for (problem, programs) in problems.iter().zip(built) {
        let Some(programs) = compiled(problem, programs) else {
            unbuilt.push(problem.name.clone());
            continue;
        };
        if summarise(Judge { problem, programs: &programs, runner: &mut runner }, width) {
            accepted += 1;
        } else {
            rejected.push(problem.name.clone());
        }
    }
    let mut failed = [&unbuilt[..], &rejected].concat();
    drop(runner);
    let score = format!("{} accepted, {} skipped", counted(accepted, "problem"), skipped.len());
    say!("Running Cargo's tests");
    if !cargo::test(workspace, &[skipped, unbuilt].concat())? {
        failed.push("Cargo's tests".into());
    }
    match &failed[..] {
        [] => say!("{score}; {}", paint(Colour::Green, "all passed")),
        _ => say!("{score}; {}: {}", paint(Colour::Red, "failed"), failed.join(", ")),
    }
    Ok(failed.is_empty())
}

/// Shows a problem's row, and its first failure. Returns whether all was accepted.
fn summarise(mut judge: Judge, width: usize) -> bool {
    let Problem { name, .. } = judge.problem;
    let cases = match cases::find(&judge.problem.samples()) {
        Ok(cases) => cases,
        Err(error) => {
            say!("{}", report::entry("FAIL", name, &error.to_string()));
            return false;
        }
    };
    let mut failure = None;
    let tally = judge_all(&mut judge, &cases, |verdict, row| {
        failure = failure.take().or((verdict != Verdict::Accepted).then_some(row));
    });
    let usage = report::usage(tally.time, tally.peak_bytes);
    let row = format!("{name:width$} {usage}  {} of {}", tally.accepted, cases.len());
    say!("{}", report::entry(report::code(tally.worst), &row, failure.as_deref().unwrap_or("")));
    failure.is_none()
}

/// Shows the compiler's errors, or the bundler's warnings.
fn compiled(problem: &Problem, programs: Result<Programs>) -> Option<Programs> {
    match &programs {
        Ok(programs) => report::warn(problem, &programs.solution().submission.warnings),
        Err(errors) => say!("{}", report::entry("CE", &problem.name, &errors.to_string())),
    }
    programs.ok()
}

struct Tally {
    /// The first verdict that is not AC, if there is one.
    worst: Verdict,
    accepted: usize,
    time: Duration,
    peak_bytes: u64,
}

/// Judges one case at a time, so that none slows another.
fn judge_all(judge: &mut Judge, cases: &[Case], mut show: impl FnMut(Verdict, String)) -> Tally {
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let mut tally =
        Tally { worst: Verdict::Accepted, accepted: 0, time: Duration::ZERO, peak_bytes: 0 };
    for (nth, case) in (1..).zip(cases) {
        let (problem, total) = (&judge.problem.name, cases.len());
        terminal::progress(format_args!("{problem} {nth}/{total}: {}", case.name));
        let (verdict, row) = match judge_one(judge, case) {
            Ok(judgement) => {
                tally.time = tally.time.max(judgement.time);
                tally.peak_bytes = tally.peak_bytes.max(judgement.peak_bytes);
                let name = format!("{:width$}", case.name);
                (judgement.verdict, report::case(&name, &judgement))
            }
            Err(error) => (Verdict::Failure, report::entry("FAIL", &case.name, &error.to_string())),
        };
        tally.accepted += usize::from(verdict == Verdict::Accepted);
        if tally.worst == Verdict::Accepted {
            tally.worst = verdict;
        }
        show(verdict, row);
    }
    tally
}

fn judge_one(judge: &mut Judge, case: &Case) -> Result<Judgement> {
    let input = case.input()?;
    let is_interactive = judge.programs.get(Role::Interactor).is_some();
    let answer = case.answer()?.or(is_interactive.then(Vec::new));
    let answer = answer.ok_or_else(|| format!("{}.in has no .out or .ans beside it", case.name))?;
    judge.runner.write(INPUT, &input)?;
    judge.runner.write(ANSWER, &answer)?;
    judge.case()
}
