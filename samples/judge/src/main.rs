//! Starts, imports, judges and stress-tests the problems of a workspace.
//!
//! A problem is read from the `workspace`, made a program in `build`, run by `process`, ruled on in
//! `verdict` and shown by `ui`. Each of the `commands` strings some of those together.

#[macro_use]
mod ui;
#[macro_use]
mod wire;

mod build;
mod catalogue;
mod commands;
mod error;
mod files;
mod import;
mod parallel;
mod process;
mod text;
mod verdict;
mod workspace;

use commands::{Command, COMMANDS};
use error::{At, Error, Result};
use std::process::ExitCode;
use ui::{terminal, Args};
use workspace::Workspace;

fn main() -> ExitCode {
    match dispatch() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            terminal::error(&error.to_string());
            ExitCode::from(2)
        }
    }
}

fn dispatch() -> Result<bool> {
    let mut words = std::env::args_os().skip(1).peekable();
    // As with git and make. The justfile needs it, since it starts in the workspace's root.
    if let Some(folder) = words.next_if_eq("-C").and_then(|_| words.next()) {
        std::env::set_current_dir(&folder).at(folder.as_ref())?;
    }
    let name = words.next().unwrap_or("--help".into());
    match &*name.to_string_lossy() {
        process::warden::COMMAND => {
            process::warden::serve(words.next().unwrap_or_default().as_ref())
        }
        "--help" | "-h" => COMMANDS.iter().for_each(|command| say!("{}", command.help())),
        "--version" | "-V" => say!("cp-judge {}", env!("CARGO_PKG_VERSION")),
        name => {
            let Some(command) = COMMANDS.iter().find(|command| command.name() == name) else {
                let hint = text::suggestion(name, COMMANDS.iter().map(Command::name));
                return Err(format!("there is no command `{name}`{hint}").into());
            };
            let mut args = Args::new(words, command.usage);
            if !(args.flag("--help") || args.flag("-h")) {
                return match Workspace::find() {
                    Err(_) if name == "init" => commands::init::init(None, args),
                    workspace => (command.run)(&workspace?, args),
                };
            }
            say!("{}", command.help());
        }
    }
    Ok(true)
}
