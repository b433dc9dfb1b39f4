//! Products of polynomials: under any 32-bit modulus, or exactly in 64 bits.
//!
//! A prime below 2³⁰ with enough twos in `prime - 1`, such as 998244353, takes one
//! number-theoretic transform; all else takes three. AVX2 is used where the processor has it.
//!
//! - Cost: O(n log n), for a product of up to 2²⁵ coefficients
//! - Verified by: lc-convolution-mod
//!
//! ```
//! use snippets::convolution::{convolve_exact, convolve_mod};
//!
//! assert_eq!(convolve_mod::<u32>(&[1, 2], &[3, 4, 5], 10), [3, 0, 3, 0]);
//! assert_eq!(convolve_exact(&[1, -2], &[3, 1 << 40]), [3, (1 << 40) - 6, -2 << 40]);
//! ```

/// Their product is above 2⁸⁸, which holds 2²⁴ terms of 64 bits.
const PRIMES: [u64; 3] = [998_244_353, 754_974_721, 469_762_049];
/// Up to this many terms, the schoolbook method beats a transform.
const LEAF: usize = 16;

/// The product of `a` and `b` modulo `modulus`; empty if either is. `T` is `u32`, whose values
/// need not be reduced, or a modular integer type.
pub fn convolve_mod<T: Copy + Into<u32> + From<u32>>(a: &[T], b: &[T], modulus: u32) -> Vec<T> {
    assert!(modulus > 0, "the modulus 0 is not positive");
    let (m, terms) = (modulus as u64, |_| [a, b].map(|x| x.iter().map(|&x| x.into()).collect()));
    let product = convolve(terms(m), m).unwrap_or_else(|| {
        let unit = PRIMES[0] * PRIMES[1] % m;
        recombine(terms, |low, high| ((low + high * unit) % m) as u32)
    });
    product.into_iter().map(T::from).collect()
}

/// The product of `a` and `b`, whose coefficients must fit in `i64`; empty if either is.
pub fn convolve_exact(a: &[i64], b: &[i64]) -> Vec<i64> {
    let terms = |m| [a, b].map(|x| x.iter().map(|x| x.rem_euclid(m as i64) as u32).collect());
    let [p, q, r] = PRIMES.map(i128::from);
    recombine(terms, |low, high| {
        let signed = high as i128 - if high > PRIMES[2] / 2 { r } else { 0 };
        (low as i128 + signed * p * q).try_into().expect("a coefficient does not fit in i64")
    })
}

/// Finds each coefficient as `low + high * p * q`, from its remainders by the three primes.
fn recombine<T>(terms: impl Fn(u64) -> [Vec<u32>; 2], finish: impl Fn(u64, u64) -> T) -> Vec<T> {
    let [p, q, r] = PRIMES;
    let [x, y, z] = PRIMES.map(|m| convolve(terms(m), m).unwrap());
    let (over_p, over_pq) = (power(p, q - 2, q), power(p * q % r, r - 2, r));
    let term = |i: usize| {
        let low = x[i] as u64 + (y[i] as u64 + 2 * q - x[i] as u64) * over_p % q * p;
        finish(low, (z[i] as u64 + r - low % r) * over_pq % r)
    };
    (0..x.len()).map(term).collect()
}

/// `None` if `m` lacks the roots of unity. It scales `a` to cancel the factor that `multiply` adds.
fn convolve([mut a, mut b]: [Vec<u32>; 2], m: u64) -> Option<Vec<u32>> {
    let shorter = a.len().min(b.len());
    let len = if shorter == 0 { 0 } else { a.len() + b.len() - 1 };
    assert!(len <= 1 << 25, "{len} terms are over the limit, 2^25");
    if shorter <= LEAF {
        let term = |k: usize| {
            let span = (k + 1).saturating_sub(b.len())..a.len().min(k + 1);
            (span.map(|i| a[i] as u128 * b[k - i] as u128).sum::<u128>() % m as u128) as u32
        };
        return Some((0..len).map(term).collect());
    }
    let leaves = len.next_power_of_two() / LEAF;
    let roots = roots(leaves as u64, m)?;
    for (terms, scale) in [(&mut a, (1 << 32) / leaves as u64 % m), (&mut b, 1)] {
        let times = scaler(scale as u32, m as u32);
        terms.iter_mut().for_each(|x| *x = times(*x));
        terms.resize(leaves * LEAF, 0);
    }
    multiply_fastest(&mut a, &mut b, &roots, m as u32);
    Some(a.into_iter().take(len).map(|x| trim(x, m as u32)).collect())
}

/// Half the powers of a root of unity of `order`, in bit-reversed order; and their inverses.
type Roots = [Vec<u32>; 2];

/// Any root that reaches -1 halfway will do, so `m` need not be tested for primality.
fn roots(order: u64, m: u64) -> Option<Roots> {
    (1 < m && m < 1 << 30 && m % order == 1).then_some(())?;
    let base = (2..50).find(|&x| power(x, m / 2, m) == m - 1)?;
    Some([m / order, m - 1 - m / order].map(|exponent| {
        let (mut roots, mut step) = (vec![1], power(base, exponent, m));
        for _ in 1..order.ilog2() {
            roots = roots.iter().flat_map(|&x| [x, (x as u64 * step % m) as u32]).collect();
            step = step * step % m;
        }
        roots
    }))
}

