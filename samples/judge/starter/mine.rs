//! Your own snippets, which are bundled, listed and pasted as the others are.
//!
//! Put `NAME.rs` beside this file, start it with a `//!` line that says what it does, and write
//! `pub mod NAME;` below. A solution then has it as `mine::NAME`. It may use `snippets::…`.
