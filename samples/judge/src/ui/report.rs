//! How verdicts look.

use super::terminal::{self, paint, Colour};
use super::Extent;
use crate::build::{self, Programs};
use crate::process::Usage;
use crate::verdict::{Audit, Judgement, Panic, Ruling, Said, Verdict};
use crate::workspace::Problem;
use crate::{files, text, Error, Result};
use std::path::PathBuf;

fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::RuntimeError => "RE",
        Verdict::OutputLimit => "OLE",
        Verdict::CompileError => "CE",
        Verdict::Ran => "RAN",
        Verdict::Failure => "FAIL",
        Verdict::Skipped => "SKIP",
    }
}

pub fn colour(verdict: Verdict) -> Colour {
    match verdict {
        Verdict::Accepted => Colour::Green,
        Verdict::Ran | Verdict::Skipped => Colour::Yellow,
        _ => Colour::Red,
    }
}

/// A verdict's code and what it is about, with any message below.
pub fn entry(verdict: Verdict, subject: &str, message: &str) -> String {
    // A name with a line feed must not make a row of its own.
    let subject = String::from_iter(subject.chars().map(text::spelt_out));
    let row = format!("{} {subject}", paint(colour(verdict), format_args!("{:4}", code(verdict))));
    let lines = message.trim_end().trim_start_matches('\n').lines();
    lines.fold(row, |entry, line| entry + "\n" + format!("     {line}").trim_end())
}

/// The entry of what an error kept from being judged.
pub fn error(subject: &str, error: &Error) -> String {
    match error {
        Error::Compile(message) => entry(Verdict::CompileError, subject, message),
        Error::Other(message) => entry(Verdict::Failure, subject, message),
    }
}

/// An entry for each file or folder that looks like a case, to follow a line.
pub fn passed_over(paths: &[PathBuf]) -> String {
    let row = |path: &PathBuf| {
        let why = match path.is_dir() {
            true => "not run, as it is a subfolder; --cases runs it",
            false => "not run, as it is no part of a case such as NAME.in with NAME.out",
        };
        format!("\n{}", entry(Verdict::Skipped, &files::shown(path), why))
    };
    paths.iter().map(row).collect()
}

pub fn warn(problem: &Problem, warnings: &[String]) {
    for warning in warnings.iter().chain(&problem.hidden_helpers()) {
        terminal::note(&format!("warning: {}: {warning}", problem.word));
    }
}

/// Shows the compiler's warnings; or its errors, and then there are no programs.
pub fn built<'a>(problem: &Problem, programs: &'a Result<Programs>) -> Option<&'a Programs> {
    warn(problem, &programs.as_ref().map_or(vec![], |it| build::warnings(problem, it.solution())));
    programs.as_ref().inspect_err(|it| say!("{}", error(&problem.word, it))).ok()
}

pub fn usage(Usage { time, peak_bytes, .. }: Usage) -> String {
    format!("{:5} ms {:6.1} MB", time.as_millis(), peak_bytes as f64 / f64::from(1 << 20))
}

/// A case's row, and below it what helps to see what went wrong.
pub fn case(name: &str, judgement: &Judgement, extent: Extent) -> String {
    let Judgement { ruling, stderr, .. } = judgement;
    let details = if ruling.verdict != Verdict::Accepted || extent == Extent::WHOLE {
        grounds(ruling, extent) + &exhibits(judgement, extent)
    } else {
        let hidden = format!("wrote to stderr, which `--case {}` shows", name.trim_end());
        let notes = ruling.advice.iter().cloned().chain((!stderr.is_empty()).then_some(hidden));
        Vec::from_iter(notes).join("\n")
    };
    let row = judgement.said.as_ref().map(|_| format!("{name} {}", usage(judgement.usage)));
    entry(ruling.verdict, row.as_deref().unwrap_or(name.trim_end()), &details)
}

/// A ruling's reason, what the helper said, and any advice.
fn grounds(Ruling { reason, remarks, advice, .. }: &Ruling, extent: Extent) -> String {
    let grounds = match extent.last_words(remarks) {
        remarks if remarks.is_empty() => reason.clone(),
        remarks if remarks.contains('\n') => format!("{reason}\n{remarks}"),
        remark => format!("{reason}: {remark}"),
    };
    advice.iter().fold(grounds, |grounds, line| grounds + "\n" + line)
}

/// A titled excerpt, to follow a line.
fn exhibit(title: &str, text: &str) -> String {
    const INDENT: &str = "\n        ";
    let text = if text.is_empty() { "(empty)".into() } else { text.replace('\n', INDENT) };
    match format!("{title}:") {
        title if title.len() < 8 => format!("\n{title:8}{text}"),
        title => format!("\n{title}{INDENT}{text}"),
    }
}

fn exhibits(judgement: &Judgement, extent: Extent) -> String {
    let Judgement { ruling, input, answer, said, stderr, audit, .. } = judgement;
    let shows_all =
        extent == Extent::WHOLE || matches!(ruling.verdict, Verdict::WrongAnswer | Verdict::Ran);
    let has_crashed = ruling.verdict == Verdict::RuntimeError;
    let (in_output, in_answer) = ruling.marks.clone().unzip();
    let excerpt = |text: &[u8], mark: Option<_>| match mark {
        Some(mark) if !text.is_empty() => extent.around(text, mark),
        _ => extent.start(text),
    };
    let mut exhibits =
        Vec::from_iter((!stderr.is_empty()).then(|| ("stderr", extent.last_words(stderr))));
    exhibits.extend((said.is_some() || !input.is_empty()).then(|| ("input", extent.start(input))));
    match said {
        Some(Said::Dialogue(transcript)) => exhibits.push(("dialogue", extent.end(transcript))),
        Some(Said::Output(output)) if shows_all => {
            exhibits.push(("output", excerpt(output, in_output)));
            exhibits.extend(answer.as_ref().map(|answer| ("answer", excerpt(answer, in_answer))));
        }
        Some(Said::Output(output)) if has_crashed && !output.is_empty() => {
            exhibits.push(("output", extent.end(output)));
        }
        _ => {}
    }
    exhibits.extend(news(audit, extent).map(|news| ("built --checked", news)));
    exhibits.iter().map(|(title, text)| exhibit(title, text)).collect()
}

/// What only the checked build showed.
fn news(Audit { trace, panic, is_accepted }: &Audit, extent: Extent) -> Option<String> {
    let doubt =
        "it is accepted: does a `debug!`, a `debug_assert!` or a `cfg` change what it does?";
    let mut news = Vec::from_iter((!trace.is_empty()).then(|| extent.last_words(trace)));
    news.extend(panic.as_ref().map(Panic::to_string));
    news.extend(is_accepted.then(|| doubt.into()));
    (!news.is_empty()).then(|| news.join("\n"))
}
