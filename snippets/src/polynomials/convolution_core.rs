//! The methods that `convolution` and `bigint` choose from: the schoolbook, one prime, or three.

use super::ntt::Ntt;
use std::ops::AddAssign;

// With a factor of up to this many terms, the schoolbook is about as quick as transforms.
const SHORT_FOR_ONE_PRIME: usize = 40;
const SHORT_FOR_THREE: usize = 80;

const MOST_TERMS: usize = 1 << 25;

// Three primes whose product is above 2⁸⁹, which holds a sum of 2²⁵ values of 64 bits.
const P: u64 = 998_244_353;
const Q: u64 = 985_661_441;
const R: u64 = 935_329_793;
// Inverses: the first is 1 / P modulo Q.
const OVER_P_MOD_Q: u64 = 657_107_549;
const OVER_Q_MOD_R: u64 = OVER_PQ_MOD_R * P % R;
const OVER_PQ_MOD_R: u64 = 659_927_408;

/// What the high part of a coefficient from [`three_primes`] counts.
pub(super) const HIGH_UNIT: u64 = P * Q;
/// The high parts are right modulo this, so a negative one is this much too large.
pub(super) const HIGH_MODULUS: u64 = R;

pub(super) fn is_short<T>(a: &[T], b: &[T]) -> bool {
    a.len().min(b.len()) <= SHORT_FOR_THREE
}

/// A modulus with few twos in `modulus - 1` has no transform of its own, and needs three primes.
pub(super) fn is_short_mod<T>(a: &[T], b: &[T], modulus: u32) -> bool {
    a.len().min(b.len()) <= if modulus % 16 == 1 { SHORT_FOR_ONE_PRIME } else { SHORT_FOR_THREE }
}

pub(super) fn product_len<T>(a: &[T], b: &[T]) -> usize {
    if a.is_empty() || b.is_empty() {
        0
    } else {
        a.len() + b.len() - 1
    }
}

pub(super) fn wide_product<T: Into<u32>>(x: T, y: T) -> u128 {
    u128::from(x.into()) * u128::from(y.into())
}

/// Sums each coefficient in full, from the lowest, so that `finish` reduces it only once.
#[inline(always)]
pub(super) fn schoolbook<T: Copy, S: AddAssign, U>(
    a: &[T],
    b: &[T],
    times: impl Fn(T, T) -> S,
    mut finish: impl FnMut(S) -> U,
) -> Vec<U> {
    let len = product_len(a, b);
    let mut product = Vec::with_capacity(len);
    for k in 0..len {
        let last = k.min(b.len() - 1);
        let mut sum = times(a[k - last], b[last]);
        for (&x, &y) in a[k - last + 1..].iter().zip(b[..last].iter().rev()) {
            sum += times(x, y);
        }
        product.push(finish(sum));
    }
    product
}

/// The first `len` terms of the product, wrapped at the next power of two. `None` if there is no
/// transform under `modulus`.
#[track_caller]
pub(super) fn one_prime<T: Copy>(
    a: &[T],
    b: &[T],
    len: usize,
    modulus: u32,
    residue: impl Fn(T) -> u32,
) -> Option<Vec<u32>> {
    assert!(len <= MOST_TERMS, "{len} terms are over the limit, 2^25");
    let ntt = Ntt::new(modulus, len.next_power_of_two())?;
    let transform = |terms: &[T]| ntt.transform(terms.iter().map(|&x| residue(x)));
    let mut product = ntt.multiply(transform(a), &transform(b));
    product.truncate(len);
    Some(product)
}

/// Like [`one_prime`], but exact, by Garner's algorithm. From the lowest, `finish` gets each
/// coefficient as `low + high · HIGH_UNIT`, where `low` is below that unit.
#[track_caller]
pub(super) fn three_primes<T: Copy, U>(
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
    let mut coefficients = Vec::with_capacity(len);
    for ((&mod_p, &mod_q), &mod_r) in products[0].iter().zip(&products[1]).zip(&products[2]) {
        let (mod_p, mod_q, mod_r) = (u64::from(mod_p), u64::from(mod_q), u64::from(mod_r));
        let middle = (mod_q + 2 * Q - mod_p) * OVER_P_MOD_Q % Q;
        // (mod_r - low) / (P · Q), spread out so that one reduction is enough.
        let high = ((mod_r + 2 * R - mod_p) * OVER_PQ_MOD_R + middle * (R - OVER_Q_MOD_R)) % R;
        coefficients.push(finish(mod_p + middle * P, high));
    }
    coefficients
}
