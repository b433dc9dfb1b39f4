//! The commands, each of which is also a recipe in the justfile.

mod bundle;
mod case;
mod copy;
mod import;
pub mod init;
mod lint;
mod new;
mod packages;
mod run;
mod snippets;
mod stress;
mod test;
mod time;

use crate::ui::args::Args;
use crate::ui::report;
use crate::workspace::problem::Problem;
use crate::workspace::Workspace;
use crate::Result;

pub struct Command {
    pub name: &'static str,
    arguments: &'static str,
    summary: &'static str,
    /// Returns whether all passed.
    pub run: fn(&Workspace, Args) -> Result<bool>,
}

pub const COMMANDS: &[Command] = &[
    new::NEW,
    import::COMMAND,
    case::COMMAND,
    new::ADD,
    test::COMMAND,
    run::COMMAND,
    stress::COMMAND,
    time::COMMAND,
    bundle::COMMAND,
    copy::COMMAND,
    snippets::SNIPPETS,
    snippets::SNIPPET,
    snippets::EXPORT,
    lint::COMMAND,
    test::CHECK,
    init::COMMAND,
];

impl Command {
    pub fn usage(&self) -> String {
        format!("cp-judge {} {}", self.name, self.arguments).trim_end().into()
    }

    pub fn help(&self) -> String {
        format!("{}\n    {}", self.usage(), self.summary)
    }
}

/// The one problem that is left in `args`, or else that of the current folder.
fn named_or_here<'a>(workspace: &'a Workspace, args: &Args) -> Result<Problem<'a>> {
    if args.names()?.is_empty() {
        return here(workspace, args);
    }
    let [word] = args.exactly()?;
    Problem::open(workspace, &word)
}

/// The problem whose folder, or whose samples' folder, is or holds the current one.
fn here<'a>(workspace: &'a Workspace, args: &Args) -> Result<Problem<'a>> {
    let layout = workspace.layout();
    match layout.around(".".as_ref())? {
        Some(folder) => Problem::load(&layout, folder, folder),
        None => Err(args.misuse("name a problem, or run this in its folder")),
    }
}

/// A group, like the full run, leaves out its drafts and its problems with no samples. Each of those
/// gets a row, and comes second.
fn without_skipped(problems: Vec<Problem>) -> Result<(Vec<Problem>, Vec<Problem>)> {
    let (mut kept, mut skipped) = (Vec::new(), Vec::new());
    for problem in problems {
        match problem.reason_to_skip().filter(|_| problem.is_by_group) {
            Some(reason) => {
                let survey = problem.survey()?;
                say!("{}", report::skipped(&problem.word, reason, &survey.passed_over));
                skipped.push(problem);
            }
            None => kept.push(problem),
        }
    }
    Ok((kept, skipped))
}
