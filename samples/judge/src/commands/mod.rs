//! The commands, each of which is also a recipe in the justfile.

mod bundle;
mod cargo;
mod import;
mod new;
mod run;
mod snippets;
mod stress;
mod test;

use crate::ui::args::Args;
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
    Command { name: "new", arguments: "NAME", summary: "Start a problem.", run: new::new },
    Command {
        name: "import",
        arguments: "[--port PORT]",
        summary: "Receive problems from Competitive Companion, until Ctrl-C.",
        run: import::import,
    },
    Command {
        name: "add",
        arguments: "NAME generator|brute|checker|interactor",
        summary: "Give a problem a helper program, from a template.",
        run: new::add,
    },
    Command {
        name: "test",
        arguments: "[NAME...] [--checked] [--cases DIR]",
        summary: "Judge problems. With no name, judge them all and run Cargo's tests.",
        run: test::test,
    },
    Command {
        name: "run",
        arguments: "NAME [--checked]",
        summary: "Run a submission on the terminal's input.",
        run: run::run,
    },
    Command {
        name: "stress",
        arguments: "NAME [--count N] [--seconds S] [--seed SEED] [--max-size N]",
        summary: "Find a small input on which the solution and the brute force disagree.",
        run: stress::stress,
    },
    Command {
        name: "bundle",
        arguments: "[NAME...]",
        summary: "Write target/submissions/NAME.rs, for every problem if none is named.",
        run: bundle::bundle,
    },
    Command {
        name: "copy",
        arguments: "NAME...",
        summary: "Put a problem's bundle, or snippets, on the clipboard.",
        run: snippets::copy,
    },
    Command { name: "snippets", arguments: "", summary: "List the snippets.", run: snippets::list },
    Command {
        name: "snippet",
        arguments: "NAME...",
        summary: "Print snippets and all that they need, to paste below `main`.",
        run: snippets::print,
    },
    Command {
        name: "export",
        arguments: "",
        summary: "Print every snippet as a snippets file for VS Code or LuaSnip.",
        run: snippets::export,
    },
    Command {
        name: "lint",
        arguments: "",
        summary: "Check formatting and run clippy, on all but skipped problems.",
        run: cargo::lint,
    },
];

impl Command {
    pub fn usage(&self) -> String {
        format!("cp-judge {} {}", self.name, self.arguments).trim_end().into()
    }

    pub fn help(&self) -> String {
        format!("{}\n    {}", self.usage(), self.summary)
    }
}
