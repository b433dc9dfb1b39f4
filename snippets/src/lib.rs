//! Competitive-programming snippets: one idea a file, on std alone.
//!
//! Indices start at 0 and ranges are half-open. A broken precondition panics with a message that
//! names it. A snippet reaches the others through `super::`, so it works wherever it is pasted.

#![warn(missing_docs)]

pub mod bfs;
pub mod bitset;
pub mod checker;
pub mod queue;
pub mod random;
pub mod scanner;
pub mod writer;
