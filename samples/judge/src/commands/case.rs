//! `case`: adds a case from what is pasted or piped.

use crate::files::{self, shown};
use crate::ui::{terminal, Args};
use crate::workspace::{set_aside, Problem, Role, Series, Workspace, MAX_FILE_MB};
use crate::{text, At, Error, Result};
use std::io::{stdin, IsTerminal, Read};
use std::path::{Path, PathBuf};

const END_KEY: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
/// Linux's terminals drop the rest of a line of this length, in silence.
const LONGEST_PASTED_LINE: usize = 4095;

pub fn case(workspace: &Workspace, mut args: Args) -> Result<bool> {
    let given: Option<String> = args.parsed("--answer", "text")?;
    let given = given.map(|answer| text::decode(answer.into())).transpose()?;
    let problem = super::named_or_here(workspace, &args)?;
    if cfg!(target_os = "macos") && stdin().is_terminal() {
        terminal::note("A line of 1,024 bytes stalls the terminal; pipe such text from `pbpaste`.");
    }
    let input = take(&problem, "the input")?;
    let asks_for_answer = given.is_none() && stdin().is_terminal();
    // Once it is saved, nothing that happens at the next prompt can lose it.
    let saved = (asks_for_answer && !is_blank(&input)).then(|| add(&problem, &input, None));
    let saved = saved.transpose()?;
    saved.iter().for_each(|path| terminal::note(&format!("The input is in {}.", shown(path))));
    let answer = if asks_for_answer { Some(pasted_answer(&problem)?) } else { given };
    let answer = answer.as_deref().filter(|answer| !is_blank(answer));
    let path = match (saved, answer) {
        (Some(path), Some(answer)) => {
            let written = files::create(&path.with_extension("out"), answer);
            written.map(|()| path).map_err(|error| rescue(&problem, error, answer))?
        }
        (Some(path), None) => path,
        (None, None) if is_blank(&input) => Err("the input is empty, so no case was added")?,
        (None, _) => add(&problem, &input, answer)?,
    };
    let [path, answer_path] = [&path, &path.with_extension("out")].map(|it| shown(it));
    match answer {
        Some(_) => say!("Saved as {path}, with its answer"),
        None if problem.has(Role::Interactor) => say!("Saved as {path}"),
        None => say!("Saved as {path}; its answer goes in {answer_path}"),
    }
    Ok(true)
}

fn is_blank(text: &[u8]) -> bool {
    text.trim_ascii().is_empty()
}

fn add(problem: &Problem, input: &[u8], answer: Option<&[u8]>) -> Result<PathBuf> {
    let series = Series { folder: &problem.samples(), name: &|number| number.to_string() };
    let texts = [input].into_iter().chain(answer);
    let rescue = |error| texts.fold(error, |error, text| rescue(problem, error, text));
    series.add((input, answer)).map_err(rescue)
}

/// Keeps text that could not become a case, and adds to the error where it is.
fn rescue(problem: &Problem, error: Error, text: &[u8]) -> Error {
    match set_aside(problem, "txt", text) {
        Ok(path) => format!("{error}\nThe text is kept in {}", shown(&path)).into(),
        Err(second) => format!("{error}\nNor could the text be kept: {second}").into(),
    }
}

fn pasted_answer(problem: &Problem) -> Result<Vec<u8>> {
    let mut answer = take(problem, "the answer, if you have it")?;
    // Most programs there want Enter after Ctrl-Z. Here it comes too late, and starts the answer.
    if cfg!(windows) && answer.starts_with(b"\n") {
        answer.remove(0);
    }
    Ok(answer)
}

/// Reads stdin to its end. At a terminal, that can be done again.
fn take(problem: &Problem, what: &str) -> Result<Vec<u8>> {
    let (source, is_pasted) = (Path::new("stdin"), stdin().is_terminal());
    if is_pasted {
        terminal::note(&format!("Paste {what}, then press {END_KEY} on a line of its own."));
    }
    let mut bytes = Vec::new();
    let read = stdin().take((MAX_FILE_MB << 20) + 1).read_to_end(&mut bytes).at(source);
    if bytes.len() as u64 > MAX_FILE_MB << 20 {
        return Err(format!("a case has at most {MAX_FILE_MB} MB")).at(source);
    }
    if !is_pasted {
        return read.and_then(|_| text::decode(bytes).at(source));
    }
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let text = if cfg!(target_os = "linux") && lines.any(|it| it.len() == LONGEST_PASTED_LINE) {
        Err("the terminal cut a long line short; pipe the text in instead".into())
    } else {
        read.and_then(|_| text::decode(bytes.clone()).at(source))
    };
    text.map_err(|error| rescue(problem, error, &bytes))
}
