//! `test NAME…`: a row for each case.

use super::{in_turn, mildness, HELPERS};
use crate::build::{self, Profile, Programs};
use crate::commands::skips;
use crate::text::counted;
use crate::ui::terminal::{self, paint, Colour};
use crate::ui::{report, Extent};
use crate::verdict::{Judge, Verdict};
use crate::workspace::{Problem, Survey, Workspace};
use crate::{parallel, At, Result};
use std::path::PathBuf;

pub struct Request {
    pub names: Vec<String>,
    pub profile: Profile,
    /// Where the cases are, if not among the problem's samples.
    pub folder: Option<PathBuf>,
    /// The only case to run.
    pub case: Option<String>,
}

pub struct Tested {
    pub passed: bool,
    /// The files that the programs were made from.
    pub inputs: Vec<PathBuf>,
}

impl Request {
    pub fn folder_for(&self, problem: &Problem) -> PathBuf {
        self.folder.clone().unwrap_or(problem.samples())
    }

    pub fn test(&self, workspace: &Workspace) -> Result<Tested> {
        let mut problems = Problem::select(workspace, &self.names)?;
        let skipped = Vec::from_iter(problems.extract_if(.., |it| skips(it, 0)).map(|it| it.word));
        if problems.is_empty() {
            return Err("every problem there is skipped; name the ones to judge".into());
        }
        let built = parallel::map(&problems, |problem| {
            terminal::progress(format_args!("building {}", problem.word));
            build::programs(problem, &HELPERS, self.profile)
        });
        let mut failed = Vec::new();
        for (problem, programs) in problems.iter().zip(&built) {
            // A compile error comes before a want of cases.
            if !report::built(problem, programs).map_or(Ok(false), |it| self.show(problem, it))? {
                failed.push(problem.word.clone());
            }
        }
        if problems.len() + skipped.len() > 1 {
            say!("{}", total(problems.len(), &failed, &skipped));
        }
        let inputs = built.iter().flatten().flat_map(Programs::inputs).cloned().collect();
        Ok(Tested { passed: failed.is_empty(), inputs })
    }

    fn survey(&self, problem: &Problem) -> Result<Survey> {
        let survey = self.folder.as_deref().map_or_else(|| problem.survey(), Survey::of_tree)?;
        if survey.cases.is_empty() {
            show_passed_over(&survey);
            let hint = if self.folder.is_none() { ", and `just case` adds one" } else { "" };
            let complaint = format!("no cases here; a case is NAME.in with NAME.out{hint}");
            return Err(complaint).at(&self.folder_for(problem));
        }
        match &self.case {
            Some(name) => survey.narrowed(name),
            None => Ok(survey),
        }
    }

    /// Returns whether every case was accepted.
    fn show(&self, problem: &Problem, programs: &Programs) -> Result<bool> {
        let survey @ Survey { cases, passed_over } = &self.survey(problem)?;
        let extent = if self.case.is_some() { Extent::WHOLE } else { Extent::BRIEF };
        let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let (mut verdicts, mut first_cut) = (Vec::new(), None);
        for (case, judged) in in_turn(Judge::start(problem, programs)?, cases, || false) {
            verdicts.push(judged.ruling.verdict);
            let entry = report::case(&format!("{:width$}", case.name), &judged, extent);
            first_cut = first_cut.or(entry.contains('…').then_some(&case.name));
            say!("{entry}");
        }
        if let Some(name) = first_cut.filter(|_| extent == Extent::BRIEF) {
            say!("Texts are cut at each `…`; `--case {name}` shows all of that case.");
        }
        show_passed_over(survey);
        let count = |verdict| verdicts.iter().filter(|&&it| it == verdict).count();
        let [accepted, uncompared] = [Verdict::Accepted, Verdict::Ran].map(count);
        let mut score = format!("{accepted} of {} accepted", counted(cases.len(), "case"));
        for (count, what) in [(uncompared, "not compared"), (passed_over.len(), "skipped")] {
            if count > 0 {
                score += &format!(", {count} {what}");
            }
        }
        let source = problem.second_source.as_ref().map(|it| format!(" ({})", it.label));
        let worst = verdicts.into_iter().min_by_key(mildness).unwrap_or(Verdict::Skipped);
        let score = paint(report::colour(worst), score);
        say!("{}{}: {score}", problem.word, source.unwrap_or_default());
        Ok(worst == Verdict::Accepted)
    }
}

/// The last line for several problems, since the first rows may have scrolled away.
fn total(judged: usize, failed: &[String], skipped: &[String]) -> String {
    let all = counted(judged + skipped.len(), "problem");
    let mut total = format!("{} of {all} accepted", judged - failed.len());
    for (what, colour, names) in
        [("failed", Colour::Red, failed), ("skipped", Colour::Yellow, skipped)]
    {
        if !names.is_empty() {
            total += &format!("; {}: {}", paint(colour, what), names.join(", "));
        }
    }
    total
}

fn show_passed_over(survey: &Survey) {
    if !survey.passed_over.is_empty() {
        say!("{}", report::passed_over(&survey.passed_over).trim_start());
    }
}
