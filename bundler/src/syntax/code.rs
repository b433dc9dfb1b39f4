//! Source as tokens that know their brackets, their spacing and where they came from.

use crate::error::{Place, Result};
use crate::syntax::lexer::{Kind, lex};
use std::ops::Range;
use std::rc::Rc;

pub const MAX_NESTING: usize = 256;

/// The crate number of the solution. Libraries follow it.
pub const SOLUTION: usize = 0;

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    /// The white space and comments that lead to it.
    pub before: String,
    /// The comment that ends its line.
    pub after: String,
    pub place: Place,
    pub krate: usize,
}

/// Shared, since each stage keeps nearly all that the one before it made.
pub type Tokens = Vec<Rc<Token>>;

/// Balanced tokens, and then an empty one that holds the final spacing.
#[derive(Clone)]
pub struct Code {
    pub tokens: Tokens,
    partners: Vec<usize>,
    parents: Vec<Option<usize>>,
}

/// The tokens of `text`, which starts at `place`, and the empty one after them.
pub fn tokenize(text: &str, mut place: Place, krate: usize) -> Result<Tokens> {
    let advance = |place: &mut Place, text: &str| {
        for c in text.chars() {
            place.line += usize::from(c == '\n');
            place.column = if c == '\n' { 1 } else { place.column + 1 };
        }
    };
    let pieces = lex(text).map_err(|(offset, cause)| {
        advance(&mut place, &text[..offset]);
        place.error(cause)
    })?;
    let (mut tokens, mut before) = (Tokens::new(), String::new());
    for (kind, piece) in pieces.into_iter().chain([(Kind::Punct, "")]) {
        if kind != Kind::Trivia {
            let (text, before, after) = (piece.into(), std::mem::take(&mut before), String::new());
            tokens.push(Rc::new(Token { kind, text, before, after, place: place.clone(), krate }));
        } else if !piece.starts_with("#!") {
            before += piece;
            let ends_line = piece.starts_with("//") && !before.contains('\n');
            if let Some(last) = tokens.last_mut().filter(|_| ends_line) {
                Rc::make_mut(last).after = std::mem::take(&mut before);
            }
        }
        advance(&mut place, piece);
    }
    Ok(tokens)
}

impl Code {
    pub fn new(tokens: Tokens) -> Result<Self> {
        let (mut partners, mut parents) =
            (Vec::from_iter(0..tokens.len()), Vec::with_capacity(tokens.len()));
        let mut open: Vec<usize> = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            if token.kind == Kind::Close {
                let pairs =
                    |&start: &usize| "([{".find(&tokens[start].text) == ")]}".find(&token.text);
                let start = open.pop().filter(pairs);
                let stray = || token.place.error(format!("this `{}` matches nothing", token.text));
                partners.swap(start.ok_or_else(stray)?, at);
            }
            parents.push(open.last().copied());
            open.extend((token.kind == Kind::Open).then_some(at));
            if open.len() > MAX_NESTING {
                return Err(token.place.error(format!("brackets nest over {MAX_NESTING} deep")));
            }
        }
        match open.last().map(|&at| &tokens[at]) {
            Some(token) => Err(token.place.error(format!("this `{}` never closes", token.text))),
            None => Ok(Self { tokens, partners, parents }),
        }
    }

    /// The position of the final, empty token.
    pub fn end(&self) -> usize {
        self.tokens.len() - 1
    }

    /// Empty past the end.
    pub fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.text)
    }

    /// The text `steps` tokens before `at`; empty before the start.
    pub fn back(&self, at: usize, steps: usize) -> &str {
        self.text(at.wrapping_sub(steps))
    }

    /// An identifier as the compiler sees it.
    pub fn name(&self, at: usize) -> &str {
        self.text(at).trim_start_matches("r#")
    }

    /// A string literal's text, with its escapes as they are.
    pub fn unquoted(&self, at: usize) -> &str {
        self.text(at).trim_start_matches('r').trim_matches(['"', '#'])
    }

    pub fn is(&self, at: usize, kind: Kind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    /// Whether the tokens from `at` are those that spaces separate in `pattern`.
    pub fn reads(&self, at: usize, pattern: &str) -> bool {
        let mut texts = pattern.split(' ').enumerate();
        pattern.starts_with(self.text(at))
            && texts.all(|(offset, text)| self.text(at + offset) == text)
    }

    /// A bracket's other half; any other token is its own.
    pub fn partner(&self, at: usize) -> usize {
        self.partners.get(at).copied().unwrap_or(at)
    }

    /// The position after the token or the whole group at `at`.
    pub fn skip(&self, at: usize) -> usize {
        self.partner(at).max(at) + 1
    }

    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.partner(open)
    }

    /// The opening brackets round `at`, from the nearest.
    pub fn groups_round(&self, at: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.parents[at], |&open| self.parents[open])
    }

    /// The tokens and groups from `at` to the end of the group that holds it.
    pub fn siblings(&self, at: usize) -> impl Iterator<Item = usize> + '_ {
        let all = std::iter::successors(Some(at), |&at| Some(self.skip(at)));
        all.take_while(|&at| at < self.end() && !self.is(at, Kind::Close))
    }

    /// The parts of the group at `open`, between its commas.
    pub fn list(&self, open: usize) -> impl Iterator<Item = Range<usize>> {
        let starts =
            self.siblings(open + 1).filter(move |&at| at == open + 1 || self.back(at, 1) == ",");
        starts.map(move |start| {
            start
                ..self
                    .siblings(start)
                    .find(|&at| self.text(at) == ",")
                    .unwrap_or(self.partner(open))
        })
    }

    /// The tokens of `range` on one line, without comments.
    pub fn joined(&self, range: Range<usize>) -> String {
        let space = |token: &Token| if token.before.is_empty() { "" } else { " " };
        let text: String = self.tokens[range].iter().flat_map(|t| [space(t), &t.text]).collect();
        text.trim_start().to_owned()
    }

    /// The source, and the byte offset of each token in it.
    pub fn render(&self) -> (String, Vec<usize>) {
        let (mut text, mut offsets) = (String::new(), Vec::new());
        for token in &self.tokens {
            text += &token.before;
            offsets.push(text.len());
            text.extend([token.text.as_str(), &token.after]);
        }
        (text, offsets)
    }
}
