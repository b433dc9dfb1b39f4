//! Compares an output with its answer, ignoring only blanks at the ends of lines and of the text.

use crate::text::{printable, trim_end};
use crate::workspace::settings::Tolerance;

/// Where two texts, whose lines end in LF, first differ.
pub fn difference(output: &[u8], answer: &[u8], tolerance: Option<Tolerance>) -> Option<String> {
    if tolerance.is_none() && output == answer {
        return None;
    }
    let (line, found, expected) = mismatch(lines(output), lines(answer), |found, expected| {
        token_difference(found, expected, tolerance).is_none()
    })?;
    Some(match found.zip(expected) {
        Some((found, expected)) => {
            format!("line {line}, {}", token_difference(found, expected, tolerance)?)
        }
        None => format!("line {line}: {}", contrast(found, expected, "the end of the output")),
    })
}

fn token_difference(found: &[u8], expected: &[u8], tolerance: Option<Tolerance>) -> Option<String> {
    let (token, found, expected) = mismatch(tokens(found), tokens(expected), |found, expected| {
        tolerance.map_or(found == expected, |tolerance| tolerance.accepts(found, expected))
    })?;
    let contrast = contrast(found, expected, "the end of the line");
    Some(match found.zip(expected) {
        Some((found, expected)) if found == expected => {
            format!("token {token}: found `{}`, and NaN never passes", printable(found))
        }
        Some((found, expected)) if found.trim_ascii() == expected.trim_ascii() => {
            format!("token {token}: {contrast} (the blanks differ)")
        }
        _ => format!("token {token}: {contrast}"),
    })
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = trim_end(text, b" \t\r\n").split_inclusive(|&byte| byte == b'\n');
    lines.map(|line| trim_end(line, b" \t\r\n"))
}

/// Each token with the blanks before it.
fn tokens(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.chunk_by(|a, b| is_blank(a) || !is_blank(b))
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// The first place, counted from 1, where the pieces do not agree or one side has run out.
fn mismatch<T: Copy>(
    mut found: impl Iterator<Item = T>,
    mut expected: impl Iterator<Item = T>,
    agree: impl Fn(T, T) -> bool,
) -> Option<(usize, Option<T>, Option<T>)> {
    (1..)
        .map(|place| (place, found.next(), expected.next()))
        .take_while(|(_, found, expected)| found.is_some() || expected.is_some())
        .find(|&(_, found, expected)| !found.zip(expected).is_some_and(|(a, b)| agree(a, b)))
}

fn contrast(found: Option<&[u8]>, expected: Option<&[u8]>, end: &str) -> String {
    let (a, b) = (found.unwrap_or_default(), expected.unwrap_or_default());
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    // A long token is shown from near the difference, and not from the middle of a character.
    let cut = (1..shared.saturating_sub(40)).rfind(|&at| a[at] & 0xc0 != 0x80);
    let blanks_differ = a.trim_ascii() == b.trim_ascii();
    let show = |piece: Option<&[u8]>| match (piece, cut) {
        (None, _) => end.to_owned(),
        (Some([]), _) => "an empty line".into(),
        (Some(piece), Some(cut)) => format!("`…{}`", printable(&piece[cut..])),
        (Some(piece), None) if blanks_differ => format!("`{}`", printable(piece)),
        (Some(piece), None) => format!("`{}`", printable(split_blanks(piece).1)),
    };
    format!("expected {}, found {}", show(expected), show(found))
}

fn split_blanks(token: &[u8]) -> (&[u8], &[u8]) {
    token.split_at(token.iter().take_while(|byte| is_blank(byte)).count())
}

impl Tolerance {
    fn accepts(self, found: &[u8], expected: &[u8]) -> bool {
        let number = |token| std::str::from_utf8(split_blanks(token).1).ok()?.parse::<f64>().ok();
        match number(found).zip(number(expected)) {
            Some((a, b)) if a.is_finite() && b.is_finite() => {
                // Decimals that differ by exactly the bound may differ by a little more in binary.
                let rounding = f64::EPSILON * b.abs();
                let bound = self.absolute.max(self.relative * b.abs()) + rounding;
                (a - b).abs() <= bound && split_blanks(found).0 == split_blanks(expected).0
            }
            Some((a, _)) if a.is_nan() => false,
            _ => found == expected,
        }
    }
}
