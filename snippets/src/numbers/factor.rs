//! Primality, prime factors and divisors of any 64-bit number.
//!
//! Small factors fall to trial division, middling ones to Pollard's rho, and large ones to elliptic
//! curves. The test is Miller–Rabin, with bases that settle every `u64`.
//!
//! - Also called: Miller–Rabin, Pollard's rho, factorisation, factorization
//! - Cost: O(log n) to test; about 40,000 multiplications to factor the hardest numbers
//! - Verified by: lc-factorize
//! - Trick: the elliptic curves save 78% on lc-factorize, against rho alone
//!
//! ```
//! use snippets::factor::{divisors, factors, is_prime};
//!
//! assert!(is_prime((1 << 61) - 1));
//! assert_eq!(factors(4 * 998_244_353 * 1_000_000_007), [2, 2, 998_244_353, 1_000_000_007]);
//! assert_eq!(divisors(12), [1, 2, 3, 4, 6, 12]);
//! ```

use super::{ecm::divisor_by_curve, factoring};

/// Whether `n` is prime.
#[doc(alias("isPrime", "miller_rabin"))]
pub fn is_prime(n: u64) -> bool {
    factoring::is_prime(n)
}

/// The prime factors of `n`, which is not 0, ascending and with repeats.
#[doc(alias("factorize", "factorise", "prime_factors"))]
#[track_caller]
pub fn factors(n: u64) -> Vec<u64> {
    factoring::factors(n, |ring| {
        // Below 2⁴⁰ a factor is small enough for rho to be the quicker.
        let curves = if ring.modulus() >> 40 == 0 { 0 } else { 100 };
        (0..curves).find_map(|seed| divisor_by_curve(ring, seed))
    })
}

/// Each prime factor of `n`, which is not 0, with its exponent, ascending.
#[track_caller]
pub fn prime_powers(n: u64) -> Vec<(u64, u32)> {
    let mut powers = Vec::new();
    for prime in factors(n) {
        match powers.last_mut() {
            Some((last, exponent)) if *last == prime => *exponent += 1,
            _ => powers.push((prime, 1)),
        }
    }
    powers
}

/// The divisors of `n`, which is not 0, ascending.
#[track_caller]
pub fn divisors(n: u64) -> Vec<u64> {
    let mut divisors = vec![1];
    for (prime, exponent) in prime_powers(n) {
        // Each further power of the prime multiplies the divisors that the last one made.
        for index in 0..divisors.len() * exponent as usize {
            divisors.push(divisors[index] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}
