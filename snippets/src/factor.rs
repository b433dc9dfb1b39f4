//! Primality, prime factors and divisors of any 64-bit number.
//!
//! Miller–Rabin with bases that settle every `u64`, and Pollard's rho with Brent's cycle search.
//!
//! - Cost: O(log n) to test; about n^¼ multiplications to factor
//! - Verified by: lc-factorize
//!
//! ```
//! use snippets::factor::{divisors, factors, is_prime};
//!
//! assert!(is_prime((1 << 61) - 1));
//! assert_eq!(factors(4 * 998_244_353 * 1_000_000_007), [2, 2, 998_244_353, 1_000_000_007]);
//! assert_eq!(divisors(12), [1, 2, 3, 4, 6, 12]);
//! ```

use super::gcd::gcd;

const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// Whether `n` is prime.
pub fn is_prime(n: u64) -> bool {
    if n < 2 || SMALL_PRIMES.iter().any(|prime| n % prime == 0) {
        return SMALL_PRIMES.contains(&n);
    }
    let ring = Montgomery::new(n);
    let (one, twos) = (ring.enter(1), (n - 1).trailing_zeros());
    // Jaeschke's bases for 32 bits, and Sinclair's for 64.
    let bases: &[u64] = match n >> 32 {
        0 => &[2, 7, 61],
        _ => &[2, 325, 9375, 28178, 450775, 9780504, 1795265022],
    };
    bases.iter().filter(|&&base| base < n).all(|&base| {
        let (mut power, mut square, mut exponent) = (one, ring.enter(base), n >> twos);
        while exponent > 0 {
            power = ring.times(power, if exponent % 2 == 1 { square } else { one });
            (square, exponent) = (ring.times(square, square), exponent / 2);
        }
        let squares = std::iter::successors(Some(power), |&x| Some(ring.times(x, x)));
        power == one || squares.take(twos as usize).any(|x| x == n - one)
    })
}

/// The prime factors of `n`, which is not 0, ascending and with repeats.
pub fn factors(mut n: u64) -> Vec<u64> {
    assert!(n > 0, "0 has no factorisation");
    let mut primes = Vec::new();
    for prime in SMALL_PRIMES {
        while n % prime == 0 {
            primes.push(prime);
            n /= prime;
        }
    }
    let mut parts = vec![n];
    while let Some(part) = parts.pop() {
        if is_prime(part) {
            primes.push(part);
        } else if part > 1 {
            let divisor = proper_divisor(part);
            parts.extend([divisor, part / divisor]);
        }
    }
    primes.sort_unstable();
    primes
}

/// The divisors of `n`, which is not 0, ascending.
pub fn divisors(n: u64) -> Vec<u64> {
    let mut divisors = vec![1];
    let (mut previous, mut count) = (0, 0);
    for prime in factors(n) {
        // A repeated prime multiplies only the divisors that it made last time.
        if prime != previous {
            (previous, count) = (prime, divisors.len());
        }
        for index in divisors.len() - count..divisors.len() {
            divisors.push(divisors[index] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// For an odd composite.
fn proper_divisor(n: u64) -> u64 {
    let root = (n as f64).sqrt().round() as u64;
    if root.checked_mul(root) == Some(n) {
        return root;
    }
    let ring = Montgomery::new(n);
    (1..).map(|shift| rho(&ring, shift)).find(|&divisor| divisor != n).unwrap()
}

/// Walks x → x² - shift until it cycles modulo a divisor of the modulus, perhaps the whole.
fn rho(ring: &Montgomery, shift: u64) -> u64 {
    const BATCH: usize = 256;
    let step = |x| ring.minus(ring.times(x, x), shift);
    let (mut x, mut batches) = (2, 1);
    loop {
        let anchor = x;
        for _ in 0..batches {
            let (start, mut product) = (x, 1);
            for _ in 0..BATCH {
                x = step(x);
                product = ring.times(product, x.abs_diff(anchor));
            }
            match gcd(product, ring.modulus) {
                1 => {}
                divisor if divisor < ring.modulus => return divisor,
                // All factors showed in one batch: take it again, a step at a time.
                _ => {
                    let walk = std::iter::successors(Some(step(start)), |&x| Some(step(x)));
                    let mut gcds = walk.map(|x| gcd(x.abs_diff(anchor), ring.modulus));
                    return gcds.find(|&divisor| divisor > 1).unwrap();
                }
            }
        }
        batches *= 2;
    }
}

/// Arithmetic modulo an odd number, without division: `x` is held as `x * 2^64`.
struct Montgomery {
    modulus: u64,
    inverse: u64,
}

impl Montgomery {
    fn new(modulus: u64) -> Self {
        // Each of Newton's steps doubles the correct bits of the inverse modulo 2^64.
        let refine = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(modulus.wrapping_mul(x)));
        Self { modulus, inverse: (0..5).fold(modulus, refine) }
    }

    fn enter(&self, x: u64) -> u64 {
        ((u128::from(x) << 64) % u128::from(self.modulus)) as u64
    }

    fn times(&self, a: u64, b: u64) -> u64 {
        let product = u128::from(a) * u128::from(b);
        let quotient = (product as u64).wrapping_mul(self.inverse);
        let multiple = u128::from(quotient) * u128::from(self.modulus);
        self.minus((product >> 64) as u64, (multiple >> 64) as u64)
    }

    fn minus(&self, a: u64, b: u64) -> u64 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.modulus } else { 0 })
    }
}
