//! Rust source as tokens, for the little that the judge reads of it.

use bundler::support::syntax;
pub use bundler::support::syntax::Kind;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// From 1.
    pub line: usize,
    pub(super) follows_a_blank: bool,
}

/// All but blanks and plain comments; nothing, if `source` is not Rust.
pub fn of<'a>(source: &'a str) -> Vec<Token<'a>> {
    let all = syntax::tokens(source.trim_start_matches('\u{feff}')).unwrap_or_default();
    let mut end = 0;
    let spaced = |it: syntax::Token<'a>| {
        let follows_a_blank = std::mem::replace(&mut end, it.end()) < it.start;
        Token { kind: it.kind, text: it.text, line: it.line, follows_a_blank }
    };
    all.into_iter().map(spaced).collect()
}

pub fn starts_with(tokens: &[Token], texts: &[&str]) -> bool {
    tokens.iter().map(|token| token.text).take(texts.len()).eq(texts.iter().copied())
}

/// Where `texts` start, each time that they follow one another.
pub fn places<'a>(tokens: &'a [Token], texts: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
    (0..tokens.len()).filter(|&at| starts_with(&tokens[at..], texts))
}

/// What is inside the bracket that `tokens` start with, and what follows its match.
pub fn group<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let mut depth = 0;
    let end = tokens.iter().position(|token| {
        depth += nesting(token);
        depth <= 0
    });
    match end {
        Some(end @ 1..) => (&tokens[1..end], &tokens[end + 1..]),
        _ => (&[], &[]),
    }
}

/// The brackets that are still open at the end of `tokens`, the innermost first.
pub fn open_brackets<'a>(tokens: &'a [Token]) -> impl Iterator<Item = usize> + 'a {
    let mut closed = 0;
    (0..tokens.len()).rev().filter(move |&at| {
        let is_open = closed == 0 && tokens[at].kind == Kind::Open;
        closed = (closed - nesting(&tokens[at])).max(0);
        is_open
    })
}

/// The first of `texts` that is in no bracket, or else the end. As in types, `<` is a bracket.
pub fn find_outside(tokens: &[Token], texts: &[&str]) -> usize {
    let mut depth = 0;
    let found = tokens.iter().position(|token| {
        let is_it = depth == 0 && texts.contains(&token.text);
        depth += nesting(token) + i32::from(token.text == "<") - i32::from(token.text == ">");
        is_it
    });
    found.unwrap_or(tokens.len())
}

/// On one line.
pub fn spell(tokens: &[Token]) -> String {
    let spaced =
        |token: &Token| [if token.follows_a_blank { " " } else { "" }, token.text].concat();
    let text = String::from_iter(tokens.iter().map(spaced));
    text.trim().trim_end_matches(',').replace("< ", "<").replace(", >", ">")
}

fn nesting(token: &Token) -> i32 {
    i32::from(token.kind == Kind::Open) - i32::from(token.kind == Kind::Close)
}
