//! The Möbius function, for one n or for all up to a limit.
//!
//! μ(n) is 0 if a square above 1 divides n, and else -1 to the power of its count of prime factors.
//!
//! One n is factored by Pollard's rho alone. For thousands of products of two primes near 10⁹, work
//! from `factor::prime_powers`, which is five times as quick on those.
//!
//! - Also called: Moebius, mu, square-free
//! - Cost: expected O(n^¼) for one n, under a millisecond; or O(n) for a table
//! - Verified by: tests only
//!
//! ```
//! use snippets::mobius::{mobius, mobius_up_to};
//!
//! assert_eq!((mobius(30), mobius(12)), (-1, 0));
//! assert_eq!(mobius_up_to(6), [0, 1, -1, -1, 0, -1, 1]);
//! ```

use super::{factoring::factors, linear_sieve::table};

/// μ(`n`), where `n` is not 0.
#[doc(alias("mu", "moebius"))]
#[track_caller]
pub fn mobius(n: u64) -> i64 {
    let primes = factors(n, |_| None);
    if primes.windows(2).any(|pair| pair[0] == pair[1]) {
        return 0;
    }
    (-1i64).pow(primes.len() as u32)
}

/// μ of each number in `0..=limit`, with 0 for 0. `limit` is below 2³².
#[track_caller]
pub fn mobius_up_to(limit: usize) -> Vec<i64> {
    table(limit, |of_rest: i64, _, is_repeat| if is_repeat { 0 } else { -of_rest })
}
