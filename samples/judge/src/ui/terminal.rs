//! Printing: results on stdout; errors, notes and a line of progress on stderr.

use std::fmt::{Arguments, Display};
use std::io::{stderr, stdout, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::LazyLock;

/// `println!`, but it takes the place of the progress line, and ends quietly on a closed pipe.
macro_rules! say {
    ($($format:tt)*) => { $crate::ui::terminal::print(format_args!($($format)*)) };
}

static SHOWS_PROGRESS: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
}

pub fn has_colour() -> bool {
    takes_escapes(stdout()) && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

pub fn paint(colour: Colour, text: impl Display) -> String {
    if has_colour() {
        format!("\x1b[1;{}m{text}\x1b[0m", colour as u8)
    } else {
        text.to_string()
    }
}

pub fn print(line: Arguments) {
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
    _ = writeln!(stderr(), "{message}");
}

/// Shows `status` until the next thing is printed, if stderr is a terminal.
pub fn progress(status: Arguments) {
    if takes_escapes(stderr()) {
        // A line that wraps could not be erased.
        _ = stderr().write_all(format!("\r\x1b[K{:.60}", status.to_string()).as_bytes());
        SHOWS_PROGRESS.store(true, Relaxed);
    }
}

pub fn clear_progress() {
    if SHOWS_PROGRESS.swap(false, Relaxed) {
        _ = stderr().write_all(b"\r\x1b[K");
    }
}

fn takes_escapes(stream: impl IsTerminal) -> bool {
    static ENABLED: LazyLock<bool> = LazyLock::new(crate::process::enable_escapes);
    stream.is_terminal() && *ENABLED && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
