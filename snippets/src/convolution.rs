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

use super::pow_mod::pow_mod;
use std::array::from_fn;

// Their product is above 2^88: 2^24 terms of 64 bits.
const PRIMES: [u64; 3] = [998_244_353, 754_974_721, 469_762_049];
const LANES: usize = 8;
type Lanes = [u32; LANES];

/// The product of `a` and `b` modulo `modulus`; empty if either is. `T` is `u32`, whose values
/// need not be reduced, or a modular integer type.
pub fn convolve_mod<T: Copy + Into<u32> + From<u32>>(a: &[T], b: &[T], modulus: u32) -> Vec<T> {
    assert!(modulus > 0, "the modulus 0 is not positive");
    let wide = u64::from(modulus);
    let product = convolve(a, b, wide, |x, _| x.into()).unwrap_or_else(|| {
        let unit = PRIMES[0] * PRIMES[1] % wide;
        recombine(a, b, |x, _| x.into(), |low, high| ((low + high * unit) % wide) as u32)
    });
    product.into_iter().map(T::from).collect()
}

/// The product of `a` and `b`, whose coefficients must fit in `i64`; empty if either is.
pub fn convolve_exact(a: &[i64], b: &[i64]) -> Vec<i64> {
    let residue = |x: i64, prime| x.rem_euclid(prime as i64) as u32;
    recombine(a, b, residue, |low, high| {
        let high = high as i128 - if high > PRIMES[2] / 2 { PRIMES[2] as i128 } else { 0 };
        let exact = low as i128 + high * (PRIMES[0] * PRIMES[1]) as i128;
        exact.try_into().expect("a coefficient does not fit in i64")
    })
}

// Finds each coefficient as `low + high * P * Q` from its remainders by the three primes.
fn recombine<T: Copy, U>(
    a: &[T],
    b: &[T],
    residue: impl Fn(T, u64) -> u32 + Copy,
    finish: impl Fn(u64, u64) -> U,
) -> Vec<U> {
    let [p, q, r] = PRIMES;
    let [x, y, z] = PRIMES.map(|prime| convolve(a, b, prime, residue).unwrap());
    let (over_p, over_pq) = (pow_mod(p, q - 2, q), pow_mod(p * q, r - 2, r));
    let coefficient = |i: usize| {
        let low = x[i] as u64 + (y[i] as u64 + 2 * q - x[i] as u64) * over_p % q * p;
        finish(low, (z[i] as u64 + r - low % r) * over_pq % r)
    };
    (0..x.len()).map(coefficient).collect()
}

// `None` if the modulus lacks the roots of unity.
fn convolve<T: Copy>(
    a: &[T],
    b: &[T],
    modulus: u64,
    residue: impl Fn(T, u64) -> u32,
) -> Option<Vec<u32>> {
    let len =
        if a.is_empty() || b.is_empty() { return Some(vec![]) } else { a.len() + b.len() - 1 };
    assert!(len <= 1 << 25, "{len} coefficients are too many: the limit is 2^25");
    let blocks = len.div_ceil(LANES).next_power_of_two().max(2);
    let ntt = Ntt::new(modulus, blocks as u64)?;
    let [mut a, mut b] = [a, b].map(|terms| {
        let mut padded = vec![0; blocks * LANES];
        padded.iter_mut().zip(terms).for_each(|(slot, &x)| *slot = residue(x, modulus));
        padded
    });
    ntt.multiply_fastest(&mut a, &mut b);
    a.truncate(len);
    Some(a)
}

// Node `k` of a binary tree holds a remainder by `x^2n - roots[k]^2`. Its children, `2k` and
// `2k + 1`, hold those by `x^n - roots[k]` and `x^n + roots[k]`. A leaf has `LANES` terms.
struct Ntt {
    modulus: u32,
    roots: Vec<u32>,
    inverse_roots: Vec<u32>,
}

impl Ntt {
    fn new(modulus: u64, leaves: u64) -> Option<Self> {
        ((3..1 << 30).contains(&modulus) && modulus % leaves == 1).then_some(())?;
        let base = (2..50).find(|&x| pow_mod(x, modulus / 2, modulus) == modulus - 1)?;
        let [roots, inverse_roots] = [1, leaves - 1].map(|sign| {
            let mut roots = vec![1];
            for level in 2..=leaves.ilog2() {
                let step = pow_mod(base, sign * (modulus >> level), modulus);
                (0..roots.len())
                    .for_each(|k| roots.push((roots[k] as u64 * step % modulus) as u32));
            }
            roots
        });
        Some(Self { modulus: modulus as u32, roots, inverse_roots })
    }

