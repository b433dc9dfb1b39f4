//! `test`: judges problems on their cases.

mod cargo;
mod everything;
mod named;
mod session;
mod watch;

use crate::build::Profile;
use crate::ui::Args;
use crate::workspace::Workspace;
use crate::Result;
use named::Request;
use std::path::PathBuf;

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
