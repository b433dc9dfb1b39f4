//! `check`, and `test` with no name: a row for each problem, then Cargo's tests.

use super::cargo;
use super::session::{explain, mildness, Session, HELPERS};
use crate::build::{self, Profile, Programs};
use crate::parallel::Stream;
use crate::text::counted;
use crate::ui::terminal::{self, paint, Colour};
use crate::ui::{report, Extent};
use crate::verdict::Verdict;
use crate::workspace::layout::Layout;
use crate::workspace::{Comparison, Problem, Survey, Workspace};
use crate::{parallel, Result};
use std::path::{Path, PathBuf};

#[derive(Default)]
struct Run {
    /// That of the longest name.
    width: usize,
    accepted: usize,
    skipped: usize,
    failed: Vec<String>,
    /// The problems that may not even compile, which Cargo is to leave alone.
    left_out: Vec<PathBuf>,
}

pub fn test(workspace: &Workspace, profile: Profile) -> Result<bool> {
    let mut run = Run::default();
    run.judge_all(workspace, profile)?;
    if !cargo::test_snapshots(workspace)? {
        run.failed.push("the snapshots".into());
    }
    Ok(run.sum_up())
}

pub fn check(workspace: &Workspace) -> Result<bool> {
    let mut run = Run::default();
    // In a target of their own, since a user's submission may have the name of one of theirs.
    // There are enough of them for every core, and one unit is a third less work than sixteen.
    let verify = workspace.verify_in(&workspace.target.join("verify"), &["-Ccodegen-units=1"]);
    let workspaces = [Some(workspace), verify.as_ref()].into_iter().flatten();
    for workspace in workspaces.clone() {
        run.judge_all(workspace, Profile::Judge)?;
    }
    say!("Running Cargo's tests");
    let outcomes = workspaces.map(|workspace| cargo::test_all_but(workspace, &run.left_out));
    if outcomes.collect::<Result<Vec<_>>>()?.contains(&false) {
        run.failed.push("Cargo's tests".into());
    }
    Ok(run.sum_up())
}

impl Run {
    fn judge_all(&mut self, workspace: &Workspace, profile: Profile) -> Result {
        // A manifest that Cargo cannot read stops every bundle, and is best named once.
        workspace.packages()?;
        let layout = workspace.layout();
        // The problems in no group come first: they are the ones that a newcomer has read about.
        let mut folders = layout.folders.clone();
        folders.sort_by_key(|folder| folder.parent() != Some(&layout.top));
        self.width = folders.iter().map(|folder| layout.word_for(folder).len()).max().unwrap_or(0);
        let (problems, surveys): (Vec<_>, Vec<_>) =
            folders.iter().filter_map(|folder| self.admit(&layout, folder)).unzip();
        let build = |problem: &Problem| build::programs(problem, &HELPERS, profile);
        parallel::stream(&problems, build, |built| {
            for (nth, (problem, survey)) in (1..).zip(problems.iter().zip(&surveys)) {
                let (total, name) = (problems.len(), &problem.word);
                terminal::progress(format_args!("building {nth}/{total}: {name}"));
                let Some(programs) = built.next() else { break };
                match Session::begin(problem, &programs)? {
                    Some(session) => self.judge(problem, survey, session, built),
                    None => self.give_up(name, &problem.folder()),
                }
            }
            Ok(())
        })
    }

    /// Shows the last line, and returns whether all passed.
    fn sum_up(&self) -> bool {
        let score =
            format!("{} accepted, {} skipped", counted(self.accepted, "problem"), self.skipped);
        match &self.failed[..] {
            [] => say!("{score}; {}", paint(Colour::Green, "all passed")),
            failed => say!("{score}; {}: {}", paint(Colour::Red, "failed"), failed.join(", ")),
        }
        self.failed.is_empty()
    }

    /// A problem and its cases; or else its row says why it is not judged.
    fn admit<'a>(&mut self, layout: &Layout<'a>, folder: &Path) -> Option<(Problem<'a>, Survey)> {
        let name = &layout.word_for(folder);
        let opened = Problem::in_group(layout, folder).and_then(|it| Ok((it.survey()?, it)));
        let (survey, problem) = match opened {
            Ok(opened) => opened,
            Err(error) => {
                say!("{}", report::error(name, &error));
                self.give_up(name, folder);
                return None;
            }
        };
        let Some(reason) = problem.reason_to_skip() else { return Some((problem, survey)) };
        say!("{}", report::skipped(&format!("{name:0$}", self.width), reason, &survey.passed_over));
        self.skipped += 1;
        self.left_out.push(folder.into());
        None
    }

    fn give_up(&mut self, name: &str, folder: &Path) {
        self.failed.push(name.into());
        self.left_out.push(folder.into());
    }

    /// Shows a problem's row, and its first failure.
    fn judge(
        &mut self,
        problem: &Problem,
        survey: &Survey,
        mut session: Session,
        others: &mut Stream<Result<Programs>>,
    ) {
        let (name, total) = (&problem.word, survey.cases.len());
        let judged =
            survey.cases.iter().map(|it| (session.judge(it, total, || others.finish()), it));
        let worst = judged.min_by_key(|((verdict, _), _)| mildness(*verdict));
        let Some(((verdict, judged), case)) = worst else { return };
        let mut details = String::new();
        if verdict == Verdict::Accepted {
            self.accepted += 1;
        } else if verdict == Verdict::Ran && problem.settings.compare == Comparison::None {
            self.skipped += 1;
            details = "not compared".into();
        } else {
            self.failed.push(name.clone());
            details = explain(&case.name, &judged, Extent::BRIEF);
        }
        let (usage, accepted) = (report::usage(session.usage), session.count(Verdict::Accepted));
        let row = format!("{name:0$} {usage}  {accepted} of {total}", self.width);
        details += &report::passed_over(&survey.passed_over);
        say!("{}", report::entry(verdict, &row, &details));
    }
}
