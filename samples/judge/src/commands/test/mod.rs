//! `test`: judges problems on their cases.

mod cargo;
mod everything;
mod named;
mod watch;

use crate::build::Profile;
use crate::ui::{terminal, Args};
use crate::verdict::{Judge, Judgement, Verdict};
use crate::workspace::{Case, Role, Workspace};
use crate::Result;
use named::Request;
use std::path::PathBuf;

/// The helpers that judging needs.
const HELPERS: [Role; 2] = [Role::Checker, Role::Interactor];

pub fn test(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let profile = if args.flag("--checked") { Profile::Checked } else { Profile::Judge };
    let watches = args.flag("--watch");
    let folder = args.value("--cases")?.map(PathBuf::from);
    let case = args.parsed("--case", "a case's name")?;
    let mut names = args.names()?;
    // These options make no sense for the full run, so they may mean the current folder's problem.
    if names.is_empty() && (watches || folder.is_some() || case.is_some()) {
        names.push(super::named_or_here(workspace, &args)?.word);
    }
    for (option, is_given) in [("--cases", folder.is_some()), ("--case", case.is_some())] {
        if is_given && names.len() != 1 {
            return Err(args.misuse(&format!("{option} goes with one problem")));
        }
    }
    let request = Request { names, profile, folder, case };
    if request.names.is_empty() {
        everything::test(workspace, profile)
    } else if watches {
        watch::forever(workspace, &request)
    } else {
        Ok(request.test(workspace)?.passed)
    }
}

pub fn check(workspace: &Workspace, args: Args) -> Result<bool> {
    args.exactly().and_then(|[]| everything::check(workspace))
}

/// Judges cases in turn, so that none slows another. After a TLE, `was_disturbed` tells whether other
/// work, which has now ended, may be the cause.
fn in_turn<'a>(
    mut judge: Judge<'a>,
    cases: &'a [Case],
    mut was_disturbed: impl FnMut() -> bool + 'a,
) -> impl Iterator<Item = (&'a Case, Judgement)> + 'a {
    (1..).zip(cases).map(move |(nth, case)| {
        let (problem, total) = (&judge.problem.word, cases.len());
        terminal::progress(format_args!("{problem} {nth}/{total}: {}", case.name));
        let judgement = judge.stored(case);
        // macOS scans a new program as it first starts, which is not the solution's time.
        let was_scanned = cfg!(target_os = "macos") && nth == 1;
        let is_late = judgement.ruling.verdict == Verdict::TimeLimit;
        (
            case,
            if is_late && (was_disturbed() || was_scanned) {
                judge.stored(case)
            } else {
                judgement
            },
        )
    })
}

/// Orders failures before a run that was not judged, and that before AC.
fn mildness(verdict: &Verdict) -> Option<usize> {
    [Verdict::Ran, Verdict::Accepted].iter().position(|it| it == verdict)
}
