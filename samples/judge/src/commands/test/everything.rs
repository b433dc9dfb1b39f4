//! `check`, and `test` with no name: a row for each problem, then Cargo's tests.

use super::{cargo, in_turn, mildness, HELPERS};
use crate::build::{self, Profile};
use crate::commands::skips;
use crate::process::Usage;
use crate::text::counted;
use crate::ui::terminal::{self, paint, Colour};
use crate::ui::{report, Extent};
use crate::verdict::{Judge, Verdict};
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
                match report::built(problem, &programs) {
                    Some(it) => self.judge(Judge::start(problem, it)?, survey, || built.finish()),
                    None => self.give_up(name, &problem.folder),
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
        if !skips(&problem, self.width) {
            return Some((problem, survey));
        }
        self.skipped += 1;
        self.left_out.push(folder.into());
        None
    }

    fn give_up(&mut self, name: &str, folder: &Path) {
        self.failed.push(name.into());
        self.left_out.push(folder.into());
    }

    /// Shows a problem's row, and its first failure.
    fn judge(&mut self, judge: Judge, survey: &Survey, was_disturbed: impl FnMut() -> bool) {
        let (problem, mut usage, mut accepted) = (judge.problem, Usage::default(), 0);
        let judged = in_turn(judge, &survey.cases, was_disturbed).inspect(|(_, it)| {
            usage = usage.max(it.usage);
            accepted += usize::from(it.ruling.verdict == Verdict::Accepted);
        });
        let worst = judged.min_by_key(|(_, it)| mildness(&it.ruling.verdict));
        let (name, Some((case, judged))) = (&problem.word, worst) else { return };
        let (verdict, mut details) = (judged.ruling.verdict, String::new());
        if verdict == Verdict::Accepted {
            self.accepted += 1;
        } else if verdict == Verdict::Ran && problem.settings.compare == Comparison::None {
            self.skipped += 1;
            details = "not compared".into();
        } else {
            self.failed.push(name.clone());
            details = report::case(&case.name, &judged, Extent::BRIEF);
        }
        let (usage, total) = (report::usage(usage), survey.cases.len());
        let row = format!("{name:0$} {usage}  {accepted} of {total}", self.width);
        details += &report::passed_over(&survey.passed_over);
        say!("{}", report::entry(verdict, &row, &details));
    }
}
