//! Compile errors, told by one who knows the library.
//!
//! rustc is asked again, about a bundle of whole snippets. `diagnostic` reads what it says, `advice`
//! adds what the catalogue knows, and `wording` makes that short.

mod advice;
mod diagnostic;
mod wording;

use crate::catalogue::Catalogue;
use crate::files::{self, At};
use crate::workspace::{cache, Workspace};
use crate::{Error, Result};
use advice::Adviser;
use bundler::{Bundle, Effort, Options};
use diagnostic::Diagnostic;
use std::collections::HashSet;
use std::path::Path;
use wording::Wording;

const MAX_ERRORS: usize = 10;

/// `error`, with our help if it is a compile error of the Rust program at `source`.
pub fn explain(workspace: &Workspace, source: &Path, error: Error) -> Error {
    let Error::Compile(message) = error else { return error };
    Error::Compile(retell(workspace, source, &message).unwrap_or(message))
}

/// Nothing, if this cannot tell it better.
fn retell(workspace: &Workspace, source: &Path, message: &str) -> Option<String> {
    let (catalogue, program) = (Catalogue::read(workspace).ok()?, cache::read(source).ok()?);
    let mut options = Options::default();
    (options.rustc, options.effort) = (Some(workspace.rustc.clone()), Effort::NoCheck);
    let Ok(bundle) = bundler::bundle(source, &options) else {
        return with_refused_path(message, &Adviser::new(&catalogue, &program, None));
    };
    let said = check(workspace, &bundle).ok()?;
    if said.contains("\"E0601\"") {
        let adviser = Adviser::new(&catalogue, &program, None);
        return Some(format!("{}: {}", files::shown(source), adviser.on_missing_main()));
    }
    let errors = distinct(said.lines().filter_map(|it| Diagnostic::error(it, &bundle)).collect());
    let adviser = Adviser::new(&catalogue, &program, Some(&bundle));
    let mut wording = Wording::new(&catalogue);
    let paragraphs = errors.iter().map(|error| wording.paragraph(error, &adviser.on(error)));
    // The bundler's own remarks are about editions.
    let remarks = message.split("\n\n").filter(|paragraph| paragraph.starts_with("note: "));
    let text = Vec::from_iter(paragraphs.chain(remarks.map(String::from))).join("\n\n");
    (!errors.is_empty()).then_some(text)
}

/// The bundler's "`MODULE` has no public `NAME`", with our help in place of its guess.
fn with_refused_path(message: &str, adviser: &Adviser) -> Option<String> {
    let (start, rest) = message.split_once("` has no public `")?;
    let (module, name) = (start.rsplit('`').next()?, rest.split('`').next()?);
    let meanings = adviser.instead_of(name);
    let (complaint, helps) = match meanings.is_empty() {
        true => (message.into(), vec![adviser.manual_of(module)?]),
        false => (format!("{start}` has no public `{name}`"), meanings),
    };
    Some(helps.iter().fold(complaint, |text, help| text + &wording::remark("help", help)))
}

/// The first errors from the top of the file down, one for each mistake.
fn distinct(mut errors: Vec<Diagnostic>) -> Vec<Diagnostic> {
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

/// What rustc says of `bundle`, as lines of JSON.
fn check(workspace: &Workspace, bundle: &Bundle) -> Result<String> {
    let scratch = files::scratch(&workspace.cache())?;
    let source = scratch.path().join(diagnostic::FILE_NAME);
    cache::write(&source, &bundle.text)?;
    let mut rustc = workspace.rustc();
    rustc.args(["--emit=metadata", "--error-format=json", "--edition", &bundle.edition]);
    let output = rustc.arg(source).arg("--out-dir").arg(scratch.path()).output();
    Ok(String::from_utf8_lossy(&output.at(&workspace.rustc)?.stderr).into())
}
