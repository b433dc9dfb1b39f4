//! The part of a long text that is worth showing.

use crate::text::{self, columns, counted, printable_within, trim_end};
use std::ops::Range;

/// How many bytes of a long line are shown before its mark.
const LEAD: usize = 60;

/// How much of each text to show.
#[derive(Clone, Copy, PartialEq)]
pub struct Extent {
    lines: usize,
    width: usize,
}

impl Extent {
    pub const BRIEF: Self = Self { lines: 10, width: text::WIDTH };
    /// Everything, short of drowning the terminal.
    pub const WHOLE: Self = Self { lines: 100_000, width: 100_000 };

    pub fn start(self, text: &[u8]) -> String {
        self.window(trim_end(text, b"\n"), 0, None)
    }

    pub fn end(self, text: &[u8]) -> String {
        let text = trim_end(text, b"\n");
        self.window(text, lines(text).count().saturating_sub(self.lines), None)
    }

    /// The end of a program's stderr, from no later than its panic.
    pub fn last_words(self, stderr: &str) -> String {
        // The runtime puts a blank line before a panic, and a note on backtraces after it.
        let stderr = stderr.replace("\n\nthread '", "\nthread '");
        let lines = stderr.trim_matches('\n').lines();
        let lines = Vec::from_iter(
            lines.filter(|line| !line.starts_with("note: run with `RUST_BACKTRACE")),
        );
        let panic = lines.iter().position(|line| line.contains("panicked at"));
        let first = lines.len().saturating_sub(self.lines).min(panic.unwrap_or(usize::MAX));
        self.window(lines.join("\n").as_bytes(), first, None)
    }

    /// The lines around `mark`, and carets under it.
    pub fn around(self, text: &[u8], mark: Range<usize>) -> String {
        let text = &text[..trim_end(text, b"\n").len().max(mark.end)];
        let before = &text[..mark.start];
        let marked = lines(before).count() - 1;
        let column = lines(before).next_back().map_or(0, <[u8]>::len);
        let first = if marked < self.lines { 0 } else { marked - self.lines / 2 };
        self.window(text, first, Some((marked, column..column + mark.len())))
    }

    /// Lines from the one numbered `first`, and counts of those left out. `mark` is a line's number,
    /// and the bytes of it to underline.
    fn window(self, text: &[u8], first: usize, mark: Option<(usize, Range<usize>)>) -> String {
        let show = |(number, line)| match mark.clone() {
            Some((marked, bytes)) if marked == number => self.underlined(line, bytes),
            _ => printable_within(line, self.width),
        };
        let gap = |count, which| (count > 0).then(|| format!("… {}", counted(count, which)));
        let mut rest = lines(text).enumerate().skip(first);
        let mut shown = Vec::from_iter(gap(first, "earlier line"));
        shown.extend(rest.by_ref().take(self.lines).map(show));
        shown.extend(gap(rest.count(), "more line"));
        shown.join("\n")
    }

    fn underlined(self, line: &[u8], mark: Range<usize>) -> String {
        let is_far = mark.end > self.width && mark.start > LEAD;
        let starts_a_character = |&at: &usize| line[at] & 0xc0 != 0x80;
        let from =
            if is_far { (mark.start - LEAD..mark.start).find(starts_a_character) } else { None };
        let up_to = |end| match from {
            Some(from) => format!("…{}", printable_within(&line[from..end], self.width)),
            None => printable_within(&line[..end], self.width),
        };
        let (indent, end) = (columns(&up_to(mark.start)), columns(&up_to(mark.end)));
        let carets = "^".repeat(end.saturating_sub(indent).max(1));
        format!("{}\n{}{carets}", up_to(line.len()), " ".repeat(indent))
    }
}

fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n')
}

#[cfg(test)]
mod tests {
    use super::*;

    const SMALL: Extent = Extent { lines: 3, width: 80 };

    #[test]
    fn says_how_much_is_left_out() {
        let text = b"1\n2\n3\n4\n5\n6\n7\n";
        assert_eq!(SMALL.start(text), "1\n2\n3\n… 4 more lines");
        assert_eq!(SMALL.end(text), "… 4 earlier lines\n5\n6\n7");
        assert_eq!(SMALL.around(text, 8..9), "… 3 earlier lines\n4\n5\n^\n6\n… 1 more line");
    }

    #[test]
    fn carets_stand_under_the_mark() {
        assert_eq!(SMALL.around("가\t나 x".as_bytes(), 4..7), "가\\t나 x\n    ^^");
        assert_eq!(SMALL.around(b"", 0..0), "\n^");
        let long = "1 ".repeat(100) + "22";
        let shown = format!("…{}22\n{}^^", "1 ".repeat(30), " ".repeat(61));
        assert_eq!(SMALL.around(long.as_bytes(), 200..202), shown);
    }
}
