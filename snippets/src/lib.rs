//! Competitive-programming snippets: one idea a file, on std alone.
//!
//! Indices start at 0 and ranges are half-open. A broken precondition panics with a message that
//! names it. A snippet reaches the others through `super::`, so it works wherever it is pasted.

#![warn(missing_docs)]

pub mod bfs;
pub mod binomial;
pub mod bitset;
pub mod checker;
pub mod convolution;
pub mod dsu;
pub mod factor;
pub mod fenwick;
pub mod floor_sum;
pub mod gcd;
pub mod lazy_segtree;
pub mod modint;
pub mod pow_mod;
pub mod queue;
pub mod random;
pub mod range_min;
pub mod scanner;
pub mod segtree;
pub mod sieve;
pub mod suffix_array;
pub mod writer;
pub mod z_array;
