//! Primality, prime factors and divisors of any 64-bit number.
//!
//! Small factors fall to trial division, middling ones to Pollard's rho, and large ones to elliptic
//! curves. The test is Miller–Rabin, with bases that settle every `u64`.
//!
//! - Also called: Miller–Rabin, Pollard's rho, factorisation, factorization
//! - Cost: O(log n) to test; about 40,000 multiplications to factor the hardest numbers
//! - Verified by: lc-factorize
//!
//! ```
//! use snippets::factor::{divisors, factors, is_prime};
//!
//! assert!(is_prime((1 << 61) - 1));
//! assert_eq!(factors(4 * 998_244_353 * 1_000_000_007), [2, 2, 998_244_353, 1_000_000_007]);
//! assert_eq!(divisors(12), [1, 2, 3, 4, 6, 12]);
//! ```

use super::ecm::divisor_by_curve;
use super::gcd::gcd;
use super::montgomery::Montgomery;

/// Trial division finds every prime factor below this.
const SMALL: u64 = 1 << 10;

/// Whether `n` is prime.
pub fn is_prime(n: u64) -> bool {
    const FIRST_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if n < 2 || FIRST_PRIMES.iter().any(|prime| n % prime == 0) {
        return FIRST_PRIMES.contains(&n);
    }
    let ring = Montgomery::new(n);
    let (minus_one, twos) = (ring.residue(n - 1), (n - 1).trailing_zeros());
    // Jaeschke's bases for 32 bits, and Sinclair's for 64.
    let bases: &[u64] = match n >> 32 {
        0 => &[2, 7, 61],
        _ => &[2, 325, 9375, 28178, 450775, 9780504, 1795265022],
    };
    bases.iter().filter(|&&base| base < n).all(|&base| {
        let power = ring.pow(ring.residue(base), n >> twos);
        let squares = std::iter::successors(Some(power), |&x| Some(ring.times(x, x)));
        power == ring.one() || squares.take(twos as usize).any(|x| x == minus_one)
    })
}

/// The prime factors of `n`, which is not 0, ascending and with repeats.
#[track_caller]
pub fn factors(mut n: u64) -> Vec<u64> {
    assert!(n > 0, "0 has no factorisation");
    let mut primes = Vec::with_capacity(8);
    while n % 2 == 0 {
        primes.push(2);
        n /= 2;
    }
    for divisor in (3..SMALL).step_by(2) {
        if divisor * divisor > n {
            break;
        }
        while n % divisor == 0 {
            primes.push(divisor);
            n /= divisor;
        }
    }
    if n > 1 {
        let small_count = primes.len();
        push_large_primes(n, &mut primes);
        primes[small_count..].sort_unstable();
    }
    primes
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

/// For a prime, or a number with no small factor.
fn push_large_primes(n: u64, primes: &mut Vec<u64>) {
    if n < SMALL * SMALL || is_prime(n) {
        return primes.push(n);
    }
    let divisor = proper_divisor(n);
    push_large_primes(divisor, primes);
    push_large_primes(n / divisor, primes);
}

/// For an odd composite. A long enough walk always ends, and so backs up the quicker ways.
fn proper_divisor(n: u64) -> u64 {
    let root = (n as f64).sqrt().round() as u64;
    if root.checked_mul(root) == Some(n) {
        return root;
    }
    let ring = Montgomery::new(n);
    let curves = if n >> 40 == 0 { 0 } else { 100 };
    rho(&ring, 1, 2)
        .or_else(|| (0..curves).find_map(|seed| divisor_by_curve(&ring, seed)))
        .or_else(|| (2..).find_map(|shift| rho(&ring, shift, u32::BITS)))
        .unwrap()
}

/// Walks x → x² - shift, in laps that double (Brent's search), until it cycles modulo a divisor.
fn rho(ring: &Montgomery, shift: u64, laps: u32) -> Option<u64> {
    const BATCH: usize = 128;
    let shift = ring.residue(shift);
    let step = |x| ring.minus(ring.times(x, x), shift);
    let shared = |x| Some(gcd(ring.value(x), ring.modulus())).filter(|&divisor| divisor > 1);
    let mut x = ring.residue(3);
    for lap in 0..laps {
        let anchor = x;
        for _ in 0..1u32 << lap {
            let (start, mut product) = (x, ring.one());
            for _ in 0..BATCH {
                x = step(x);
                product = ring.times(product, ring.minus(x, anchor));
            }
            match shared(product) {
                None => {}
                Some(divisor) if divisor < ring.modulus() => return Some(divisor),
                // All factors showed in one batch: take it again, a step at a time.
                Some(_) => {
                    let mut walk = std::iter::successors(Some(step(start)), |&x| Some(step(x)));
                    let first = walk.find_map(|x| shared(ring.minus(x, anchor)));
                    return first.filter(|&divisor| divisor < ring.modulus());
                }
            }
        }
    }
    None
}
