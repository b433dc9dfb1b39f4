//! Factorials and binomial coefficients from a table, in any modular integer type.
//!
//! Every number up to the table's limit needs an inverse: use a prime modulus above the limit.
//!
//! - Also called: nCr, nPr, combinations, choose
//! - Cost: O(limit) and one division to build, O(1) a query
//! - Verified by: tests only
//!
//! ```
//! use snippets::{binomial::Binomials, modint::ModInt};
//!
//! let table = Binomials::<ModInt<998_244_353>>::new(100);
//! assert_eq!(table.choose(5, 2).value(), 10);
//! assert_eq!(table.arrange(5, 2).value(), 20);
//! assert_eq!(table.choose(2, 5).value(), 0);
//! ```

use std::ops::{Div, Mul, Neg};

/// The factorials of `0..=limit`, and their inverses.
#[doc(alias("Factorials", "Combination", "Comb"))]
#[derive(Clone, Debug)]
pub struct Binomials<T> {
    factorials: Vec<T>,
    inverses: Vec<T>,
    /// It is one short of the modulus, and so shows when that has changed.
    minus_one: T,
}

impl<T> Binomials<T>
where
    T: Copy + PartialEq + From<u32> + Mul<Output = T> + Div<Output = T> + Neg<Output = T>,
{
    /// A table for every `n` in `0..=limit`. `limit` is below 2³².
    #[track_caller]
    pub fn new(limit: usize) -> Self {
        assert!(u32::try_from(limit).is_ok(), "the limit {limit} is not below 2^32");
        let mut factorials = vec![T::from(1); limit + 1];
        (1..=limit).for_each(|n| factorials[n] = factorials[n - 1] * T::from(n as u32));
        // Modulo 1 every number is 0, and has an inverse.
        let is_zero = |x: T| x == T::from(0) && x != T::from(1);
        assert!(!is_zero(factorials[limit]), "{limit}! is 0 under the modulus; use `Lucas`");
        let mut inverses = vec![T::from(1) / factorials[limit]; limit + 1];
        assert!(!is_zero(inverses[limit]), "{limit}! has no inverse; use a modular integer");
        (1..=limit).rev().for_each(|n| inverses[n - 1] = inverses[n] * T::from(n as u32));
        Self { factorials, inverses, minus_one: -T::from(1) }
    }

    /// n!
    #[doc(alias = "fact")]
    #[track_caller]
    pub fn factorial(&self, n: usize) -> T {
        self.factorials[self.checked(n)]
    }

    /// 1 / n!
    #[doc(alias("inv_fact", "ifact"))]
    #[track_caller]
    pub fn inverse_factorial(&self, n: usize) -> T {
        self.inverses[self.checked(n)]
    }

    /// The ways to choose `k` of `n` items: 0 if `k > n`.
    #[doc(alias("binom", "binomial", "comb", "nCr", "ncr"))]
    #[track_caller]
    pub fn choose(&self, n: usize, k: usize) -> T {
        self.arrange(n, k) * self.inverses[k.min(n)]
    }

    /// The ways to put `k` of `n` items in a row: 0 if `k > n`.
    #[doc(alias("perm", "permutations", "nPr", "npr"))]
    #[track_caller]
    pub fn arrange(&self, n: usize, k: usize) -> T {
        let all = self.factorial(n);
        n.checked_sub(k).map_or(T::from(0), |rest| all * self.inverses[rest])
    }

    #[track_caller]
    fn checked(&self, n: usize) -> usize {
        assert!(self.minus_one == -T::from(1), "the table is from an older modulus");
        let limit = self.factorials.len() - 1;
        assert!(n <= limit, "{n} is above the table's limit, {limit}");
        n
    }
}
