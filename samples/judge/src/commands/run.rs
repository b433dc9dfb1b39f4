//! `run`: the submission takes this process's place, and so its terminal and its Ctrl-C.

use crate::build::compile::{self, Profile};
use crate::files::At;
use crate::process::os;
use crate::ui::args::Args;
use crate::workspace::problem::{Problem, Role};
use crate::workspace::Workspace;
use crate::{verdict, Result};
use std::os::unix::process::CommandExt;
use std::process::Command;

pub fn run(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let profile = Profile::new(args.flag("--checked"));
    let [name] = args.exactly()?;
    let problem = Problem::open(workspace, &name)?;
    let programs = compile::one(&problem, &[], profile)?;
    let binary = &programs.solution().binary;
    let mut command = Command::new(binary);
    os::confine(&mut command, verdict::limits(&problem.settings, Role::Solution), None);
    Err(command.exec()).at(binary)
}
