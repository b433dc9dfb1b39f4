//! Printing: results on stdout; errors, notes and a line of progress on stderr.
//!
//! Control characters are spelt out here, wherever they came from.

use crate::text;
use std::fmt::{Arguments, Display};
use std::io::{stderr, stdout, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::LazyLock;

/// `println!`, but it takes the place of the progress line, and ends quietly on a closed pipe.
macro_rules! say {
    ($($format:tt)*) => { $crate::ui::terminal::print(format_args!($($format)*)) };
}

/// What stands for each `Colour` until it is printed. Unicode keeps these
/// characters for a program's inner use.
const COLOURS: [(char, &str); 4] = [
    ('\u{fdd0}', "\x1b[1;31m"),
    ('\u{fdd1}', "\x1b[1;32m"),
    ('\u{fdd2}', "\x1b[1;33m"),
    ('\u{fdd3}', "\x1b[0m"),
];

static SHOWS_PROGRESS: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub enum Colour {
    Red,
    Green,
    Yellow,
    None,
}

pub fn has_colour() -> bool {
    takes_escapes(stdout()) && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn paint(colour: Colour, text: impl Display) -> String {
    if has_colour() {
        let [start, end] = [colour, Colour::None].map(|colour| COLOURS[colour as usize].0);
        format!("{start}{text}{end}")
    } else {
        text.to_string()
    }
}

pub fn print(line: Arguments) {
    print_verbatim(&harmless(&line.to_string()));
}

/// For text that is to be saved or pasted, or that a tool has coloured.
pub fn print_verbatim(line: &str) {
    clear_progress();
    if writeln!(stdout(), "{line}").is_err() {
        std::process::exit(2);
    }
}

pub fn error(message: &str) {
    note(&format!("error: {}", message.trim_start_matches("error: ").trim_end()));
}

pub fn note(message: &str) {
    clear_progress();
    _ = writeln!(stderr(), "{}", harmless(message));
}

/// Shows `status` until the next thing is printed, if stderr is a terminal.
pub fn progress(status: Arguments) {
    if takes_escapes(stderr()) {
        // A line that wraps could not be erased.
        _ = stderr().write_all(
            format!("\r\x1b[K{:.60}", text::printable(status.to_string().as_bytes())).as_bytes(),
        );
        SHOWS_PROGRESS.store(true, Relaxed);
    }
}

fn clear_progress() {
    if SHOWS_PROGRESS.swap(false, Relaxed) {
        _ = stderr().write_all(b"\r\x1b[K");
    }
}

/// `message` with no control characters but line feeds, tabs and our own colours.
fn harmless(message: &str) -> String {
    let shown = |c| match COLOURS.iter().find(|(mark, _)| *mark == c) {
        Some((_, code)) if has_colour() => code.to_string(),
        _ if c == '\n' || c == '\t' => c.into(),
        _ => text::spelt_out(c),
    };
    message.replace("\r\n", "\n").chars().map(shown).collect()
}

fn takes_escapes(stream: impl IsTerminal) -> bool {
    static ENABLED: LazyLock<bool> = LazyLock::new(crate::process::enable_escapes);
    stream.is_terminal() && *ENABLED && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