    fn multiply_fastest(&self, a: &mut [u32], b: &mut [u32]) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            unsafe fn with_avx2(ntt: &Ntt, a: &mut [u32], b: &mut [u32]) {
                ntt.multiply(a, b)
            }
            // SAFETY: the processor has AVX2.
            return unsafe { with_avx2(self, a, b) };
        }
        self.multiply(a, b)
    }

    // Leaves the cyclic product in `a`. The walk is depth first, to stay in cache. Values are
    // below `4m` on the way down, and below `2m` on the way up.
    #[inline(always)]
    fn multiply(&self, a: &mut [u32], b: &mut [u32]) {
        let (m, leaves) = (self.modulus, a.len() / LANES);
        let refine = |x: u32, _| x.wrapping_mul(m.wrapping_mul(x).wrapping_add(2));
        let minus_inverse = (0..4).fold(m.wrapping_neg(), refine);
        // Undoes the leaves' division by 2^32, and the doubling at each level.
        let scale = scaler(((1 << 32) / leaves as u64 % m as u64) as u32, m);
        let reduce = scaler(1, m);
        a.iter_mut().zip(&mut *b).for_each(|(x, y)| (*x, *y) = (scale(*x), reduce(*y)));
        for leaf in 0..leaves {
            let (start, end) = (leaf * LANES, (leaf + 1) * LANES);
            for height in (1..(leaf | leaves).trailing_zeros() + 1).rev() {
                let times = scaler(self.roots[leaf >> height], m);
                for terms in [&mut *a, &mut *b] {
                    butterflies(&mut terms[start..][..LANES << height], |x, y| {
                        (trim(x, 2 * m) + times(y), trim(x, 2 * m) + 2 * m - times(y))
                    });
                }
            }
            let root = self.roots[leaf / 2];
            let times = scaler(if leaf % 2 == 0 { root } else { m - root }, m);
            let (x, y) = (&mut a[start..end], &b[start..end]);
            let x1: Lanes = from_fn(|i| trim(trim(x[i], 2 * m), m));
            let y: Lanes = from_fn(|i| trim(trim(y[i], 2 * m), m));
            let x0: Lanes = from_fn(|i| trim(times(x[i]), m));
            let mut wrapped = [0; 2 * LANES];
            wrapped[..LANES].copy_from_slice(&x0);
            wrapped[LANES..].copy_from_slice(&x1);
            let mut sums = [0u64; LANES];
            for j in 0..LANES {
                for i in 0..LANES {
                    sums[i] += wrapped[LANES + i - j] as u64 * y[j] as u64;
                }
            }
            for i in 0..LANES {
                let multiple = (sums[i] as u32).wrapping_mul(minus_inverse) as u64 * m as u64;
                x[i] = trim(((sums[i] + multiple) >> 32) as u32, 2 * m);
            }
            for height in 1..leaf.trailing_ones() + 1 {
                let times = scaler(self.inverse_roots[leaf >> height], m);
                butterflies(&mut a[end - (LANES << height)..end], |x, y| {
                    (trim(x + y, 2 * m), times(x + 2 * m - y))
                });
            }
        }
        a.iter_mut().for_each(|x| *x = trim(*x, m));
    }
}

#[inline(always)]
fn butterflies(terms: &mut [u32], butterfly: impl Fn(u32, u32) -> (u32, u32)) {
    let (low, high) = terms.split_at_mut(terms.len() / 2);
    for (x, y) in low.chunks_exact_mut(LANES).zip(high.chunks_exact_mut(LANES)) {
        let (mut p, mut q): (Lanes, Lanes) = (x.try_into().unwrap(), y.try_into().unwrap());
        for i in 0..LANES {
            (p[i], q[i]) = butterfly(p[i], q[i]);
        }
        x.copy_from_slice(&p);
        y.copy_from_slice(&q);
    }
}

// Shoup's multiplication by `factor`: takes any `u32`, and gives a value below `2m`.
#[inline(always)]
fn scaler(factor: u32, m: u32) -> impl Fn(u32) -> u32 {
    let ratio = (((factor as u64) << 32) / m as u64) as u32;
    move |x| {
        let quotient = ((x as u64 * ratio as u64) >> 32) as u32;
        x.wrapping_mul(factor).wrapping_sub(quotient.wrapping_mul(m))
    }
}

fn trim(x: u32, limit: u32) -> u32 {
    x.min(x.wrapping_sub(limit))
}
