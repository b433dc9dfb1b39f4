//! `run`: the submission takes this process's place, and so its terminal and its Ctrl-C.

use super::Command;
use crate::build::compile::{self, Profile};
use crate::files::At;
use crate::ui::args::Args;
use crate::workspace::problem::Problem;
use crate::workspace::role::Role;
use crate::workspace::Workspace;
use crate::{process, verdict, Result};

pub const COMMAND: Command = Command {
    name: "run",
    arguments: "NAME [--checked]",
    summary: "Run a submission on the terminal's input.",
    run: run,
};

fn run(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let profile = Profile::new(args.flag("--checked"));
    let [name] = args.exactly()?;
    let problem = Problem::open(workspace, &name)?;
    let programs = compile::one(&problem, &[], profile)?;
    let binary = &programs.solution().binary;
    let limits = verdict::limits(&problem.settings, Role::Solution);
    Err(process::hand_over(std::process::Command::new(binary), limits)).at(binary)
}
