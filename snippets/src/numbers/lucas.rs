//! Binomial coefficients of 64-bit numbers, modulo a small prime.
//!
//! - Also called: Lucas's theorem, nCr mod p
//! - Cost: O(p) time and 8p bytes to build, O(log n / log p) a query
//! - Verified by: tests only
//!
//! ```
//! use snippets::lucas::Lucas;
//!
//! assert_eq!(Lucas::new(13).choose(1000, 300), 10);
//! assert_eq!(Lucas::new(7).choose(10, 3), 120 % 7);
//! ```

use super::factor::is_prime;

/// The factorials below a prime, and their inverses.
#[derive(Clone, Debug)]
pub struct Lucas {
    factorials: Vec<u32>,
    inverses: Vec<u32>,
}

impl Lucas {
    /// A table for `prime`, which is at most 10⁸.
    #[track_caller]
    pub fn new(prime: u64) -> Self {
        assert!(prime <= 100_000_000 && is_prime(prime), "{prime} is not a prime up to 10^8");
        let mut factorials = vec![1; prime as usize];
        for n in 1..factorials.len() {
            factorials[n] = (u64::from(factorials[n - 1]) * n as u64 % prime) as u32;
        }
        // By Wilson's theorem, n! (p - 1 - n)! is 1 for an odd n and -1 for an even one.
        let inverse = |(n, &mirror)| if n % 2 == 1 { mirror } else { prime as u32 - mirror };
        Self { inverses: (0..).zip(factorials.iter().rev()).map(inverse).collect(), factorials }
    }

    /// The ways to choose `k` of `n` items, in `0..prime`: the product of the same for their digits
    /// in base `prime`.
    pub fn choose(&self, mut n: u64, mut k: u64) -> u64 {
        let (prime, mut ways) = (self.factorials.len() as u64, 1);
        while k > 0 {
            let (all, chosen) = ((n % prime) as usize, (k % prime) as usize);
            let Some(rest) = all.checked_sub(chosen) else { return 0 };
            for factor in [self.factorials[all], self.inverses[chosen], self.inverses[rest]] {
                ways = ways * u64::from(factor) % prime;
            }
            (n, k) = (n / prime, k / prime);
        }
        ways
    }
}
