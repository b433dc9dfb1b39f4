//! Turns a Rust solution and its libraries into one file for an online judge.

#[doc(hidden)]
pub mod json;
