//! The file to submit: it is the bundle that was last built, or else it is not there.

use super::submission;
use crate::files::{self, shown, At};
use crate::workspace::problem::Problem;
use crate::workspace::saving;
use crate::{Error, Result};
use std::fs;
use std::io::ErrorKind;

/// Refuses a bundle that the problem's judge would.
pub fn check_size(Problem { settings, .. }: &Problem, text: &str) -> Result {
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
/// If someone had edited that file, returns a remark on where their version is now.
pub fn replace(problem: &Problem, text: Option<&str>) -> Result<Option<String>> {
    let path = submission::path(problem);
    let last_written = problem.cache().join(files::name(&path));
    let old = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        read => Some(read.at(&path)?),
    };
    let (ours, new) = (fs::read(&last_written).ok(), text.map(str::as_bytes));
    if old == ours && old.as_deref() == new {
        return Ok(None);
    }
    let edited = old.filter(|old| Some(old) != ours.as_ref() && Some(&old[..]) != new);
    let kept = edited.map(|edited| saving::set_aside(problem, "rs", &edited)).transpose()?;
    for file in [&path, &last_written] {
        match new {
            Some(new) => files::replace(file, new)?,
            None => _ = fs::remove_file(file),
        }
    }
    Ok(kept.map(|kept| {
        format!("{} had been changed; that text is now {}", shown(&path), shown(&kept))
    }))
}
