//! `test` with no name: a row for each problem, then Cargo's tests.

use super::cargo::{self, Memory};
use super::session::{mildness, Session, HELPERS};
use crate::build::{self, Profile, Programs};
use crate::parallel::Stream;
use crate::process::Runner;
use crate::text::counted;
use crate::ui::excerpt::Extent;
use crate::ui::report;
use crate::ui::terminal::{paint, Colour};
use crate::verdict::Verdict;
use crate::workspace::cases::{Subfolders, Survey};
use crate::workspace::problem::Problem;
use crate::workspace::settings::Comparison;
use crate::workspace::Workspace;
use crate::{files, parallel, Result};

#[derive(Default)]
struct Run {
    /// That of the longest name.
    width: usize,
    accepted: usize,
    skipped: usize,
    failed: Vec<String>,
    /// The problems that may not even compile, which Cargo is to leave alone.
    left_out: Vec<String>,
    /// `CODE CASE` for each case, then `NAME:` for their problem.
    verdicts: String,
}

/// With no `memory`, Cargo's tests are left out.
pub fn test(workspace: &Workspace, profile: Profile, memory: Option<Memory>) -> Result<bool> {
    // The problems in no group come first: they are the ones that a newcomer has read about.
    let mut folders = workspace.layout().folders().to_vec();
    folders.sort_by_key(|folder| folder.parent() != Some(&workspace.root.join("problems")));
    let names = Vec::from_iter(folders.iter().map(|folder| files::name(folder)));
    // A manifest that Cargo cannot read stops every bundle, and is best named once.
    workspace.packages()?;
    let mut run = Run { width: names.iter().map(String::len).max().unwrap_or(0), ..Run::default() };
    let (problems, surveys): (Vec<_>, Vec<_>) =
        names.iter().filter_map(|name| run.admit(workspace, name)).unzip();
    let mut runner = Runner::start(&workspace.cache())?;
    let build = |problem: &Problem| build::in_turn(problem, &HELPERS, profile);
    parallel::stream(&problems, build, |built| {
        for (nth, (problem, survey)) in (1..).zip(problems.iter().zip(&surveys)) {
            report::building(nth, problems.len(), &problem.name);
            let Some(programs) = built.next() else { break };
            match Session::begin(problem, &programs, profile, &mut runner) {
                Some(session) => run.judge(problem, survey, session, built),
                None => run.give_up(&problem.name),
            }
        }
    });
    drop(runner);
    let cargo_test = |memory| cargo::test(workspace, &run.left_out, &run.verdicts, memory);
    if !memory.map_or(Ok(true), cargo_test)? {
        run.failed.push("Cargo's tests".into());
    }
    let score = format!("{} accepted, {} skipped", counted(run.accepted, "problem"), run.skipped);
    match &run.failed[..] {
        [] => say!("{score}; {}", paint(Colour::Green, "all passed")),
        failed => say!("{score}; {}: {}", paint(Colour::Red, "failed"), failed.join(", ")),
    }
    Ok(run.failed.is_empty())
}

impl Run {
    /// A problem and its cases; or else its row says why it is not judged.
    fn admit<'a>(&mut self, workspace: &'a Workspace, name: &str) -> Option<(Problem<'a>, Survey)> {
        let opened = Problem::open(workspace, name).and_then(|problem| {
            Ok((Survey::of(&problem.samples(), Subfolders::PassOver)?, problem))
        });
        let (survey, problem) = match opened {
            Ok(opened) => opened,
            Err(error) => {
                say!("{}", report::error(name, &error));
                self.give_up(name);
                return None;
            }
        };
        let Some(reason) = problem.reason_to_skip() else { return Some((problem, survey)) };
        say!("{}", report::skipped(&format!("{name:0$}", self.width), reason, &survey.passed_over));
        self.skipped += 1;
        self.left_out.push(name.into());
        None
    }

    fn give_up(&mut self, name: &str) {
        self.failed.push(name.into());
        self.left_out.push(name.into());
    }

    /// Shows a problem's row, and its first failure.
    fn judge(
        &mut self,
        problem: &Problem,
        survey: &Survey,
        mut session: Session,
        others: &mut Stream<Result<Programs>>,
    ) {
        let (name, total) = (&problem.name, survey.cases.len());
        let judged = survey.cases.iter().map(|case| {
            let mut judged = session.judge(case, total);
            // Building the `others` may have slowed it.
            if session.verdicts.last() == Some(&Verdict::TimeLimit) && others.finish() {
                session.forget_last();
                judged = session.judge(case, total);
            }
            let verdict = judged.as_ref().map_or(Verdict::Failure, |it| it.ruling.verdict);
            self.verdicts += &format!("{} {}\n", report::code(verdict), case.name);
            (verdict, case, judged)
        });
        let Some((verdict, case, judged)) = judged.min_by_key(|it| mildness(it.0)) else { return };
        self.verdicts += &format!("{name}:\n");
        let mut details = String::new();
        if verdict == Verdict::Accepted {
            self.accepted += 1;
        } else if verdict == Verdict::Ran && problem.settings.compare == Comparison::None {
            self.skipped += 1;
            details = "not compared".into();
        } else {
            self.failed.push(name.clone());
            details = session.explain(&case.name, &judged, Extent::BRIEF);
        }
        let usage = report::usage(session.usage());
        let row = format!("{name:0$} {usage}  {1} of {total}", self.width, session.accepted());
        say!(
            "{}",
            report::entry(verdict, &row, &(details + &report::passed_over(&survey.passed_over)))
        );
    }
}
