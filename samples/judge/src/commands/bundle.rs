//! `bundle`: writes submissions.

use super::Command;
use crate::build::{self, submission};
use crate::ui::args::Args;
use crate::ui::{report, terminal};
use crate::workspace::problem::Problem;
use crate::workspace::Workspace;
use crate::{files, parallel, Result};

pub const COMMAND: Command = Command {
    name: "bundle",
    arguments: "[NAME...]",
    summary: "Write target/submissions/NAME.rs, for every problem if none is named.",
    run: bundle,
};

fn bundle(workspace: &Workspace, args: Args) -> Result<bool> {
    let problems = Problem::select(workspace, &args.names()?)?;
    let submissions = parallel::map(&problems, |problem| {
        terminal::progress(format_args!("bundling {}", problem.word));
        build::to_submit(problem)
    });
    for (problem, submission) in problems.iter().zip(&submissions) {
        match submission {
            Ok(submission) => {
                report::warn(problem, &submission.warnings);
                let path = files::shown(&submission::path(problem));
                say!("{path} ({} bytes)", submission.text.len());
            }
            Err(error) => terminal::note(&report::error(&problem.word, error)),
        }
    }
    Ok(submissions.iter().all(Result::is_ok))
}
