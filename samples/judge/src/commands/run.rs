//! `run`: the submission takes this process's place, and so its terminal and its Ctrl-C.

use crate::build::{self, Profile};
use crate::ui::{report, terminal, Args};
use crate::workspace::Workspace;
use crate::{process, At, Result};

pub fn run(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let profile = if args.flag("--checked") { Profile::Checked } else { Profile::Submitted };
    let problem = super::named_or_here(workspace, &args)?;
    let programs = build::programs(&problem, &[], profile)?;
    let solution = programs.solution();
    report::warn(&problem, &solution.bundle().warnings);
    let settings = &problem.settings;
    for (file, verb) in [(&settings.input_file, "reads"), (&settings.output_file, "writes")] {
        if let Some(file) = file {
            terminal::note(&format!("note: {} {verb} {file}, in the current folder", problem.word));
        }
    }
    let command = std::process::Command::new(&solution.binary);
    Err(process::hand_over(command, solution.limits)).at(&solution.binary)
}
