//! A run of tokens whose brackets match.

use super::lexer::Kind;
use super::position::{Pos, Span};
use super::source::{Place, Source};
use super::token::{CrateId, Token, Tokens, tokenize};
use crate::error::Result;
use std::collections::BTreeSet;
use std::path::Path;

pub const MAX_NESTING: usize = 256;

/// Balanced tokens, and then an empty one that holds the final spacing.
#[derive(Clone)]
pub struct Code {
    tokens: Tokens,
    partners: Vec<Pos>,
    /// The opening bracket round each token, or else `Pos::NOWHERE`.
    parents: Vec<Pos>,
}

impl std::ops::Index<Pos> for Code {
    type Output = Token;

    fn index(&self, at: Pos) -> &Token {
        &self.tokens[at.index()]
    }
}

impl Code {
    /// `text` is the whole of `file`.
    pub fn parse(text: String, file: &Path, krate: CrateId) -> Result<Self> {
        Self::new(tokenize(&Source::of_file(text, file), krate)?)
    }

    pub fn new(tokens: Tokens) -> Result<Self> {
        let all = Pos::FIRST.to(Pos::FIRST + tokens.len());
        let mut partners = Vec::from_iter(all.iter());
        let mut parents = Vec::with_capacity(tokens.len());
        let mut open: Vec<(Pos, &Token)> = Vec::new();
        for (at, token) in all.iter().zip(&tokens) {
            if token.kind == Kind::Close {
                let pair = open.pop().filter(|(_, opener)| is_pair(opener.text(), token.text()));
                let stray =
                    || token.place().error(format!("this `{}` matches nothing", token.text()));
                partners.swap(pair.ok_or_else(stray)?.0.index(), at.index());
            }
            parents.push(open.last().map_or(Pos::NOWHERE, |&(parent, _)| parent));
            if token.kind == Kind::Open {
                open.push((at, token));
            }
            if open.len() > MAX_NESTING {
                return Err(token.place().error(format!("brackets nest over {MAX_NESTING} deep")));
            }
        }
        if let Some((_, token)) = open.last() {
            return Err(token.place().error(format!("this `{}` never closes", token.text())));
        }
        Ok(Self { tokens, partners, parents })
    }

    pub fn tokens(&self) -> &Tokens {
        &self.tokens
    }

    /// Whether one of its tokens came from `place`.
    pub fn has_place(&self, place: &Place) -> bool {
        self.tokens.iter().any(|token| token.place() == *place)
    }

    pub fn into_tokens(self) -> Tokens {
        self.tokens
    }

    /// The position of the final, empty token.
    pub fn end(&self) -> Pos {
        Pos::FIRST + self.tokens.len() - 1
    }

