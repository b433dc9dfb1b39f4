//! The methods that `convolution` and `bigint` choose from: the schoolbook, one prime, or three.

use super::ntt::{trim, Factor, Ntt};
use super::simd::vectorised;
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

/// The product in `len` terms: all that it has, or a power of two at which it wraps. `None` if there
/// is no transform under `modulus`.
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
    Some(ntt.product([a, b].map(|terms| terms.iter().map(|&x| residue(x))), len))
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
    let mut products = <[Vec<u32>; 3]>::default();
    for (product, prime) in products.iter_mut().zip([P, Q, R]) {
        *product = one_prime(a, b, len, prime as u32, |x| residue(x, prime))
            .expect("these primes suit every length");
    }
    // A coefficient is `lowest + middle · P + high · P · Q`, and each prime in turn fixes one digit.
    let [lowest, mut middles, mut highs] = products;
    vectorised(
        #[inline(always)]
        || {
            let (q, r) = (Q as u32, R as u32);
            let over_p = Factor::new(OVER_P_MOD_Q as u32, q);
            let over_q = Factor::new(OVER_Q_MOD_R as u32, r);
            let over_pq = Factor::new(OVER_PQ_MOD_R as u32, r);
            for ((&lowest, middle), high) in lowest.iter().zip(&mut middles).zip(&mut highs) {
                *middle = over_p.exactly(*middle + 2 * q - lowest, q);
                let gap = over_pq.exactly(*high + 2 * r - lowest, r);
                *high = trim(gap + r - over_q.exactly(*middle, r), r);
            }
        },
    );
    let digits = lowest.into_iter().zip(middles).zip(highs);
    let parts =
        digits.map(|((lowest, middle), high)| (u64::from(lowest) + u64::from(middle) * P, high));
    parts.map(|(low, high)| finish(low, high.into())).collect()
}
