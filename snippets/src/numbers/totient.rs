//! Euler's totient: how many of `1..=n` are coprime to n, for one n or for all up to a limit.
//!
//! - Also called: phi
//! - Cost: one factorisation; or O(n log log n) for a table
//! - Verified by: tests only
//!
//! ```
//! use snippets::totient::{totient, totients_up_to};
//!
//! assert_eq!(totient(1_000_000_000_000), 400_000_000_000);
//! assert_eq!(totients_up_to(6), [0, 1, 1, 2, 2, 4, 2]);
//! ```

use super::{factor::prime_powers, sieve::Sieve};

/// φ(`n`), where `n` is not 0.
#[track_caller]
pub fn totient(n: u64) -> u64 {
    prime_powers(n).into_iter().fold(n, |count, (prime, _)| count - count / prime)
}

/// φ of each number in `0..=limit`, with 0 for 0. `limit` is below 2³².
#[track_caller]
pub fn totients_up_to(limit: usize) -> Vec<usize> {
    Sieve::new(limit).table(|of_rest, prime, is_repeat| of_rest * (prime - usize::from(!is_repeat)))
}
