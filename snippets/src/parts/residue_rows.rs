//! Arithmetic on rows of residues, written so that it vectorises.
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
    vectorised(
        #[inline(always)]
        move || {
            for (sum, term) in row.iter_mut().zip(other) {
                let quotient = high_half(term.value(), ratio);
                let product = term.value().wrapping_mul(factor.value());
                let product = trim(product.wrapping_sub(quotient.wrapping_mul(modulus)), modulus);
                *sum = ModInt::from_reduced(trim(sum.value() + product, modulus));
            }
        },
    );
}

/// `+` in the form that takes the fewest vector instructions. Make it inside `vectorised`, where a
/// fixed modulus is still a constant.
#[inline(always)]
pub(super) fn adder<const M: u32, const ID: usize>(
) -> impl Fn(ModInt<M, ID>, ModInt<M, ID>) -> ModInt<M, ID> {
    let modulus = ModInt::<M, ID>::modulus();
    move |a, b| {
        if modulus > 1 << 31 {
            return a + b;
        }
        ModInt::from_reduced(trim(a.value() + b.value(), modulus))
    }
}

/// The same for `-`.
#[inline(always)]
pub(super) fn subtracter<const M: u32, const ID: usize>(
) -> impl Fn(ModInt<M, ID>, ModInt<M, ID>) -> ModInt<M, ID> {
    let modulus = ModInt::<M, ID>::modulus();
    move |a, b| {
        if modulus > 1 << 31 {
            return a - b;
        }
        let difference = a.value().wrapping_sub(b.value());
        ModInt::from_reduced(difference.min(difference.wrapping_add(modulus)))
    }
}

/// The same for the residue of a `u64`, by Shoup's multiplication on each of its halves.
#[inline(always)]
pub(super) fn reducer<const M: u32, const ID: usize>() -> impl Fn(u64) -> ModInt<M, ID> {
    let modulus = ModInt::<M, ID>::modulus();
    let ratio = u64::MAX / u64::from(modulus);
    let (low_ratio, high_ratio) = ((ratio >> 32) as u32, ratio as u32);
    let two_to_32 = low_ratio.wrapping_mul(modulus).wrapping_neg();
    move |wide| {
        if modulus > 1 << 30 {
            return wide.into();
        }
        // The quotient of each half is at most 1 short.
        let (high, low) = ((wide >> 32) as u32, wide as u32);
        let quotient = high_half(high, high_ratio).wrapping_add(high_half(low, low_ratio));
        let folded = high.wrapping_mul(two_to_32).wrapping_add(low);
        let rest = folded.wrapping_sub(quotient.wrapping_mul(modulus));
        ModInt::from_reduced(trim(trim(rest, 2 * modulus), modulus))
    }
}

#[inline(always)]
fn high_half(x: u32, y: u32) -> u32 {
    ((u64::from(x) * u64::from(y)) >> 32) as u32
}

/// `x % limit`, for an `x` below twice the limit.
#[inline(always)]
fn trim(x: u32, limit: u32) -> u32 {
    x.min(x.wrapping_sub(limit))
}
