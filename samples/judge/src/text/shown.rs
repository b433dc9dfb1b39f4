//! Text as it is safe to show on a terminal.

use super::{is_hidden, trim_end};

/// The most characters of a line, and the most lines of a text, that are shown.
const WIDTH: usize = 160;
pub const HEIGHT: usize = 10;

/// One line for a terminal: cut when long, with control and invisible characters spelt out.
pub fn printable(line: &[u8]) -> String {
    let start = &line[..line.len().min(4 * WIDTH + 4)];
    let mut pieces = start.utf8_chunks().flat_map(|chunk| {
        let spelt = |c: char| if is_hidden(c) { c.escape_default().collect() } else { c.into() };
        let invalid = chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}"));
        chunk.valid().chars().map(spelt).chain(invalid)
    });
    let shown: String = pieces.by_ref().take(WIDTH).collect();
    shown + pieces.next().map_or("", |_| "…")
}

/// The first lines, each `printable`.
pub fn excerpt(text: &[u8]) -> String {
    let mut lines = trim_end(text, b"\n").split(|&byte| byte == b'\n');
    let mut shown: Vec<_> = lines.by_ref().take(HEIGHT).map(printable).collect();
    match lines.count() {
        0 => {}
        more => shown.push(format!("… {}", counted(more, "more line"))),
    }
    shown.join("\n")
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
