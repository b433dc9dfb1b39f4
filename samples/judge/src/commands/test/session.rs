//! Judges one problem's cases in turn, so that none slows another.

use crate::build::Programs;
use crate::process::Usage;
use crate::ui::{report, terminal, Extent};
use crate::verdict::{Judge, Judgement, Verdict};
use crate::workspace::{Case, Problem, Role};
use crate::Result;

/// The helpers that judging needs.
pub const HELPERS: [Role; 2] = [Role::Checker, Role::Interactor];

pub struct Session<'a> {
    judge: Judge<'a>,
    verdicts: Vec<Verdict>,
    /// The most of any case.
    pub usage: Usage,
}

impl<'a> Session<'a> {
    /// Shows the compiler's warnings; or its errors, and then there is no session.
    pub fn begin(problem: &'a Problem, programs: &'a Result<Programs>) -> Result<Option<Self>> {
        let Some(programs) = report::built(problem, programs) else { return Ok(None) };
        let judge = Judge::start(problem, programs)?;
        Ok(Some(Self { judge, verdicts: Vec::new(), usage: Usage::default() }))
    }

    /// After a TLE, `was_disturbed` tells whether other work, which has now ended, may be the cause.
    pub fn judge(
        &mut self,
        case: &Case,
        total: usize,
        was_disturbed: impl FnOnce() -> bool,
    ) -> (Verdict, Result<Judgement>) {
        let (problem, nth) = (&self.judge.problem.word, self.verdicts.len() + 1);
        terminal::progress(format_args!("{problem} {nth}/{total}: {}", case.name));
        let mut run = || self.judge.case(case.input()?, case.answer()?);
        let mut judged = run();
        let is_late = judged.as_ref().is_ok_and(|it| it.ruling.verdict == Verdict::TimeLimit);
        // macOS scans a new program as it first starts, which is not the solution's time.
        if is_late && (was_disturbed() || cfg!(target_os = "macos") && nth == 1) {
            judged = run();
        }
        let verdict = judged.as_ref().map_or(Verdict::Failure, |it| it.ruling.verdict);
        self.verdicts.push(verdict);
        self.usage = judged.as_ref().map_or(self.usage, |it| it.usage.max(self.usage));
        (verdict, judged)
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|&&it| it == verdict).count()
    }

    /// The first failure's, if there is one.
    pub fn verdict(&self) -> Verdict {
        *self.verdicts.iter().min_by_key(|&&it| mildness(it)).unwrap_or(&Verdict::Skipped)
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
