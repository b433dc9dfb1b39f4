//! A far term of a linear recurrence, under any modulus (Bostan–Mori).
//!
//! The sequence is the series of a fraction P(x) / Q(x). Multiplying both by Q(-x) leaves only even
//! powers below, so half the terms above can go, and the wanted index halves.
//!
//! - Also called: k-th term, Kitamasa, Fiduccia, Fibonacci numbers
//! - Cost: O(d log d log k), for d coefficients
//! - Verified by: lc-kth-term-of-linearly-recurrent-sequence
//! - Trick: dropping the terms past k saves 26% on lc-kth-term-of-linearly-recurrent-sequence
//!
//! ```
//! use snippets::{linear_recurrence::kth_term, modint::ModInt};
//!
//! type Mint = ModInt<1_000_000_007>;
//! let fibonacci = |k| kth_term(&[0, 1].map(Mint::new), &[1, 1].map(Mint::new), k);
//! assert_eq!(fibonacci(10), Mint::new(55));
//! assert_eq!(fibonacci(90), Mint::new(2_880_067_194_370_816_120u64));
//! ```

use super::{convolution::convolve, modint::ModInt};

/// Term `k`, from 0, of the sequence that starts with `initial`, and goes on by
/// `a[i] = coefficients[0] · a[i - 1] + coefficients[1] · a[i - 2] + …`. There must be at least as
/// many initial terms as coefficients.
#[doc(alias("linearRec", "kitamasa"))]
#[track_caller]
pub fn kth_term<const M: u32, const ID: usize>(
    initial: &[ModInt<M, ID>],
    coefficients: &[ModInt<M, ID>],
    k: u64,
) -> ModInt<M, ID> {
    let (given, order) = (initial.len(), coefficients.len());
    assert!(given >= order, "{order} coefficients need as many initial terms, not {given}");
    if k < given as u64 {
        return initial[k as usize];
    }
    let skipped = given - order;
    let mut denominator = vec![ModInt::new(1)];
    denominator.extend(coefficients.iter().map(|&c| -c));
    let mut numerator = convolve(&initial[skipped..], &denominator);
    numerator.truncate(order);
    fraction_term(&numerator, &denominator, k - skipped as u64)
}

/// The coefficient of `x^k` in the series `numerator / denominator`. The constant term of the
/// denominator must have an inverse.
#[doc(alias = "bostan_mori")]
#[track_caller]
pub fn fraction_term<const M: u32, const ID: usize>(
    numerator: &[ModInt<M, ID>],
    denominator: &[ModInt<M, ID>],
    mut k: u64,
) -> ModInt<M, ID> {
    let constant = |f: &[ModInt<M, ID>]| f.first().copied().unwrap_or_default();
    let scale = constant(denominator).inverse();
    let scaled = |f: &[ModInt<M, ID>]| Vec::from_iter(f.iter().map(|&term| term * scale));
    let (mut numerator, mut denominator) = (scaled(numerator), scaled(denominator));
    let mut mirrored = Vec::new();
    while k > 0 {
        mirrored.clone_from(&denominator);
        mirrored.iter_mut().skip(1).step_by(2).for_each(|term| *term = -*term);
        numerator = every_second_up_to(k, k % 2, convolve(&numerator, &mirrored));
        denominator = every_second_up_to(k, 0, convolve(&denominator, &mirrored));
        k /= 2;
    }
    constant(&numerator)
}

/// Terms beyond the `last` cannot reach the wanted one, and dropping them speeds the final rounds.
fn every_second_up_to<T: Copy>(last: u64, first: u64, mut terms: Vec<T>) -> Vec<T> {
    let end = last.saturating_add(1).min(terms.len() as u64);
    let kept = ((end + 1 - first) / 2) as usize;
    for i in 0..kept {
        terms[i] = terms[first as usize + 2 * i];
    }
    terms.truncate(kept);
    terms
}
