//! `run`: the submission takes this process's place, and so its terminal and its Ctrl-C.

use super::Command;
use crate::build::{self, Profile};
use crate::files::At;
use crate::process::{self, Limits};
use crate::ui::args::Args;
use crate::ui::terminal;
use crate::workspace::role::Role;
use crate::workspace::Workspace;
use crate::Result;

pub const COMMAND: Command = Command {
    name: "run",
    arguments: "[NAME] [--checked]",
    summary: "Run a submission on the terminal's input.",
    run,
};

fn run(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let profile = Profile::new(args.flag("--checked"));
    let problem = super::named_or_here(workspace, &args)?;
    let solution = build::one(&problem, Role::Solution, profile)?;
    let settings = &problem.settings;
    for (file, verb) in [(&settings.input_file, "reads"), (&settings.output_file, "writes")] {
        if let Some(file) = file {
            terminal::note(&format!("note: {} {verb} {file}, in the current folder", problem.name));
        }
    }
    let command = std::process::Command::new(&solution.binary);
    // No verdict is given here, so memory has only its loosest bound.
    let limits = Limits { counts_allocated: false, ..solution.limits };
    Err(process::hand_over(command, limits)).at(&solution.binary)
}
