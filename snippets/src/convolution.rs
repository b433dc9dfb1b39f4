//! Products of polynomials: under any 32-bit modulus, or exactly in 64 bits.
//!
//! A polynomial is a slice of coefficients, lowest first. A short factor is multiplied by the
//! schoolbook. Otherwise a prime below 2³⁰ with enough twos in `prime - 1`, such as 998244353,
//! takes one number-theoretic transform, and all else takes three, joined by the Chinese
//! remainder theorem.
//!
//! - Also called: NTT, FFT, polynomial multiplication
//! - Cost: O(n log n), for a product of up to 2²⁵ coefficients
//! - Verified by: lc-convolution-mod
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

use super::{modint::ModInt, ntt::Ntt};
use std::{iter::Sum, num::Wrapping};

/// With a factor of up to this many terms, the schoolbook beats a transform.
const SHORT: usize = 48;
const MOST_TERMS: usize = 1 << 25;

// Three primes whose product is above 2⁸⁹, which holds a sum of 2²⁵ values of 64 bits.
const P: u64 = 998_244_353;
const Q: u64 = 985_661_441;
const R: u64 = 935_329_793;
const OVER_P_MOD_Q: u64 = 657_107_549;
const OVER_PQ_MOD_R: u64 = 659_927_408;

/// The product of `a` and `b`; empty if either is.
#[track_caller]
pub fn convolve<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
) -> Vec<ModInt<M, ID>> {
    convolve_mod(a, b, ModInt::<M, ID>::modulus())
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
    if len.is_power_of_two() && a.len().max(b.len()) <= len && !is_short(a, b) {
        return transformed_mod(a, b, len, ModInt::<M, ID>::modulus());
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
#[inline(always)] // A constant modulus then spares short products their divisions.
#[track_caller]
pub fn convolve_mod<T: Copy + Into<u32> + From<u32>>(a: &[T], b: &[T], modulus: u32) -> Vec<T> {
    assert!(modulus > 0, "the modulus 0 is not positive");
    if !is_short(a, b) {
        return transformed_mod(a, b, product_len(a, b), modulus);
    }
    schoolbook(a, b, wide_product, |sum| match u64::try_from(sum) {
        Ok(sum) => T::from((sum % u64::from(modulus)) as u32),
        Err(_) => T::from((sum % u128::from(modulus)) as u32),
    })
}

/// The product of `a` and `b`, whose coefficients must fit in `i64`; empty if either is.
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
            let signed_high = high as i64 - if high > R / 2 { R as i64 } else { 0 };
            narrow(i128::from(low) + i128::from(signed_high) * i128::from(P * Q))
        })
    };
    assert!(all_fit, "a coefficient does not fit in i64");
    product
}

/// What `finish` makes of each exact coefficient of the product, called on the lowest first.
#[track_caller]
pub(super) fn convolve_wide<T>(a: &[u32], b: &[u32], mut finish: impl FnMut(u128) -> T) -> Vec<T> {
    if is_short(a, b) {
        return schoolbook(a, b, wide_product, finish);
    }
    let whole = |low, high| u128::from(low) + u128::from(high) * u128::from(P * Q);
    three_primes(a, b, product_len(a, b), |x, _| x, |low, high| finish(whole(low, high)))
}

fn is_short<T>(a: &[T], b: &[T]) -> bool {
    a.len().min(b.len()) <= SHORT
}

fn product_len<T>(a: &[T], b: &[T]) -> usize {
    if a.is_empty() || b.is_empty() {
        0
    } else {
        a.len() + b.len() - 1
    }
}

fn wide_product<T: Into<u32>>(x: T, y: T) -> u128 {
    u128::from(x.into()) * u128::from(y.into())
}

/// Sums each coefficient in full, so that `finish` reduces it only once.
#[inline(always)]
fn schoolbook<T: Copy, S: Sum, U>(
    a: &[T],
    b: &[T],
    times: impl Fn(T, T) -> S,
    mut finish: impl FnMut(S) -> U,
) -> Vec<U> {
    let len = product_len(a, b);
    let mut product = Vec::with_capacity(len);
    for k in 0..len {
        let top = k.min(b.len() - 1);
        let pairs = a[k - top..].iter().zip(b[..top + 1].iter().rev());
        product.push(finish(pairs.map(|(&x, &y)| times(x, y)).sum()));
    }
    product
}

/// The first `len` terms of the product, wrapped at the next power of two.
#[track_caller]
fn transformed_mod<T>(a: &[T], b: &[T], len: usize, modulus: u32) -> Vec<T>
where
    T: Copy + Into<u32> + From<u32>,
{
    if let Some(product) = one_prime(a, b, len, modulus, T::into) {
        return product.into_iter().map(T::from).collect();
    }
    let modulus = u64::from(modulus);
    let unit = P * Q % modulus;
    let reduce = |low, high| T::from(((low + high * unit) % modulus) as u32);
    three_primes(a, b, len, |x, _| x.into(), reduce)
}

/// `None` if there is no transform under `modulus`.
#[track_caller]
fn one_prime<T: Copy>(
    a: &[T],
    b: &[T],
    len: usize,
    modulus: u32,
    residue: impl Fn(T) -> u32,
) -> Option<Vec<u32>> {
    assert!(len <= MOST_TERMS, "{len} terms are over the limit, 2^25");
    let ntt = Ntt::new(modulus, len.next_power_of_two())?;
    let transform = |terms: &[T]| ntt.transform(terms.iter().map(|&x| residue(x)));
    let first = transform(a);
    let is_square = std::ptr::eq(a, b);
    let second = if is_square { first.clone() } else { transform(b) };
    let mut product = ntt.multiply(first, &second);
    product.truncate(len);
    Some(product)
}

/// Garner's algorithm: each coefficient is `low + high · P · Q`, and `finish` gets those two.
#[track_caller]
fn three_primes<T: Copy, U>(
    a: &[T],
    b: &[T],
    len: usize,
    residue: impl Fn(T, u64) -> u32,
    mut finish: impl FnMut(u64, u64) -> U,
) -> Vec<U> {
    let mut products = Vec::new();
    for prime in [P, Q, R] {
        let product = one_prime(a, b, len, prime as u32, |x| residue(x, prime));
        products.push(product.expect("these primes suit every length"));
    }
    let coefficient = |i: usize| {
        let [mod_p, mod_q, mod_r] = [0, 1, 2].map(|prime| u64::from(products[prime][i]));
        let low = mod_p + (mod_q + 2 * Q - mod_p) * OVER_P_MOD_Q % Q * P;
        finish(low, (mod_r + R - low % R) * OVER_PQ_MOD_R % R)
    };
    (0..len).map(coefficient).collect()
}
