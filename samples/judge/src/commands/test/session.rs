//! Judges one problem's cases in turn, so that none slows another.

use crate::build::Programs;
use crate::process::Runner;
use crate::ui::excerpt::Extent;
use crate::ui::{report, terminal};
use crate::verdict::{Judge, Judgement, Usage, Verdict};
use crate::workspace::cases::Case;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::Result;

/// The helpers that judging needs.
pub const HELPERS: [Role; 2] = [Role::Checker, Role::Interactor];

pub struct Session<'a> {
    judge: Judge<'a>,
    pub verdicts: Vec<Verdict>,
    usages: Vec<Usage>,
}

impl<'a> Session<'a> {
    /// Shows the compiler's warnings; or its errors, and then there is no session.
    pub fn begin(
        problem: &'a Problem,
        programs: &'a Result<Programs>,
        runner: &'a mut Runner,
    ) -> Option<Self> {
        let programs = programs
            .as_ref()
            .inspect_err(|error| say!("{}", report::error(&problem.word, error)))
            .ok()?;
        report::warn(problem, &programs.solution().warnings);
        let judge = Judge { problem, programs, runner };
        Some(Self { judge, verdicts: Vec::new(), usages: Vec::new() })
    }

    pub fn judge(&mut self, case: &Case, total: usize) -> Result<Judgement> {
        let (problem, nth) = (&self.judge.problem.word, self.verdicts.len() + 1);
        terminal::progress(format_args!("{problem} {nth}/{total}: {}", case.name));
        let mut run = || self.judge.case(case.input()?, case.answer()?);
        let mut judged = run();
        // macOS scans a new program as it first starts, which is not the solution's time.
        let is_late = judged.as_ref().is_ok_and(|it| it.ruling.verdict == Verdict::TimeLimit);
        if cfg!(target_os = "macos") && nth == 1 && is_late {
            judged = run();
        }
        self.verdicts.push(judged.as_ref().map_or(Verdict::Failure, |it| it.ruling.verdict));
        self.usages.push(judged.as_ref().map_or(Usage::default(), |it| it.usage));
        judged
    }

    /// Lets the last case be judged again.
    pub fn forget_last(&mut self) {
        self.verdicts.pop();
        self.usages.pop();
    }

    /// The most of any case.
    pub fn usage(&self) -> Usage {
        self.usages.iter().copied().fold(Usage::default(), Usage::max)
    }

    pub fn accepted(&self) -> usize {
        self.verdicts.iter().filter(|&&verdict| verdict == Verdict::Accepted).count()
    }

    /// The first failure's, if there is one.
    pub fn verdict(&self) -> Verdict {
        self.verdicts
            .iter()
            .copied()
            .min_by_key(|&verdict| mildness(verdict))
            .unwrap_or(Verdict::Skipped)
    }
}

/// Orders failures before a run that was not judged, and that before AC.
pub fn mildness(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Accepted => 2,
        Verdict::Ran => 1,
        _ => 0,
    }
}

/// A case's entry.
pub fn explain(name: &str, judged: &Result<Judgement>, extent: Extent) -> String {
    match judged {
        Ok(judgement) => report::case(name, judgement, extent),
        Err(error) => report::error(name.trim_end(), error),
    }
}
