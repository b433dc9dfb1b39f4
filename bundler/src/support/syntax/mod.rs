//! Rust source as tokens, brackets and items. It takes any text whose brackets match, and leaves
//! the rest of the grammar to rustc.

mod items;
mod lexer;
mod tree;

pub use items::{Item, ItemId, ItemKind, ROOT};
pub use lexer::{Fault, Kind, Token, is_word_char, line_ends, shebang_len, tokens};
pub use tree::{At, Span, Tree};
