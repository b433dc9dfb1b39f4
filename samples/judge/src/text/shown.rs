//! Text as it is safe to show on a terminal.

use super::is_hidden;

/// The most characters of a line that are shown, unless more are asked for.
pub const WIDTH: usize = 160;

/// One line for a terminal: cut when long, with control and invisible characters spelt out.
pub fn printable(line: &[u8]) -> String {
    printable_within(line, WIDTH)
}

pub fn printable_within(line: &[u8], width: usize) -> String {
    // A character has at most 4 bytes.
    let start = &line[..line.len().min(4 * (width + 1))];
    let mut pieces = start.utf8_chunks().flat_map(|chunk| {
        let invalid = chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}"));
        chunk.valid().chars().map(spelt_out).chain(invalid)
    });
    let shown: String = pieces.by_ref().take(width).collect();
    shown + pieces.next().map_or("", |_| "…")
}

/// `c`, or its escape if it is a control character or an invisible one.
pub fn spelt_out(c: char) -> String {
    if is_hidden(c) {
        c.escape_default().collect()
    } else {
        c.into()
    }
}

/// About how wide a text is on a terminal: accents take no column, and East Asian letters two.
pub fn columns(text: &str) -> usize {
    let of = |c| match c {
        '\u{300}'..='\u{36f}' | '\u{1160}'..='\u{11ff}' | '\u{3099}'..='\u{309a}' => 0,
        '\u{1100}'..='\u{115f}' | '\u{2e80}'..='\u{d7a3}' | '！'..='～' | '\u{1f300}'.. => 2,
        _ => 1,
    };
    text.chars().map(of).sum()
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
