//! The inner loop of `gauss` and `berlekamp_massey` for residues, written so that it vectorises.
//!
//! - Trick: Shoup's multiplication saves 61% on lc-system-of-linear-equations

use super::{modint::ModInt, simd::vectorised};

/// Adds `factor` times `other` to `row`.
pub(super) fn add_scaled<const M: u32, const ID: usize>(
    row: &mut [ModInt<M, ID>],
    factor: ModInt<M, ID>,
    other: &[ModInt<M, ID>],
) {
    let modulus = ModInt::<M, ID>::modulus();
    if modulus > u32::MAX / 2 {
        return row.iter_mut().zip(other).for_each(|(sum, term)| *sum = term.mul_add(factor, *sum));
    }
    // Shoup's multiplication: a quotient from this ratio is at most 1 short.
    let ratio = ((u64::from(factor.value()) << 32) / u64::from(modulus)) as u32;
    let trim = move |x: u32| x.min(x.wrapping_sub(modulus));
    vectorised(
        #[inline(always)]
        move || {
            for (sum, term) in row.iter_mut().zip(other) {
                let quotient = ((u64::from(term.value()) * u64::from(ratio)) >> 32) as u32;
                let product = term.value().wrapping_mul(factor.value());
                let product = trim(product.wrapping_sub(quotient.wrapping_mul(modulus)));
                *sum = ModInt::from_reduced(trim(sum.value() + product));
            }
        },
    );
}
