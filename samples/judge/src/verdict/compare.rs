//! Compares an output with its answer, a token at a time. The lines of both end in LF.

use super::{lookalikes, tolerance};
use crate::text::{printable, trim_end};
use crate::workspace::{Comparison, Tolerance};
use std::ops::Range;

/// How many bytes of a long token are shown before the first that differs.
const LEAD: usize = 40;
const NOT_FOR_INTEGERS: &str =
    "the tolerance is not for two integers; print a real number with its decimals";

/// The bytes of an output and of its answer that are at odds. An empty range is where something is
/// missing.
pub type Marks = (Range<usize>, Range<usize>);

#[derive(Clone, Copy)]
pub struct Rules {
    pub comparison: Comparison,
    pub tolerance: Option<Tolerance>,
}

impl Rules {
    /// Where two texts first differ, in words and in bytes.
    pub fn difference(self, output: &[u8], answer: &[u8]) -> Option<(String, Marks)> {
        if self.tolerance.is_none() && output == answer {
            return None;
        }
        let (found, expected) = self.first_mismatch(output, answer)?;
        let (description, marks) = self.describe(found, expected);
        let by_tokens = Self { comparison: Comparison::Tokens, ..self };
        let kinds = match by_tokens.first_mismatch(output, answer) {
            None => Some("spacing"),
            Some(_) => lookalikes::only_differences(output, answer),
        };
        let are_integers = [found, expected].iter().all(|it| tolerance::is_integer(it.word()));
        let hint = (kinds.map(|kinds| format!("the two differ only in {kinds}")))
            .or_else(|| lookalikes::code_points(found.word(), expected.word()))
            .or_else(|| {
                (self.tolerance.is_some() && are_integers).then(|| NOT_FOR_INTEGERS.into())
            });
        Some((hint.into_iter().fold(description, |text, hint| text + "\n" + &hint), marks))
    }

    fn first_mismatch<'a>(
        self,
        output: &'a [u8],
        answer: &'a [u8],
    ) -> Option<(Token<'a>, Token<'a>)> {
        let by_lines = self.comparison == Comparison::Lines;
        tokens(output, by_lines)
            .zip(tokens(answer, by_lines))
            .take_while(|(found, expected)| !(found.is_end() && expected.is_end()))
            .find(|(found, expected)| {
                !self.accepts(found.word(), expected.word())
                    || by_lines && found.is_word() && found.gap() != expected.gap()
            })
    }

    fn accepts(self, found: &[u8], expected: &[u8]) -> bool {
        if self.tolerance.is_some() && is_nan(found) {
            return false;
        }
        let lower = |word| std::str::from_utf8(word).ok().map(str::to_lowercase);
        found == expected
            || self.tolerance.and_then(|it| tolerance::accepts(it, found, expected)) == Some(true)
            || self.comparison == Comparison::TokensAnyCase
                && lower(found).is_some_and(|found| Some(found) == lower(expected))
    }

    fn describe(self, found: Token, expected: Token) -> (String, Marks) {
        // Beside the end of one text, it is the other's next word that tells.
        let [found, expected] = match found.is_end() || expected.is_end() {
            true => [found, expected].map(|it| Token::after(it.text, it.gap_start, false)),
            false => [found, expected],
        };
        let place = match self.comparison {
            _ if !found.is_end() => found.place(),
            Comparison::Lines => expected.place(),
            _ => found.line(),
        };
        let [found, expected] = match self.accepts(found.word(), expected.word()) {
            true => [found, expected].map(|token| token.shown_from(token.gap_start)),
            false => contrast(found, expected),
        };
        let description =
            match found.words == expected.words && found.words.to_lowercase().contains("nan") {
                true => format!("{place}: found {}, and NaN never passes", found.words),
                false => format!("{place}: expected {}, found {}", expected.words, found.words),
            };
        (description, (found.bytes, expected.bytes))
    }
}

fn is_nan(word: &[u8]) -> bool {
    std::str::from_utf8(word)
        .is_ok_and(|word| word.len() <= 4 && word.parse().is_ok_and(f64::is_nan))
}

/// A word of `text` with the blanks before it. Where lines count, a line feed is a word too. Past
/// the last, the word is empty.
#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a [u8],
    gap_start: usize,
    start: usize,
    end: usize,
}

/// One side of a difference: what to call it, and where it is.
struct Piece {
    words: String,
    bytes: Range<usize>,
}

/// Never ends.
fn tokens(text: &[u8], by_lines: bool) -> impl Iterator<Item = Token<'_>> {
    let first = Token::after(trim_end(text, b" \t\r\n"), 0, by_lines);
    std::iter::successors(Some(first), move |it| Some(Token::after(it.text, it.end, by_lines)))
}

