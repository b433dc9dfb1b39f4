//! How verdicts look.

use crate::ui::terminal::{self, paint, Colour};
use crate::verdict::{Judgement, Verdict};
use crate::workspace::problem::Problem;
use std::time::Duration;

pub fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::RuntimeError => "RE",
        Verdict::OutputLimit => "OLE",
        Verdict::Failure => "FAIL",
    }
}

pub fn usage(time: Duration, peak_bytes: u64) -> String {
    format!("{:5} ms {:6.1} MB", time.as_millis(), peak_bytes as f64 / f64::from(1 << 20))
}

/// A case's row, and below it what went wrong.
pub fn case(name: &str, judgement: &Judgement) -> String {
    let Judgement { verdict, reason, exhibits, time, peak_bytes } = judgement;
    let exhibits: String = exhibits.iter().map(|(title, text)| exhibit(title, text)).collect();
    let subject = format!("{name} {}", usage(*time, *peak_bytes));
    entry(code(*verdict), &subject, &format!("{reason}{exhibits}"))
}

/// A titled excerpt, to follow a line.
pub fn exhibit(title: &str, text: &str) -> String {
    let text = if text.is_empty() { "(empty)".into() } else { text.replace('\n', "\n        ") };
    format!("\n{:8}{text}", format!("{title}:"))
}

/// A code in its colour and what it is about, with any message below.
pub fn entry(code: &str, subject: &str, message: &str) -> String {
    let colour = match code {
        "AC" => Colour::Green,
        "SKIP" => Colour::Yellow,
        _ => Colour::Red,
    };
    let row = format!("{} {subject}", paint(colour, format_args!("{code:4}")));
    let lines = message.trim_end().lines();
    lines.fold(row, |entry, line| entry + "\n" + format!("     {line}").trim_end())
}

pub fn warn(problem: &Problem, warnings: &[String]) {
    for warning in warnings {
        terminal::note(&format!("warning: {}: {warning}", problem.name));
    }
}
