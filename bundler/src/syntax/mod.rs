//! Rust source as data. Nothing here touches a file or a process.
//!
//! Text becomes `token`s in a `Code`, which `Edits` change. `grammar` and `attributes` read it, an
//! `Outline` lists its items, and `Names` says which of them a path may mean.

mod attached;
mod attributes;
mod code;
mod edits;
mod grammar;
mod lexer;
mod macros;
mod names;
mod outline;
mod position;
mod removal;
mod source;
mod token;

pub use attributes::Attribute;
pub use code::Code;
pub use edits::Edits;
pub use grammar::ItemKind;
pub use lexer::{Kind, is_word_char, lex};
pub use macros::{Macros, is_std_macro};
pub use names::{Names, Resolution, Target};
pub use outline::{Item, ItemId, Outline, Scope};
pub use position::{Pos, Span};
pub use source::Place;
pub use token::{CrateId, Tokens, fragment};
