//! The commands, each of which is also a recipe in the justfile.

mod bundle;
mod import;
mod lint;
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
    new::NEW,
    import::COMMAND,
    new::ADD,
    test::COMMAND,
    run::COMMAND,
    stress::COMMAND,
    bundle::COMMAND,
    snippets::COPY,
    snippets::SNIPPETS,
    snippets::SNIPPET,
    snippets::EXPORT,
    lint::COMMAND,
];

impl Command {
    pub fn usage(&self) -> String {
        format!("cp-judge {} {}", self.name, self.arguments).trim_end().into()
    }

    pub fn help(&self) -> String {
        format!("{}\n    {}", self.usage(), self.summary)
    }
}
