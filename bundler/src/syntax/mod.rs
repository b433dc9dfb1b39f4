//! Rust source as data: tokens, edits, items and names. Nothing here touches a file or a process.

pub mod attached;
pub mod code;
pub mod edits;
pub mod grammar;
pub mod lexer;
pub mod names;
pub mod outline;
