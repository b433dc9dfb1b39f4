//! Changes to code that keep the solution's line numbers and leave libraries tidy.

use super::code::Code;
use super::lexer::Kind;
use super::position::{Pos, Span};
use super::token::{Token, Tokens, fragment};
use crate::error::Result;
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Kept,
    /// By its entry in `texts`.
    Replaced,
    /// By its entry in `splices`.
    Spliced,
    /// It goes, and the comments above it pass to what follows.
    Lifted,
    Removed,
}

pub struct Edits<'a> {
    code: &'a Code,
    fates: Vec<Fate>,
    texts: HashMap<Pos, String>,
    splices: HashMap<Pos, Tokens>,
}

impl<'a> Edits<'a> {
    pub fn new(code: &'a Code) -> Self {
        let fates = vec![Fate::Kept; code.tokens().len()];
        Self { code, fates, texts: HashMap::new(), splices: HashMap::new() }
    }

    pub fn replace(&mut self, at: Pos, text: impl Into<String>) {
        if !self.is_gone(at) {
            self.fates[at.index()] = Fate::Replaced;
            self.texts.insert(at, text.into());
        }
    }

    pub fn prepend(&mut self, at: Pos, more: &str) {
        self.replace(at, format!("{more}{}", self.text(at)));
    }

    pub fn append(&mut self, at: Pos, more: &str) {
        self.replace(at, format!("{}{more}", self.text(at)));
    }

    fn text(&self, at: Pos) -> &str {
        self.texts.get(&at).map_or(self.code.text(at), String::as_str)
    }

    pub fn splice(&mut self, at: Pos, tokens: Tokens) {
        self.fates[at.index()] = Fate::Spliced;
        self.splices.insert(at, tokens);
    }

    /// Removes an item or the like, with the comments above it.
    pub fn remove(&mut self, span: Span) {
        self.fates[span.indices()].fill(Fate::Removed);
    }

    /// Removes an attribute or the like, without the comments above it.
    pub fn lift(&mut self, span: Span) {
        self.fates[span.indices()].fill(Fate::Lifted);
    }

    /// Takes away the brackets at `open` from round what is left of their contents, from `first`.
    pub fn unwrap(&mut self, open: Pos, first: Pos) {
        self.replace(open, self.text(first).to_owned());
        self.lift(first.alone());
        self.lift(self.code.partner(open).alone());
    }

    pub fn is_changed(&self, at: Pos) -> bool {
        self.fates[at.index()] != Fate::Kept
    }

    pub fn is_gone(&self, at: Pos) -> bool {
        matches!(self.fates[at.index()], Fate::Lifted | Fate::Removed)
    }

    pub fn apply(mut self) -> Result<Code> {
        let spliced: usize = self.splices.values().map(Vec::len).sum();
        let mut tokens = Tokens::with_capacity(self.fates.len() + spliced);
        // The spacing that led to the tokens now being left out.
        let mut gap: Option<String> = None;
        for (index, (token, fate)) in self.code.tokens().iter().zip(self.fates).enumerate() {
            let at = Pos::FIRST + index;
            let mut new = match fate {
                Fate::Kept if gap.is_none() => {
                    tokens.push(token.clone());
                    continue;
                }
                Fate::Kept => vec![token.with_before("")],
                Fate::Spliced => self.splices.remove(&at).unwrap(),
                Fate::Replaced => fragment(&self.texts[&at], token)?,
                Fate::Lifted | Fate::Removed => {
                    widen(&mut gap, token, fate == Fate::Lifted);
                    continue;
                }
            };
            let Some(first) = new.first_mut() else { continue };
            let spacing = gap.take().map(|gap| bridge(tokens.last(), &gap, token));
            let spacing = spacing.as_deref().unwrap_or(token.before());
            *first = first.with_before(&[spacing, first.before()].concat());
            let last = new.pop().unwrap().with_after(token.after());
            tokens.extend(new.into_iter().chain([last]));
        }
        Code::new(tokens)
    }
}

/// Adds to `gap` what must outlive the token `gone`: for the solution, that is every line end.
fn widen(gap: &mut Option<String>, gone: &Token, keeps_comments: bool) {
    let is_first = gap.is_none();
    let gap = gap.get_or_insert_default();
    if is_first {
        *gap +=
            if keeps_comments || !gone.krate.is_library() { gone.before() } else { space(gone) };
    }
    if !gone.krate.is_library() {
        let lines = if is_first { "" } else { gone.before() }.chars().chain(gone.text().chars());
        gap.extend(lines.filter(|&c| c == '\n'));
    }
}

/// The spacing between `last` and `next`, once what stood between them is gone.
fn bridge(last: Option<&Token>, gap: &str, next: &Token) -> String {
    let lines = |text: &str| text.matches('\n').count();
    let comments = next.before().trim_start();
    let spacing = if !next.krate.is_library() {
        let joined = format!("{gap}{}", next.before().trim_start_matches(' '));
        let lines: Vec<_> = joined.split('\n').collect();
        let (indent, above) = lines.split_last().unwrap();
        above.iter().flat_map(|line| [line.trim_end(), "\n"]).chain([*indent]).collect()
    } else if gap.trim().is_empty() && (next.kind == Kind::Close || lines(gap) < lines(space(next)))
    {
        let opens = last.is_none_or(|last| last.kind == Kind::Open) || next.kind == Kind::Close;
        let blank_lines = space(next).rfind('\n').filter(|_| opens).unwrap_or(0);
        next.before()[blank_lines..].to_owned()
    } else {
        format!("{gap}{comments}")
    };
    match last {
        Some(last) if !last.after().is_empty() && !spacing.starts_with('\n') => {
            format!("\n{spacing}")
        }
        _ if matches!(next.text(), "::" | ";" | ",") && next.krate.is_library() => comments.into(),
        Some(last) if spacing.is_empty() && last.kind == Kind::Word && next.kind == Kind::Word => {
            " ".to_owned()
        }
        _ => spacing,
    }
}

fn space(token: &Token) -> &str {
    &token.before()[..token.before().len() - token.before().trim_start().len()]
}
