//! The file to submit: it is the bundle that was last built, or else it is not there.

use super::{submission, Program};
use crate::files::{self, shown};
use crate::ui::terminal;
use crate::workspace::{set_aside, Problem};
use crate::{At, Error, Result};
use std::fs;
use std::io::ErrorKind;

/// Writes the bundle of a solution that was `built` to its `submission::path`, if a judge would take it.
pub fn of(problem: &Problem, built: Result<Vec<Program>>) -> Result<Vec<Program>> {
    let fit = built.and_then(|all| check_size(problem, &all[0].bundle().text).map(|()| all));
    let bundle = fit.as_ref().ok().map(|programs| programs[0].bundle());
    replace(problem, bundle.filter(|it| it.refusal.is_none()).map(|it| &*it.text))?;
    fit
}

fn check_size(Problem { settings, .. }: &Problem, text: &str) -> Result {
    match settings.source_limit_bytes.or(settings.site().source_bytes) {
        Some(limit) if text.len() as u64 > limit => Err(Error::Compile(format!(
            "the submission has {} bytes, and its judge takes {limit}\n\
             shorten it, or set `source-limit-bytes` if this problem allows more",
            text.len()
        ))),
        _ => Ok(()),
    }
}

/// Makes `text` the file to submit; with none, removes it, lest an older bundle be submitted.
fn replace(problem: &Problem, text: Option<&str>) -> Result {
    let path = submission::path(problem);
    let last_written = problem.cache().join(files::name(&path));
    let old = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        read => Some(read.at(&path)?),
    };
    let (ours, new) = (fs::read(&last_written).ok(), text.map(str::as_bytes));
    if old == ours && old.as_deref() == new {
        return Ok(());
    }
    if let Some(edited) = old.filter(|old| Some(old) != ours.as_ref() && Some(&old[..]) != new) {
        // Said at once, since whatever fails or stops the command next must not hide it.
        let (path, kept) = (shown(&path), shown(&set_aside(problem, "rs", &edited)?));
        terminal::note(&format!("warning: {path} had been changed; that text is now {kept}"));
    }
    for file in [&path, &last_written] {
        match new {
            Some(new) => files::replace(file, new)?,
            None => _ = fs::remove_file(file),
        }
    }
    Ok(())
}
