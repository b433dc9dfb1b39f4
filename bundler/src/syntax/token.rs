//! Tokens that know their spacing and where they came from.

use super::lexer::{Kind, lex};
use super::source::{Place, Source};
use crate::error::Result;
use std::rc::Rc;

/// One of a program's crates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CrateId(pub u32);

impl CrateId {
    pub const SOLUTION: Self = Self(0);

    pub fn is_library(self) -> bool {
        self != Self::SOLUTION
    }
}

/// Small, and with no text of its own, since a library has some 200,000, which each stage copies.
#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub krate: CrateId,
    source: Rc<Source>,
    /// Where `before`, `text` and `after` start in the source, and where `after` ends.
    cuts: [u32; 4],
}

pub type Tokens = Vec<Token>;

impl Token {
    /// The white space and comments that lead to it.
    pub fn before(&self) -> &str {
        self.part(0)
    }

    pub fn text(&self) -> &str {
        self.part(1)
    }

    /// Quicker than to compare `text`, since the length alone tells most tokens apart.
    #[inline]
    pub fn reads(&self, text: &str) -> bool {
        (self.cuts[2] - self.cuts[1]) as usize == text.len() && self.text() == text
    }

    /// The comment that ends its line.
    pub fn after(&self) -> &str {
        self.part(2)
    }

    fn part(&self, index: usize) -> &str {
        &self.source.text[self.cuts[index] as usize..self.cuts[index + 1] as usize]
    }

    pub fn place(&self) -> Place {
        self.source.place(self.cuts[1] as usize)
    }

    pub fn with_before(&self, before: &str) -> Self {
        self.respelt(before, self.text(), self.after())
    }

    pub fn with_text(&self, text: &str) -> Self {
        self.respelt(self.before(), text, self.after())
    }

    pub fn with_after(&self, after: &str) -> Self {
        self.respelt(self.before(), self.text(), after)
    }

    fn respelt(&self, before: &str, text: &str, after: &str) -> Self {
        let whole = [before, text, after].concat();
        let cuts = [0, before.len(), before.len() + text.len(), whole.len()].map(|cut| cut as u32);
        Self { source: Source::written_at(whole, self.place()), cuts, ..*self }
    }
}

/// The tokens of `source`, and an empty one that holds the final spacing.
pub fn tokenize(source: &Rc<Source>, krate: CrateId) -> Result<Tokens> {
    let pieces = lex(&source.text).map_err(|(offset, cause)| source.place(offset).error(cause))?;
    let mut tokens = Tokens::with_capacity(pieces.len());
    // Where the spacing starts that no token has yet, and where the next piece does.
    let (mut spacing, mut start) = (0, 0);
    for (kind, piece) in pieces.into_iter().chain([(Kind::Punct, "")]) {
        let end = start + piece.len();
        if kind != Kind::Trivia {
            let cuts = [spacing, start, end, end].map(|cut| cut as u32);
            tokens.push(Token { kind, krate, source: source.clone(), cuts });
            spacing = end;
        } else if piece.starts_with("#!") {
            spacing = end;
        } else if piece.starts_with("//")
            && !source.text[spacing..start].contains('\n')
            && let Some(last) = tokens.last_mut()
        {
            (last.cuts[3], spacing) = (end as u32, end);
        }
        start = end;
    }
    Ok(tokens)
}

/// Tokens for `text` that count as standing where `model` does.
pub fn fragment(text: &str, model: &Token) -> Result<Tokens> {
    let mut tokens = tokenize(&Source::written_at(text.into(), model.place()), model.krate)?;
    tokens.pop();
    Ok(tokens)
}
