//! Tokens that know their spacing and where they came from.

use super::lexer::{Kind, lex};
use crate::error::{Place, Result};
use std::rc::Rc;

/// One of a program's crates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CrateId(pub usize);

impl CrateId {
    pub const SOLUTION: Self = Self(0);

    pub fn is_library(self) -> bool {
        self != Self::SOLUTION
    }
}

#[derive(Clone)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    /// The white space and comments that lead to it.
    pub before: String,
    /// The comment that ends its line.
    pub after: String,
    pub place: Place,
    pub krate: CrateId,
}

/// Shared, since each stage keeps nearly all that the one before it made.
pub type Tokens = Vec<Rc<Token>>;

/// The tokens of `text`, which starts at `place`, and an empty one that holds the final spacing.
pub fn tokenize(text: &str, mut place: Place, krate: CrateId) -> Result<Tokens> {
    let pieces = lex(text).map_err(|(offset, cause)| {
        place.advance(&text[..offset]);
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
        place.advance(piece);
    }
    Ok(tokens)
}

/// Tokens for `text` that count as standing where `model` does.
pub fn fragment(text: &str, model: &Token) -> Result<Tokens> {
    let mut tokens = tokenize(text, model.place.clone(), model.krate)?;
    tokens.pop();
    tokens.iter_mut().for_each(|token| Rc::make_mut(token).place = model.place.clone());
    Ok(tokens)
}