impl<'a> Token<'a> {
    fn after(text: &'a [u8], gap_start: usize, by_lines: bool) -> Self {
        let is_blank = |byte: &&u8| matches!(byte, b' ' | b'\t' | b'\r' | b'\n');
        let is_gap = |byte: &&u8| is_blank(byte) && !(by_lines && **byte == b'\n');
        let start = gap_start + text[gap_start..].iter().take_while(is_gap).count();
        let length = match &text[start..] {
            [b'\n', ..] => 1,
            rest => rest.iter().take_while(|byte| !is_blank(byte)).count(),
        };
        Self { text, gap_start, start, end: start + length }
    }

    fn word(self) -> &'a [u8] {
        &self.text[self.start..self.end]
    }

    fn gap(self) -> &'a [u8] {
        &self.text[self.gap_start..self.start]
    }

    fn is_end(self) -> bool {
        self.start == self.end
    }

    fn is_word(self) -> bool {
        !matches!(self.word(), b"" | b"\n")
    }

    fn line(self) -> String {
        format!("line {}", self.text[..self.start].split(|&byte| byte == b'\n').count())
    }

    fn place(self) -> String {
        let before =
            self.text[..self.start].rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        let words = tokens(before, false).take_while(|token| !token.is_end()).count();
        format!("{}, token {}", self.line(), 1 + words)
    }

    fn shown_from(self, from: usize) -> Piece {
        if !self.is_word() {
            let what = if self.is_end() { "the end of the output" } else { "the end of the line" };
            return Piece { words: what.into(), bytes: self.gap_start..self.gap_start };
        }
        let cut = if from > self.start { "…" } else { "" };
        let words = format!("`{cut}{}`", printable(&self.text[from..self.end]));
        Piece { words, bytes: from..self.end }
    }
}

/// Long words are shown from near their difference, and not from the middle of a character.
fn contrast(found: Token, expected: Token) -> [Piece; 2] {
    let shared = found.word().iter().zip(expected.word()).take_while(|(a, b)| a == b).count();
    let starts_a_character =
        |&at: &usize| found.word().get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
    let near = |distance| (1..=shared.saturating_sub(distance)).rfind(starts_a_character);
    [found, expected].map(|token| match near(LEAD).zip(near(0)) {
        Some((cut, mark)) => {
            Piece { bytes: token.start + mark..token.end, ..token.shown_from(token.start + cut) }
        }
        None => token.shown_from(token.start),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use snippets::random::Random;

    fn described(
        comparison: Comparison,
        bound: Option<f64>,
        output: &str,
        answer: &str,
    ) -> Option<String> {
        let tolerance = bound.map(|absolute| Tolerance { absolute, relative: 0.0 });
        let rules = Rules { comparison, tolerance };
        rules.difference(output.as_bytes(), answer.as_bytes()).map(|it| it.0)
    }

    #[test]
    fn agrees_with_plain_splitting() {
        let lines =
            |text: &str| Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n");
        let words = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        let mut random = Random::new(1);
        for _ in 0..30_000 {
            let [a, b] = [(); 2].map(|()| {
                let length = random.range(0..6);
                String::from_iter(
                    (0..length).map(|_| ['a', 'A', ' ', '\t', '\n'][random.range(0..5)]),
                )
            });
            for (comparison, same) in [
                (Comparison::Lines, lines(&a) == lines(&b)),
                (Comparison::Tokens, words(&a) == words(&b)),
                (Comparison::TokensAnyCase, words(&a).eq_ignore_ascii_case(&words(&b))),
            ] {
                assert_eq!(described(comparison, None, &a, &b).is_none(), same, "{a:?} {b:?}");
            }
        }
    }

    #[test]
    fn by_tokens_the_place_is_the_output_s() {
        let by_tokens =
            |output, answer| described(Comparison::Tokens, None, output, answer).unwrap();
        assert_eq!(by_tokens("1\n2 4", "1 2 3"), "line 2, token 2: expected `3`, found `4`");
        assert_eq!(
            by_tokens("1\n2\n", "1 2 3"),
            "line 2: expected `3`, found the end of the output"
        );
        assert_eq!(
            by_tokens("1 2", "1"),
            "line 1, token 2: expected the end of the output, found `2`"
        );
    }

    #[test]
    fn a_tolerance_is_for_numbers_alone() {
        let within = |output, answer| described(Comparison::Lines, Some(0.1), output, answer);
        assert_eq!(within("x 1.05 inf", "x 1 inf"), None);
        assert_eq!(within("y 1", "x 1").unwrap(), "line 1, token 1: expected `x`, found `y`");
        assert_eq!(
            within("NaN", "NaN").unwrap(),
            "line 1, token 1: found `NaN`, and NaN never passes"
        );
        assert!(within("inf", "1e308").is_some() && within("NaN", "1").is_some());
        assert!(within("1  2.01", "1 2").unwrap().ends_with("differ only in spacing"));
    }
}
