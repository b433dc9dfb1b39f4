//! `test`: judges problems on their cases.

mod cargo;
mod everything;
mod named;
mod session;
mod watch;

use super::Command;
use crate::build::Profile;
use crate::ui::args::Args;
use crate::workspace::Workspace;
use crate::Result;
use named::Request;
use std::path::PathBuf;

pub const COMMAND: Command = Command {
    name: "test",
    arguments: "[NAME...] [--checked] [--case CASE] [--cases DIR] [--watch]",
    summary: "Judge problems. With no name, judge them all and run Cargo's tests.",
    run: test,
};

fn test(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let (profile, watches) = (Profile::new(args.flag("--checked")), args.flag("--watch"));
    let folder = args.value("--cases")?.map(PathBuf::from);
    let case = args.parsed("--case", "a case's name")?;
    let mut names = args.names()?;
    // These options make no sense for the full run, so they may mean the current folder's problem.
    if names.is_empty() && (watches || folder.is_some() || case.is_some()) {
        names.push(super::here(workspace, &args)?.name);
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
