//! Products of polynomials: under any 32-bit modulus, or exactly in 64 bits.
//!
//! A polynomial is a slice of coefficients, lowest first. A short factor is multiplied by the
//! schoolbook. Otherwise a prime below 2³⁰ with enough twos in `prime - 1`, such as 998244353,
//! takes one number-theoretic transform, and all else takes three, joined by the Chinese
//! remainder theorem.
//!
//! - Also called: NTT, FFT, polynomial multiplication
//! - Cost: O(n log n), for a product of up to 2²⁵ coefficients
//! - Verified by: lc-convolution-mod, lc-frequency-table-of-tree-distance
//!
//! ```
//! use snippets::convolution::{convolve, convolve_exact, convolve_mod};
//! use snippets::modint::ModInt;
//!
//! type Mint = ModInt<1_000_000_007>;
//! let (a, b) = ([1, 2].map(Mint::new), [3, 4, 5].map(Mint::new));
//! assert_eq!(convolve(&a, &b), [3, 10, 13, 10].map(Mint::new));
//!
//! assert_eq!(convolve_mod::<u32>(&[1, 2], &[3, 4, 5], 10), [3, 0, 3, 0]);
//! assert_eq!(convolve_exact(&[1, -2], &[3, 1 << 40]), [3, (1 << 40) - 6, -2 << 40]);
//! ```

use super::convolution_core::{is_short, is_short_mod, product_len, schoolbook, wide_product};
use super::convolution_core::{one_prime, three_primes, HIGH_MODULUS, HIGH_UNIT};
use super::modint::ModInt;
use std::num::Wrapping;

/// The product of `a` and `b`; empty if either is.
#[doc(alias("convolution", "conv"))]
#[track_caller]
pub fn convolve<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
) -> Vec<ModInt<M, ID>> {
    let modulus = ModInt::<M, ID>::modulus();
    if !is_short_mod(a, b, modulus) {
        return transformed_mod(a, b, product_len(a, b), modulus);
    }
    schoolbook(a, b, wide_product, ModInt::from)
}

/// The product of `a` and `b` in `len` terms: higher ones wrap round and add to the lower.
/// It is quickest when `len` is a power of two that holds each factor.
#[track_caller]
pub fn convolve_cyclic<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
    len: usize,
) -> Vec<ModInt<M, ID>> {
    assert!(len > 0, "the length 0 is not positive");
    let modulus = ModInt::<M, ID>::modulus();
    if len.is_power_of_two() && a.len().max(b.len()) <= len && !is_short_mod(a, b, modulus) {
        return transformed_mod(a, b, len, modulus);
    }
    let mut product = convolve(a, b);
    for i in len..product.len() {
        let term = product[i];
        product[i % len] += term;
    }
    product.resize(len, ModInt::default());
    product
}

/// The product of `a` and `b` modulo `modulus`; empty if either is. `T` is `u32`, whose values
/// need not be reduced, or a modular integer type.
#[doc(alias("convolution_raw", "convMod"))]
#[inline(always)] // A constant modulus then spares short products their divisions.
#[track_caller]
pub fn convolve_mod<T: Copy + Into<u32> + From<u32>>(a: &[T], b: &[T], modulus: u32) -> Vec<T> {
    assert!(modulus > 0, "the modulus 0 is not positive");
    let fits = T::from(modulus - 1).into() == modulus - 1 || T::from(modulus).into() == 0;
    assert!(fits, "the terms have another modulus than {modulus}");
    if !is_short_mod(a, b, modulus) {
        return transformed_mod(a, b, product_len(a, b), modulus);
    }
    schoolbook(a, b, wide_product, |sum| match u64::try_from(sum) {
        Ok(sum) => T::from((sum % u64::from(modulus)) as u32),
        Err(_) => T::from((sum % u128::from(modulus)) as u32),
    })
}

/// The product of `a` and `b`, whose coefficients must fit in `i64`; empty if either is.
#[doc(alias("convolution_i64", "convolution_ll"))]
#[track_caller]
pub fn convolve_exact(a: &[i64], b: &[i64]) -> Vec<i64> {
    let mut all_fit = true;
    let mut narrow = |coefficient: i128| {
        all_fit &= i64::try_from(coefficient).is_ok();
        coefficient as i64
    };
    let product = if is_short(a, b) {
        schoolbook(a, b, |x, y| Wrapping(i128::from(x) * i128::from(y)), |sum| narrow(sum.0))
    } else {
        let residue = |x: i64, prime| x.rem_euclid(prime as i64) as u32;
        three_primes(a, b, product_len(a, b), residue, |low, high| {
            let excess = if high > HIGH_MODULUS / 2 { HIGH_MODULUS } else { 0 };
            let high = i128::from(high) - i128::from(excess);
            narrow(i128::from(low) + high * i128::from(HIGH_UNIT))
        })
    };
    // Under the three primes a huge coefficient can pass for a small one, but not also under 2⁶⁴.
    let at_3 = |f: &[i64]| f.iter().fold(0i64, |x, &term| x.wrapping_mul(3).wrapping_add(term));
    let agrees = at_3(a).wrapping_mul(at_3(b)) == at_3(&product);
    assert!(all_fit && agrees, "a coefficient does not fit in i64");
    product
}

/// The product in `len` terms: all that it has, or a power of two at which it wraps.
#[track_caller]
fn transformed_mod<T>(a: &[T], b: &[T], len: usize, modulus: u32) -> Vec<T>
where
    T: Copy + Into<u32> + From<u32>,
{
    if let Some(product) = one_prime(a, b, len, modulus, T::into) {
        return product.into_iter().map(T::from).collect();
    }
    let modulus = u64::from(modulus);
    let unit = HIGH_UNIT % modulus;
    let reduce = |low, high| T::from(((low + high * unit) % modulus) as u32);
    three_primes(a, b, len, |x, _| x.into(), reduce)
}
