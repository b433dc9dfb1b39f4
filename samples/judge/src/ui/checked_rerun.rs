//! What a second run of a failed case, built `--checked`, shows that the first did not.

use super::excerpt::Extent;
use super::report::{self, exhibit};
use crate::verdict::{Judgement, Verdict};
use crate::{files, text, Result};

const TITLE: &str = "built --checked";

/// An exhibit, or nothing if there is nothing new.
pub fn news(first: &Judgement, second: &Result<Judgement>, extent: Extent) -> String {
    let second = match second {
        Ok(second) => second,
        Err(error) => return exhibit(TITLE, &extent.start(error.to_string().as_bytes())),
    };
    let ((old_lines, old_panic), (lines, panic)) = (split(&first.stderr), split(&second.stderr));
    let mut news = Vec::new();
    if lines != old_lines {
        news.push(report::stderr(lines, second.stderr_is_cut, extent));
    }
    news.extend(panic.filter(|panic| Some(panic) != old_panic.as_ref()));
    if second.ruling.verdict == Verdict::Accepted {
        news.push("it is accepted: does a `debug_assert!` or a `cfg` change what it does?".into());
    }
    news.retain(|piece| !piece.is_empty());
    if news.is_empty() {
        String::new()
    } else {
        exhibit(TITLE, &news.join("\n"))
    }
}

/// What a program wrote to stderr before its panic, and the panic in one line.
fn split(stderr: &str) -> (&str, Option<String>) {
    let Some((before, panic)) = stderr.split_once(" panicked at ") else {
        return (stderr.trim_end(), None);
    };
    let (before, _thread) = before.rsplit_once("thread '").unwrap_or((before, ""));
    let mut lines = panic.lines();
    let (place, message) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    let (line, _column) = place.trim_end_matches(':').rsplit_once(':').unwrap_or((place, ""));
    let kind = if message.ends_with("with overflow") { "overflow" } else { "panic" };
    let message = text::printable(message.as_bytes());
    (before.trim_end(), Some(format!("{kind} at {}: {message}", files::name(line.as_ref()))))
}
