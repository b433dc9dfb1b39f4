//! Euler's totient: how many of `1..=n` are coprime to n, for one n or for all up to a limit.
//!
//! One n is factored by Pollard's rho alone. For thousands of products of two primes near 10⁹, work
//! from `factor::prime_powers`, which is five times as quick on those.
//!
//! - Also called: phi
//! - Cost: expected O(n^¼) for one n, under a millisecond; or O(n) for a table
//! - Verified by: tests only
//!
//! ```
//! use snippets::totient::{totient, totients_up_to};
//!
//! assert_eq!(totient(1_000_000_000_000), 400_000_000_000);
//! assert_eq!(totients_up_to(6), [0, 1, 1, 2, 2, 4, 2]);
//! ```

use super::{factoring::factors, linear_sieve::table};

/// φ(`n`), where `n` is not 0.
#[doc(alias("phi", "euler_phi"))]
#[track_caller]
pub fn totient(n: u64) -> u64 {
    let mut primes = factors(n, |_| None);
    primes.dedup();
    primes.into_iter().fold(n, |count, prime| count - count / prime)
}

/// φ of each number in `0..=limit`, with 0 for 0. `limit` is below 2³².
#[doc(alias = "calculatePhi")]
#[track_caller]
pub fn totients_up_to(limit: usize) -> Vec<usize> {
    table(limit, |of_rest, prime, is_repeat| of_rest * (prime - usize::from(!is_repeat)))
}