    /// Every position before the end.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        Pos::FIRST.to(self.end()).iter()
    }

    /// The position of every identifier and keyword.
    pub fn words(&self) -> impl Iterator<Item = Pos> {
        self.positions().filter(|&at| self[at].kind == Kind::Word)
    }

    /// The crates that some token came from.
    pub fn crates(&self) -> BTreeSet<CrateId> {
        self.tokens.chunk_by(|a, b| a.krate == b.krate).map(|run| run[0].krate).collect()
    }

    /// Empty outside the code.
    pub fn text(&self, at: Pos) -> &str {
        self.tokens.get(at.index()).map_or("", Token::text)
    }

    /// An identifier as the compiler sees it.
    pub fn name(&self, at: Pos) -> &str {
        self.text(at).strip_prefix("r#").unwrap_or(self.text(at))
    }

    /// A string literal's text, with its escapes as they are.
    pub fn unquoted(&self, at: Pos) -> &str {
        self.text(at).trim_start_matches('r').trim_matches(['"', '#'])
    }

    pub fn is(&self, at: Pos, kind: Kind) -> bool {
        self.tokens.get(at.index()).is_some_and(|token| token.kind == kind)
    }

    /// If the tokens from `at` are those of `pattern`, the position of the last of them.
    #[inline(always)]
    pub fn last_of(&self, at: Pos, pattern: &[&str]) -> Option<Pos> {
        self.reads(at, pattern).then(|| at + pattern.len() - 1)
    }

    #[inline(always)]
    pub fn reads(&self, at: Pos, pattern: &[&str]) -> bool {
        let token = |offset: usize| self.tokens.get((at + offset).index());
        pattern
            .iter()
            .enumerate()
            .all(|(offset, text)| token(offset).is_some_and(|it| it.reads(text)))
    }

    /// Whether the tokens just before `at` are those of `pattern`.
    pub fn follows(&self, at: Pos, pattern: &[&str]) -> bool {
        self.reads(at - pattern.len(), pattern)
    }

    /// A bracket's other half; any other token is its own.
    pub fn partner(&self, at: Pos) -> Pos {
        self.partners.get(at.index()).copied().unwrap_or(at)
    }

    /// The position after the token or the whole group at `at`.
    pub fn skip(&self, at: Pos) -> Pos {
        self.partner(at).max(at) + 1
    }

    pub fn inside(&self, open: Pos) -> Span {
        (open + 1).to(self.partner(open))
    }

    /// The opening brackets round `at`, from the nearest.
    pub fn groups_round(&self, at: Pos) -> impl Iterator<Item = Pos> {
        let parent = |at: &Pos| Some(self.parents[at.index()]).filter(|&open| open != Pos::NOWHERE);
        std::iter::successors(parent(&at), parent)
    }

    /// The tokens and groups from `at` to the end of the group that holds it.
    pub fn siblings(&self, at: Pos) -> impl Iterator<Item = Pos> {
        let all = std::iter::successors(Some(at), |&at| Some(self.skip(at)));
        all.take_while(|&at| at < self.end() && !self.is(at, Kind::Close))
    }

    /// The position after the first sibling from `at` that `is_last` accepts, or after them all.
    pub fn end_of_first(&self, at: Pos, is_last: impl FnMut(Pos) -> bool) -> Pos {
        let mut end = at;
        self.siblings(at).inspect(|&at| end = self.skip(at)).any(is_last);
        end
    }

    /// The parts of the group at `open`, between its commas.
    pub fn list(&self, open: Pos) -> impl Iterator<Item = Span> {
        let is_start = move |&at: &Pos| at == open + 1 || self.text(at - 1) == ",";
        self.siblings(open + 1).filter(is_start).map(move |start| {
            let comma = self.siblings(start).find(|&at| self.text(at) == ",");
            start.to(comma.unwrap_or(self.partner(open)))
        })
    }

    /// The tokens of `span` on one line, without comments.
    pub fn joined(&self, span: Span) -> String {
        let space = |at: Pos| if self[at].before().is_empty() { "" } else { " " };
        let text: String = span.iter().flat_map(|at| [space(at), self.text(at)]).collect();
        text.trim_start().to_owned()
    }

    /// The source, and the byte offset of each token in it.
    pub fn render(&self) -> (String, Vec<usize>) {
        let (mut text, mut offsets) = (String::new(), Vec::new());
        for token in &self.tokens {
            text += token.before();
            offsets.push(text.len());
            text.extend([token.text(), token.after()]);
        }
        (text, offsets)
    }
}

fn is_pair(open: &str, close: &str) -> bool {
    matches!((open, close), ("(", ")") | ("[", "]") | ("{", "}"))
}

#[cfg(test)]
impl Code {
    /// `text` as a library's.
    pub fn sample(text: &str) -> Self {
        Self::parse(text.into(), Path::new("sample.rs"), CrateId(1)).unwrap()
    }

    /// The first token that reads `text`.
    pub fn find(&self, text: &str) -> Pos {
        self.positions().find(|&at| self.text(at) == text).unwrap()
    }
}
