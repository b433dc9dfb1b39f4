//! Tokens with their brackets matched, and the questions that can be asked of one.

use super::{Fault, Item, ItemId, Kind, Token, tokens};
use std::iter::successors;
use std::ops::Range;

const MAX_DEPTH: usize = 256;

/// The index of a token.
pub type At = usize;
pub type Span = Range<At>;

pub struct Tree<'a> {
    pub source: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// In the order of the source, after the module that is all of it.
    pub items: Vec<Item<'a>>,
    /// For each token, the innermost item that holds it.
    pub owners: Vec<ItemId>,
    /// For each token, how far on the bracket is that closes it, if it opens one. These two are
    /// narrow, since fresh memory costs as much time as parsing does.
    to_close: Vec<u32>,
    /// For each token, how far back the bracket is that it stands in, if there is one.
    to_open: Vec<u32>,
}

impl<'a> Tree<'a> {
    pub fn parse(source: &'a str) -> Result<Self, Fault> {
        let tokens = tokens(source)?;
        let (mut to_close, mut to_open) = (vec![0; tokens.len()], vec![0; tokens.len()]);
        let mut unclosed = Vec::<At>::new();
        for (at, token) in tokens.iter().enumerate() {
            to_open[at] = unclosed.last().map_or(0, |open| (at - open) as u32);
            if token.kind == Kind::Open && unclosed.len() == MAX_DEPTH {
                return Err((token.start, "brackets nest over 256 deep"));
            } else if token.kind == Kind::Open {
                unclosed.push(at);
            } else if token.kind == Kind::Close {
                let pair = |&open: &At| (tokens[open].text, token.text);
                let fits = |open: &At| matches!(pair(open), ("(", ")") | ("[", "]") | ("{", "}"));
                let open = unclosed.pop().filter(fits);
                to_close[open.ok_or((token.start, "this bracket matches nothing"))?] = to_open[at];
            }
        }
        if let Some(&open) = unclosed.last() {
            return Err((tokens[open].start, "this bracket never closes"));
        }
        Ok(Self { source, tokens, items: vec![], owners: vec![], to_close, to_open }.with_items())
    }

    /// From 1.
    pub fn line(&self, at: At) -> usize {
        self.tokens[at].line as usize
    }

    /// Empty past either end.
    pub fn text(&self, at: At) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: At) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    /// A word without its `r#`.
    pub fn name(&self, at: At) -> &'a str {
        self.text(at).strip_prefix("r#").unwrap_or(self.text(at))
    }

    pub fn is(&self, at: At, kind: Kind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    pub fn reads(&self, at: At, texts: &[&str]) -> bool {
        texts.iter().enumerate().all(|(step, text)| self.text(at.wrapping_add(step)) == *text)
    }

    pub fn all(&self) -> Span {
        0..self.tokens.len()
    }

    /// The token after `at`, or after the group that it opens.
    pub fn skip(&self, at: At) -> At {
        at + self.to_close.get(at).map_or(0, |&distance| distance as usize) + 1
    }

    pub fn inside(&self, open: At) -> Span {
        open + 1..self.skip(open) - 1
    }

    /// The tokens of `span` but for the insides and ends of its groups.
    pub fn siblings(&self, span: Span) -> impl Iterator<Item = At> {
        successors(Some(span.start), |&at| Some(self.skip(at))).take_while(move |&at| at < span.end)
    }

    /// What commas part in the group at `open`.
    pub fn list(&self, open: At) -> Vec<Span> {
        let Span { mut start, end } = self.inside(open);
        let ends = self.siblings(start..end).filter(|&at| self.text(at) == ",").chain([end]);
        let parts = ends.map(|end| std::mem::replace(&mut start, end + 1)..end);
        parts.filter(|part| !part.is_empty()).collect()
    }

    pub fn bytes(&self, span: Span) -> Range<usize> {
        self.tokens[span.start].start..self.tokens[span.end - 1].end()
    }

    /// As it is written, comments included.
    pub fn spelling(&self, span: Span) -> &'a str {
        &self.source[self.bytes(span)]
    }

    /// The brackets that are open at `at`, the innermost first.
    pub fn groups_round(&self, at: At) -> impl Iterator<Item = At> {
        let outer = |&at: &At| Some(at - self.to_open[at] as usize).filter(|&open| open < at);
        successors(outer(&at), outer)
    }

    /// Whether `at` is the name in `name!(…)`.
    pub fn is_call(&self, at: At) -> bool {
        self.text(at.wrapping_add(1)) == "!"
            && self.is(at, Kind::Word)
            && self.is(at + 2, Kind::Open)
            && !matches!(
                self.text(at),
                "break" | "if" | "in" | "match" | "mut" | "return" | "while"
            )
    }

    /// The names of the macros that are given `at`.
    pub fn callees(&self, at: At) -> impl Iterator<Item = At> {
        self.groups_round(at).map(|open| open.wrapping_sub(2)).filter(|&name| self.is_call(name))
    }

    /// The name of the outermost macro whose definition holds `at`.
    pub fn definition_round(&self, at: At) -> Option<At> {
        let defines = |&open: &At| self.reads(open.wrapping_sub(3), &["macro_rules", "!"]);
        self.groups_round(at).filter(defines).last().map(|open| open - 1)
    }

    /// Whether a macro may tell `at` from other tokens: it is in a call, or in a rule's pattern.
    pub fn is_matched(&self, at: At) -> bool {
        let is_pattern = |open| self.text(self.skip(open)) == "=>";
        self.callees(at).next().is_some()
            || self.in_macro(at) && self.groups_round(at).any(is_pattern)
    }

    pub fn in_macro(&self, at: At) -> bool {
        self.callees(at).next().or(self.definition_round(at)).is_some()
    }

    /// The segments of the path that starts at `at`, if one does and no macro's variable is first.
    pub fn path_at(&self, at: At) -> Vec<At> {
        let is_variable = self.before(at) == "$" && self.text(at) != "crate";
        let starts = self.is(at, Kind::Word) && !matches!(self.before(at), "." | "::");
        if starts && !is_variable { self.segments(at) } else { Vec::new() }
    }

    /// The word at `at` and those that `::` joins to it.
    pub fn segments(&self, at: At) -> Vec<At> {
        (at..=self.last_segment(at)).step_by(2).collect()
    }

    pub fn last_segment(&self, mut at: At) -> At {
        while self.text(at + 1) == "::" && self.is(at + 2, Kind::Word) {
            at += 2;
        }
        at
    }

    /// The end of the doc comment or the attribute at `at`, if it is an outer one.
    pub fn attribute_end(&self, at: At) -> Option<At> {
        let is_doc = self.is(at, Kind::Doc) && !self.text(at)[2..].starts_with('!');
        is_doc.then_some(at + 1).or(self.reads(at, &["#", "["]).then(|| self.skip(at + 1)))
    }

    /// The attributes of item `id` that are called `name`.
    pub fn attributes(&self, id: ItemId, name: &str) -> impl Iterator<Item = Span> {
        let head = self.siblings(self[id].span.start..self[id].keyword);
        head.filter(move |&at| self.reads(at, &["#", "[", name])).map(|at| at..self.skip(at + 1))
    }
}
