//! For every index, the sum over its divisors or its multiples; the way back; gcd and lcm convolutions.
//!
//! Value `i` belongs to the number `i`, so a slice for `1..=n` has n + 1 values, and that at 0 takes
//! no part. The sums are made in place. Every sum and product on the way must fit in `T`;
//! `std::num::Wrapping` lifts that limit.
//!
//! - Also called: Dirichlet prefix sums, divisor zeta transform, Möbius inversion, gcd convolution
//! - Cost: O(n log log n)
//! - Verified by: lc-gcd-convolution
//!
//! ```
//! use snippets::divisor_sums::{convolve_gcd, divisor_sums, undo_multiple_sums};
//!
//! let mut divisor_counts = [0, 1, 1, 1, 1, 1, 1];
//! divisor_sums(&mut divisor_counts);
//! assert_eq!(divisor_counts, [0, 1, 2, 2, 3, 2, 4]);
//!
//! // The pairs from 1..=4 whose gcd is a multiple of i, and then those whose gcd is i.
//! let mut pairs = [0, 4 * 4, 2 * 2, 1, 1];
//! undo_multiple_sums(&mut pairs);
//! assert_eq!(pairs, [0, 11, 3, 1, 1]);
//! assert_eq!(convolve_gcd(&[0, 1, 1, 1, 1], &[0, 1, 1, 1, 1]), pairs);
//! ```

use super::sieve::primes_up_to;
use std::ops::{Add, Mul, Sub};

/// Makes each value the sum of those at the divisors of its index, itself included.
#[doc(alias = "divisor_zeta")]
pub fn divisor_sums<T: Copy + Add<Output = T>>(values: &mut [T]) {
    for (prime, most) in primes_and_cofactors(values.len()) {
        (1..most + 1).for_each(|i| values[i * prime] = values[i * prime] + values[i]);
    }
}

/// Makes each value the sum of those at the multiples of its index, itself included.
#[doc(alias = "multiple_zeta")]
pub fn multiple_sums<T: Copy + Add<Output = T>>(values: &mut [T]) {
    for (prime, most) in primes_and_cofactors(values.len()) {
        (1..most + 1).rev().for_each(|i| values[i] = values[i] + values[i * prime]);
    }
}

/// Finds the values that have these [`divisor_sums`].
#[doc(alias("divisor_mobius", "mobius_inversion"))]
pub fn undo_divisor_sums<T: Copy + Sub<Output = T>>(sums: &mut [T]) {
    for (prime, most) in primes_and_cofactors(sums.len()) {
        (1..most + 1).rev().for_each(|i| sums[i * prime] = sums[i * prime] - sums[i]);
    }
}

/// Finds the values that have these [`multiple_sums`].
#[doc(alias = "multiple_mobius")]
pub fn undo_multiple_sums<T: Copy + Sub<Output = T>>(sums: &mut [T]) {
    for (prime, most) in primes_and_cofactors(sums.len()) {
        (1..most + 1).for_each(|i| sums[i] = sums[i] - sums[i * prime]);
    }
}

/// Term `k` sums `a[i] · b[j]` wherever `gcd(i, j) == k`. It is as long as the longer, and term 0 is 0.
#[doc(alias = "gcd_convolution")]
pub fn convolve_gcd<T>(a: &[T], b: &[T]) -> Vec<T>
where
    T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    let mut product = pointwise_product(a, b, multiple_sums);
    undo_multiple_sums(&mut product);
    product
}

/// As [`convolve_gcd`], wherever `lcm(i, j) == k`. For terms past the longer input, pad it with zeros.
#[doc(alias = "lcm_convolution")]
pub fn convolve_lcm<T>(a: &[T], b: &[T]) -> Vec<T>
where
    T: Copy + Default + Add<Output = T> + Sub<Output = T> + Mul<Output = T>,
{
    let mut product = pointwise_product(a, b, divisor_sums);
    undo_divisor_sums(&mut product);
    product
}

fn pointwise_product<T>(a: &[T], b: &[T], transform: fn(&mut [T])) -> Vec<T>
where
    T: Copy + Default + Mul<Output = T>,
{
    let [a, b] = [a, b].map(|terms| {
        let mut padded = vec![T::default(); a.len().max(b.len())];
        padded.iter_mut().zip(terms).skip(1).for_each(|(copy, &term)| *copy = term);
        transform(&mut padded);
        padded
    });
    a.into_iter().zip(b).map(|(x, y)| x * y).collect()
}

/// Each prime below `len`, and the greatest number whose product with it is too.
fn primes_and_cofactors(len: usize) -> impl Iterator<Item = (usize, usize)> {
    let last = len.saturating_sub(1);
    primes_up_to(last).into_iter().map(move |prime| (prime, last / prime))
}
