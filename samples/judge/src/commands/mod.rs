//! The commands, each of which is also a recipe in the justfile.

mod case;
mod import;
pub mod init;
mod lint;
mod new;
mod packages;
mod snippets;
mod stress;
mod submit;
mod test;
mod time;

use crate::ui::{report, Args};
use crate::verdict::Verdict;
use crate::workspace::{Problem, Workspace};
use crate::Result;

pub struct Command {
    /// Its name and its arguments.
    pub usage: &'static str,
    summary: &'static str,
    /// Returns whether all passed.
    pub run: fn(&Workspace, Args) -> Result<bool>,
}

pub const COMMANDS: &[Command] = &[
    Command {
        usage: "new [GROUP/]NAME... [--template TEMPLATE]",
        summary: "Start problems.",
        run: new::new,
    },
    Command {
        usage: "import [--group GROUP] [--template TEMPLATE] [--port PORT]",
        summary: "Receive problems from Competitive Companion, until Ctrl-C.",
        run: import::import,
    },
    Command {
        usage: "case [NAME] [--answer TEXT]",
        summary: "Add a case from what is pasted or piped, under the next free number.",
        run: case::case,
    },
    Command {
        usage: "add [NAME] generator|brute|checker|interactor",
        summary: "Give a problem a helper program, from a template.",
        run: new::add,
    },
    Command {
        usage: "test [NAME...] [--checked] [--case CASE] [--cases DIR] [--watch]",
        summary:
            "Judge problems or groups. With no name, all of problems/, and check any snapshots.",
        run: test::test,
    },
    Command {
        usage: "run [NAME] [--checked]",
        summary: "Run a submission on the terminal's input.",
        run: submit::run,
    },
    Command {
        usage: "stress [NAME] [--count N] [--seconds S] [--seed SEED] [--max-size N] \
                [--shrink-seconds S] [--no-shrink]",
        summary: "Find a small input on which the solution is wrong.",
        run: stress::stress,
    },
    Command {
        usage: "time [NAME] SIZE",
        summary: "Time the solution on a generated input of that size.",
        run: time::time,
    },
    Command {
        usage: "bundle [NAME...]",
        summary: "Write target/submissions/NAME.rs, for every problem if none is named.",
        run: submit::bundle,
    },
    Command {
        usage: "copy [NAME...]",
        summary: "Put a problem's bundle, or snippets, on the clipboard.",
        run: submit::copy,
    },
    Command {
        usage: "snippets [WORD...]",
        summary: "List the snippets, or find one by any of its names.",
        run: snippets::list,
    },
    Command {
        usage: "snippet NAME...",
        summary: "Print snippets and all that they need, to paste below `main`.",
        run: snippets::print,
    },
    Command {
        usage: "export [FILE]",
        summary: "Write every snippet as a snippets file for VS Code or LuaSnip.",
        run: snippets::export,
    },
    Command {
        usage: "lint [NAME...]",
        summary: "Run clippy and check formatting. With no name, of all but skipped problems.",
        run: lint::lint,
    },
    Command {
        usage: "check",
        summary: "Judge every problem, then run all of Cargo's tests.",
        run: test::check,
    },
    Command {
        usage: "init DIR [--from URL|PATH]",
        summary: "Make a workspace of your own. In a clone, install the judge for it too.",
        run: |around, args| init::init(Some(around), args),
    },
];

impl Command {
    pub fn name(&self) -> &str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    pub fn help(&self) -> String {
        format!("cp-judge {}\n    {}", self.usage, self.summary)
    }
}

/// The one problem that is left in `args`, or else that of the current folder.
fn named_or_here<'a>(workspace: &'a Workspace, args: &Args) -> Result<Problem<'a>> {
    if !args.names()?.is_empty() {
        return args.exactly().and_then(|[word]| Problem::open(workspace, &word));
    }
    let layout = workspace.layout();
    match layout.around(".".as_ref())? {
        Some(folder) => Problem::load(&layout, folder, folder),
        None => Err(args.misuse("name a problem, or run this in its folder")),
    }
}

/// A group, like the full run, leaves out its drafts and its problems with no samples. Each of those
/// gets a row, in which its name takes `width` columns.
fn skips(problem: &Problem, width: usize) -> bool {
    let (reason, survey) = match problem.is_by_group.then(|| problem.survey()) {
        Some(Ok(survey)) if problem.settings.draft => ("a draft", survey),
        Some(Ok(survey)) if survey.cases.is_empty() => ("no samples", survey),
        _ => return false,
    };
    let row = format!("{:width$}  {reason}", problem.word);
    say!("{}", report::entry(Verdict::Skipped, &row, &report::passed_over(&survey.passed_over)));
    true
}
