//! How verdicts look.

use crate::terminal::{paint, Colour};
use crate::text;
use crate::verdict::{Judgement, Verdict};
use std::time::Duration;

/// The most lines of an input that are shown.
const INPUT_LINES: usize = 12;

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

/// The start of a row: a code in its colour, and what it is about.
pub fn heading(code: &str, subject: &str) -> String {
    let colour = match code {
        "AC" => Colour::Green,
        "SKIP" => Colour::Yellow,
        _ => Colour::Red,
    };
    format!("{} {subject}", paint(colour, format_args!("{code:4}")))
}

pub fn usage(time: Duration, peak_bytes: u64) -> String {
    format!("{:5} ms {:6.1} MB", time.as_millis(), peak_bytes as f64 / f64::from(1 << 20))
}

/// A case's row, and below it what went wrong.
pub fn case(name: &str, judgement: &Judgement, input: &[u8]) -> String {
    let Judgement { verdict, reason, stderr, time, peak_bytes } = judgement;
    let row = heading(code(*verdict), &format!("{name} {}", usage(*time, *peak_bytes)));
    if *verdict == Verdict::Accepted {
        return row;
    }
    let stderr = if stderr.is_empty() { String::new() } else { section("stderr", stderr) };
    format!("{row}\n{}", indented(&format!("{reason}{stderr}{}", self::input(input))))
}

/// A further section, to follow a line.
pub fn input(input: &[u8]) -> String {
    section("input", &text::excerpt(input, INPUT_LINES))
}

/// A row with a message below it.
pub fn problem(code: &str, subject: &str, message: &str) -> String {
    format!("{}\n{}", heading(code, subject), indented(message)).trim_end().into()
}

fn section(title: &str, body: &str) -> String {
    format!("\n{title}:\n  {}", body.replace('\n', "\n  "))
}

fn indented(text: &str) -> String {
    let lines = text.trim_end().lines().map(|line| format!("     {line}").trim_end().to_owned());
    Vec::from_iter(lines).join("\n")
}
