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
use cargo::Memory;
use named::Request;
use std::path::PathBuf;

pub const COMMAND: Command = Command {
    name: "test",
    arguments: "[NAME...] [--checked] [--case CASE] [--cases DIR] [--watch] [--samples] [--force]",
    summary: "Judge problems. With no name, judge them all and run Cargo's tests: none of those \
              with --samples, and with --force even those that passed before.",
    run: test,
};

fn test(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let (profile, watches) = (Profile::new(args.flag("--checked")), args.flag("--watch"));
    let folder = args.value("--cases")?.map(PathBuf::from);
    let case = args.parsed("--case", "a case's name")?;
    let (only_samples, forces) = (args.flag("--samples"), args.flag("--force"));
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
    if forces && (only_samples || !names.is_empty()) {
        return Err(
            args.misuse("--force is for Cargo's tests, so it goes with no name and no --samples")
        );
    }
    let request = Request { names, profile, folder, case };
    if request.names.is_empty() {
        let forgets = forces || std::env::var_os("CI").is_some();
        let memory = if forgets { Memory::Ignored } else { Memory::Trusted };
        everything::test(workspace, profile, (!only_samples).then_some(memory))
    } else if watches {
        watch::forever(workspace, &request)
    } else {
        Ok(request.test(workspace)?.passed)
    }
}