fn multiply_fastest(a: &mut [u32], b: &mut [u32], roots: &Roots, m: u32) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn avx2(a: &mut [u32], b: &mut [u32], roots: &Roots, m: u32) {
            multiply(a, b, roots, m)
        }
        // SAFETY: the processor has AVX2.
        return unsafe { avx2(a, b, roots, m) };
    }
    multiply(a, b, roots, m)
}

/// Leaves the cyclic product in `a`, times the number of leaves over 2³².
///
/// It walks a binary tree depth first, to stay in cache. Node `k` of a level holds remainders by
/// `x²ⁿ - roots[k]²`, and its children those by `xⁿ - roots[k]` and `xⁿ + roots[k]`. Values are
/// below `4m` on the way down, and below `2m` on the way up.
#[inline(always)]
fn multiply(a: &mut [u32], b: &mut [u32], [roots, inverses]: &Roots, m: u32) {
    let over_m = (0..4).fold(m, |x, _| x.wrapping_mul(2u32.wrapping_sub(m.wrapping_mul(x))));
    for leaf in 0..a.len() / LEAF {
        let (start, end) = (leaf * LEAF, (leaf + 1) * LEAF);
        for height in (1..=((start | a.len()) / LEAF).trailing_zeros()).rev() {
            let times = scaler(roots[leaf >> height], m);
            let split = |x, y| (trim(x, 2 * m) + times(y), trim(x, 2 * m) + 2 * m - times(y));
            butterflies(&mut a[start..][..LEAF << height], split);
            butterflies(&mut b[start..][..LEAF << height], split);
        }
        let root = [roots[leaf / 2], m - roots[leaf / 2]][leaf % 2];
        multiply_leaf(&mut a[start..end], &b[start..end], root, m, over_m);
        for height in 1..=leaf.trailing_ones() {
            let times = scaler(inverses[leaf >> height], m);
            let merge = |x, y| (trim(x + y, 2 * m), times(x + 2 * m - y));
            butterflies(&mut a[end - (LEAF << height)..end], merge);
        }
    }
}

/// The schoolbook product modulo `x^LEAF - root`. Its 16 terms of 60 bits just fit in a `u64`,
/// which Montgomery's method reduces, with `over_m` the inverse of `m` modulo 2³².
#[inline(always)]
fn multiply_leaf(a: &mut [u32], b: &[u32], root: u32, m: u32, over_m: u32) {
    let (times, exact) = (scaler(root, m), |x| trim(trim(x, 2 * m), m));
    let (mut wrapped, mut sums) = ([0; 2 * LEAF], [0; LEAF]);
    for (i, &x) in a.iter().enumerate() {
        (wrapped[i], wrapped[LEAF + i]) = (trim(times(x), m), exact(x));
    }
    for (shifted, &y) in wrapped.windows(LEAF).rev().zip(b) {
        sums.iter_mut().zip(shifted).for_each(|(sum, &x)| *sum += x as u64 * exact(y) as u64);
    }
    for (x, sum) in a.iter_mut().zip(sums) {
        *x = exact((sum >> 32) as u32) + m - high((sum as u32).wrapping_mul(over_m), m);
    }
}

#[inline(always)]
fn butterflies(terms: &mut [u32], butterfly: impl Fn(u32, u32) -> (u32, u32)) {
    let (left, right) = terms.split_at_mut(terms.len() / 2);
    left.iter_mut().zip(right).for_each(|(x, y)| (*x, *y) = butterfly(*x, *y));
}

/// Shoup's multiplication: takes any `u32` to a value below `2m`.
fn scaler(factor: u32, m: u32) -> impl Fn(u32) -> u32 {
    let ratio = (((factor as u64) << 32) / m as u64) as u32;
    move |x| x.wrapping_mul(factor).wrapping_sub(high(x, ratio).wrapping_mul(m))
}

fn high(x: u32, y: u32) -> u32 {
    ((x as u64 * y as u64) >> 32) as u32
}

/// For `x` below twice the limit.
fn trim(x: u32, limit: u32) -> u32 {
    x.min(x.wrapping_sub(limit))
}

/// For arguments below 2³⁰.
fn power(x: u64, exponent: u64, m: u64) -> u64 {
    (0..30).rev().fold(1, |y, bit| y * y % m * [1, x][(exponent >> bit) as usize % 2] % m)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_path_agrees_with_the_schoolbook() {
        for (m, len) in PRIMES.into_iter().zip([64, 256, 1024]) {
            let [mut a, mut b]: [Vec<_>; 2] =
                [3, 5].map(|base| (0..len).map(|i| power(base, i * i, m) as u32).collect());
            let mut expected = vec![0; a.len()];
            for (i, j) in (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| (i, j))) {
                expected[(i + j) % a.len()] += a[i] as u128 * b[j] as u128;
            }
            let leaves = len / LEAF as u64;
            multiply(&mut a, &mut b, &roots(leaves, m).unwrap(), m as u32);
            for (found, sum) in a.into_iter().zip(expected) {
                assert_eq!(((found as u128) << 32) % m as u128, sum * leaves as u128 % m as u128);
            }
        }
    }
}
