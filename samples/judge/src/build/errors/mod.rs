//! Compile errors, told by one who knows the library.
//!
//! To each `mistake`, `advice` adds what the catalogue knows, and `wording` makes that short.

mod advice;
mod mistake;
mod wording;

use crate::catalogue::Catalogue;
use crate::workspace::{Problem, Role};
use crate::{files, Error};
use advice::Adviser;
use bundler::support::diagnostic::Diagnostic;
use mistake::Mistake;
use std::collections::HashSet;
use std::path::PathBuf;
use wording::Wording;

const MAX_ERRORS: usize = 10;
const NO_MAIN: &str = "E0601";

/// The CE of a program that was made of the files `bundled`. It is rustc's `errors` with our help,
/// or else `message`.
pub fn explain(
    (problem, role): (&Problem, Role),
    message: String,
    errors: Vec<Diagnostic>,
    bundled: &[PathBuf],
) -> Error {
    let (source, catalogue) =
        (problem.source(role), Catalogue::read(problem.workspace).unwrap_or_default());
    let program = std::fs::read_to_string(&source).unwrap_or_default();
    let (adviser, mut wording) =
        (Adviser::new(&catalogue, &program, bundled), Wording::new(&catalogue));
    let (no_main, errors): (Vec<_>, Vec<_>) = errors.into_iter().partition(|it| it.code == NO_MAIN);
    let no_main =
        no_main.iter().map(|_| format!("{}: {}", files::shown(&source), adviser.on_missing_main()));
    let mistakes = distinct(errors.into_iter().filter_map(Mistake::of).collect());
    let paragraphs =
        mistakes.iter().map(|mistake| wording.paragraph(mistake, adviser.on(mistake).as_ref()));
    Error::Compile(match Vec::from_iter(no_main.chain(paragraphs)).join("\n\n") {
        text if text.is_empty() => adviser.on_refusal(&message).unwrap_or(message),
        text => text,
    })
}

/// The first errors from the top of the file down, one for each mistake.
fn distinct(mut errors: Vec<Mistake>) -> Vec<Mistake> {
    // One with no code is in the syntax, and may be the cause of the rest.
    errors.sort_by_key(|it| (!it.code.is_empty(), it.main.line, it.main.range.start));
    let mut unknown = HashSet::new();
    errors.retain(|error| error.unknown_name().is_none_or(|name| unknown.insert(name.to_owned())));
    // With too few arguments or too many, their types say nothing new; and a constant that cannot be
    // inferred is reported once for each use.
    errors.dedup_by(|later, first| {
        matches!((&*first.code, &*later.code), ("E0061", "E0277") | ("E0284", "E0284"))
            && later.main.line == first.main.line
    });
    errors.truncate(MAX_ERRORS);
    errors
}
