//! `run`, `bundle` and `copy`: hand out a submission, to the terminal, a file or the clipboard.

use crate::build::{self, submission, Profile};
use crate::catalogue::Catalogue;
use crate::files::shown;
use crate::ui::{clipboard, report, terminal, Args};
use crate::workspace::{layout, Problem, Workspace};
use crate::{parallel, process, At, Result};

/// A larger block leaves little of a judge's 64,000 bytes to the solution.
const LARGE_BLOCK: usize = 60_000;

/// The submission takes this process's place, and so its terminal and its Ctrl-C.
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
                let path = shown(&submission::path(problem));
                say!("{path} ({} bytes)", submission.text.len());
            }
            Err(error) => terminal::note(&report::error(&problem.word, error)),
        }
    }
    Ok(submissions.iter().all(Result::is_ok))
}

/// It takes the names of snippets too.
pub fn copy(workspace: &Workspace, args: Args) -> Result<bool> {
    let (names, catalogue, layout) =
        (args.names()?, Catalogue::read(workspace)?, workspace.layout());
    let is_problem = |name: &str| !layout.called(name).is_empty();
    let is_snippet = |name: &str| catalogue.get(name).is_some();
    let means_snippet = |name: &str| {
        is_snippet(name)
            || layout::meaning(workspace, name).is_err() && !catalogue.hint(name).is_empty()
    };
    match &names[..] {
        [name] if is_problem(name) && is_snippet(name) => {
            terminal::note(&format!("This is the problem; `just snippet {name}` has the snippet."));
        }
        [name] if is_problem(name) || !means_snippet(name) => {}
        [] => {}
        _ if names.iter().any(|name| is_problem(name) && !is_snippet(name)) => {
            return Err(args.misuse("a problem is copied alone"));
        }
        _ => {
            let instead = format!("run `just snippet {}`", names.join(" "));
            let block = catalogue.block(&names)?;
            warn_if_large(&block);
            return put(&names.join(", "), &block, &instead);
        }
    }
    let problem = super::named_or_here(workspace, &args)?;
    let submission = build::to_submit(&problem)?;
    report::warn(&problem, &submission.warnings);
    let instead = format!("copy {}", shown(&submission::path(&problem)));
    put(names.first().unwrap_or(&problem.name), &submission.text, &instead)
}

/// Says what to do about a block of snippets that a judge may refuse for its size.
pub fn warn_if_large(block: &str) {
    if block.len() > LARGE_BLOCK {
        terminal::note(&format!(
            "warning: this is {} bytes, and some judges take no more than 64,000 in all\n\
             Import the snippets in a problem instead: `just copy PROBLEM` keeps only what it uses.",
            block.len()
        ));
    }
}

fn put(subject: &str, text: &str, instead: &str) -> Result<bool> {
    clipboard::put(text).map_err(|error| format!("{error}\nor {instead} yourself"))?;
    say!("copied {subject} ({} bytes)", text.len());
    Ok(true)
}
