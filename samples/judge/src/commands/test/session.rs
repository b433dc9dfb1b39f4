//! Judges one problem's cases in turn, so that none slows another.

use crate::build::{self, Profile, Program, Programs};
use crate::process::Runner;
use crate::ui::excerpt::Extent;
use crate::ui::{checked_rerun, lost_output, report, terminal};
use crate::verdict::{Judge, Judgement, Usage, Verdict};
use crate::workspace::cases::Case;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::Result;

/// The helpers that judging needs.
pub const HELPERS: [Role; 2] = [Role::Checker, Role::Interactor];

pub struct Session<'a> {
    problem: &'a Problem<'a>,
    profile: Profile,
    judge: Judge<'a>,
    /// The solution built `--checked`, once a failure has called for it.
    checked: Option<Result<Program>>,
    pub verdicts: Vec<Verdict>,
    usages: Vec<Usage>,
}

impl<'a> Session<'a> {
    /// Shows the compiler's warnings; or its errors, and then there is no session.
    pub fn begin(
        problem: &'a Problem,
        programs: &'a Result<Programs>,
        profile: Profile,
        runner: &'a mut Runner,
    ) -> Option<Self> {
        let programs = programs
            .as_ref()
            .inspect_err(|error| say!("{}", report::error(&problem.name, error)))
            .ok()?;
        report::warn(problem, &programs.solution().warnings);
        let judge = Judge { settings: &problem.settings, programs, runner };
        Some(Self {
            problem,
            profile,
            judge,
            checked: None,
            verdicts: Vec::new(),
            usages: Vec::new(),
        })
    }

    pub fn judge(&mut self, case: &Case, total: usize) -> Result<Judgement> {
        let (problem, nth) = (&self.problem.name, self.verdicts.len() + 1);
        terminal::progress(format_args!("{problem} {nth}/{total}: {}", case.name));
        let judged = case.input().and_then(|input| self.judge.case(input, case.answer()?));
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

    /// A case's entry. For a WA or an RE, that takes another run.
    pub fn explain(&mut self, name: &str, judged: &Result<Judgement>, extent: Extent) -> String {
        let judgement = match judged {
            Ok(judgement) => judgement,
            Err(error) => return report::error(name.trim_end(), error),
        };
        let may_hide_more = self.profile == Profile::Judge
            && matches!(judgement.ruling.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let more =
            may_hide_more.then(|| checked_rerun::news(judgement, &self.again(judgement), extent));
        let hint = lost_output::hint(self.judge.programs.solution(), judgement);
        report::case(name, judgement, extent, &(more.unwrap_or_default() + &hint))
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

    fn again(&mut self, Judgement { input, answer, .. }: &Judgement) -> Result<Judgement> {
        terminal::progress(format_args!("{}: again, built --checked", self.problem.name));
        let build = || build::one(self.problem, Role::Solution, Profile::Checked);
        let checked = self.checked.get_or_insert_with(build).as_ref().map_err(Clone::clone)?;
        self.judge.case_with(checked, input.clone(), answer.clone())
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
