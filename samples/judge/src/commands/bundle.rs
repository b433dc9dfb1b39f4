//! `bundle`: writes submissions.

use crate::build::{self, submission};
use crate::ui::{report, terminal, Args};
use crate::workspace::{Problem, Workspace};
use crate::{files, parallel, Result};

pub fn bundle(workspace: &Workspace, args: Args) -> Result<bool> {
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
