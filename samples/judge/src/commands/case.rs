//! `case`: adds a case from what is pasted or piped.

use super::Command;
use crate::files::{shown, At};
use crate::ui::args::Args;
use crate::ui::terminal;
use crate::workspace::cases::MAX_FILE_MB;
use crate::workspace::role::Role;
use crate::workspace::{saving, Workspace};
use crate::{text, Result};
use std::io::{stdin, IsTerminal, Read};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "case",
    arguments: "[NAME] [--answer TEXT]",
    summary: "Add a case from what is pasted or piped, under the next free number.",
    run: case,
};

const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
/// Linux's terminals drop the rest of a line of this length, in silence.
const LONGEST_PASTED_LINE: usize = 4095;

fn case(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let given: Option<String> = args.parsed("--answer", "text")?;
    let problem = super::named_or_here(workspace, &args)?;
    let input = take("the input")?;
    let answer = match given {
        Some(answer) => Some(text::decode(answer.into())?),
        None if stdin().is_terminal() => Some(take("the answer, if you have it")?),
        None => None,
    };
    let answer = answer.filter(|answer| !answer.trim_ascii().is_empty());
    if input.trim_ascii().is_empty() && answer.is_none() {
        return Err("the input is empty, so no case was added".into());
    }
    let names = (1u32..).map(|number| number.to_string());
    let path = saving::add(&problem.samples(), names, &input, answer.as_deref())?;
    match answer {
        Some(_) => say!("Saved as {}, with its answer", shown(&path)),
        None if problem.has(Role::Interactor) => say!("Saved as {}", shown(&path)),
        None => {
            let answer_path = shown(&path.with_extension("out"));
            say!("Saved as {}; its answer goes in {answer_path}", shown(&path));
        }
    }
    Ok(true)
}

/// Reads stdin to its end. At a terminal, that can be done again.
fn take(what: &str) -> Result<Vec<u8>> {
    let (source, is_pasted) = (Path::new("stdin"), stdin().is_terminal());
    if is_pasted {
        terminal::note(&format!("Paste {what}, then press {END_KEYS} on a line of its own."));
    }
    let mut bytes = Vec::new();
    if stdin().take((MAX_FILE_MB << 20) + 1).read_to_end(&mut bytes).at(source)? as u64
        > MAX_FILE_MB << 20
    {
        return Err(format!("a case has at most {MAX_FILE_MB} MB")).at(source);
    }
    let mut lines = bytes.split(|&byte| byte == b'\n');
    if is_pasted && lines.any(|line| line.len() == LONGEST_PASTED_LINE) {
        return Err("the terminal cut a long line short; pipe the text in instead".into());
    }
    text::decode(bytes).at(source)
}
