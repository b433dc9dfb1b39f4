//! For every bit mask, the sum over its subsets or its supersets; and the way back.
//!
//! An index is a set of bits. A slice may have any length, and is changed in place. Every sum must
//! fit in `T`; `std::num::Wrapping` lifts that limit.
//!
//! - Also called: SOS DP, sum over subsets, zeta transform, Möbius transform, Yates's algorithm
//! - Cost: O(n log n), for n masks
//! - Verified by: lc-bitwise-xor-convolution
//! - Trick: constant distances for the low bits save 28% on 36 transforms of 2¹⁸ residues
//!
//! ```
//! use snippets::subset_sums::{along_each_bit, subset_sums, undo_subset_sums};
//!
//! let mut values = [1, 20, 300, 4];
//! subset_sums(&mut values);
//! assert_eq!(values, [1, 21, 301, 325]);
//! undo_subset_sums(&mut values);
//! along_each_bit(&mut values, |without, with| *with = (*with).max(*without));
//! assert_eq!(values, [1, 20, 300, 300]);
//! ```

use super::simd::vectorised;
use std::ops::{Add, Sub};

/// Makes each value the sum of those at the subsets of its index, itself included.
#[doc(alias("subset_zeta", "sos"))]
pub fn subset_sums<T: Copy + Add<Output = T>>(values: &mut [T]) {
    along_each_bit(values, |without, with| *with = *with + *without);
}

/// Makes each value the sum of those at the supersets of its index, itself included.
#[doc(alias = "superset_zeta")]
pub fn superset_sums<T: Copy + Add<Output = T>>(values: &mut [T]) {
    along_each_bit(values, |without, with| *without = *without + *with);
}

/// Finds the values that have these [`subset_sums`].
#[doc(alias = "subset_mobius")]
pub fn undo_subset_sums<T: Copy + Sub<Output = T>>(sums: &mut [T]) {
    along_each_bit(sums, |without, with| *with = *with - *without);
}

/// Finds the values that have these [`superset_sums`].
#[doc(alias = "superset_mobius")]
pub fn undo_superset_sums<T: Copy + Sub<Output = T>>(sums: &mut [T]) {
    along_each_bit(sums, |without, with| *without = *without - *with);
}

/// For each bit from the lowest, calls `step(without, with)` on every two values whose indices
/// differ in just that bit. So it folds subsets or supersets by any operation.
pub fn along_each_bit<T>(values: &mut [T], mut step: impl FnMut(&mut T, &mut T)) {
    vectorised(
        #[inline(always)]
        || {
            // Pairs that lie within one vector vectorise only if their distance is a constant.
            along_bit(values, 1, &mut step);
            along_bit(values, 2, &mut step);
            along_bit(values, 4, &mut step);
            along_bit(values, 8, &mut step);
            for position in 4..values.len().next_power_of_two().ilog2() {
                along_bit(values, 1 << position, &mut step);
            }
        },
    )
}

#[inline(always)]
fn along_bit<T>(values: &mut [T], bit: usize, step: &mut impl FnMut(&mut T, &mut T)) {
    let mut blocks = values.chunks_exact_mut(2 * bit);
    for block in &mut blocks {
        pair_up(block, bit, step);
    }
    let rest = blocks.into_remainder();
    pair_up(rest, bit.min(rest.len()), step);
}

#[inline(always)]
fn pair_up<T>(block: &mut [T], distance: usize, step: &mut impl FnMut(&mut T, &mut T)) {
    let (low, high) = block.split_at_mut(distance);
    for (without, with) in low.iter_mut().zip(high) {
        step(without, with);
    }
}
