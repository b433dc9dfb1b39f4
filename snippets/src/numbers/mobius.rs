//! The Möbius function, for one n or for all up to a limit.
//!
//! μ(n) is 0 if a square above 1 divides n, and else -1 to the power of its count of prime factors.
//!
//! - Also called: Moebius, mu, square-free
//! - Cost: one factorisation; or O(n log log n) for a table
//! - Verified by: tests only
//!
//! ```
//! use snippets::mobius::{mobius, mobius_up_to};
//!
//! assert_eq!((mobius(30), mobius(12)), (-1, 0));
//! assert_eq!(mobius_up_to(6), [0, 1, -1, -1, 0, -1, 1]);
//! ```

use super::{factor::prime_powers, sieve::Sieve};

/// μ(`n`), where `n` is not 0.
#[track_caller]
pub fn mobius(n: u64) -> i64 {
    prime_powers(n).into_iter().map(|(_, exponent)| if exponent == 1 { -1 } else { 0 }).product()
}

/// μ of each number in `0..=limit`, with 0 for 0. `limit` is below 2³².
#[track_caller]
pub fn mobius_up_to(limit: usize) -> Vec<i64> {
    Sieve::new(limit).table(|of_rest: i64, _, is_repeat| if is_repeat { 0 } else { -of_rest })
}
