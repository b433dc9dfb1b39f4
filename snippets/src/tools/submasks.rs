//! Sets as bit masks: the submasks of one, its members, and all masks of one size.
//!
//! - Also called: subset enumeration, bitmask DP, Gosper's hack
//! - Cost: O(1) a value, so O(3ⁿ) for the submasks of all masks of n bits
//! - Verified by: tests only
//!
//! ```
//! use snippets::submasks::{masks_of_size, set_bits, submasks};
//!
//! assert_eq!(submasks(0b101).collect::<Vec<_>>(), [0b101, 0b100, 0b001, 0]);
//! assert_eq!(set_bits(0b1010).collect::<Vec<_>>(), [1, 3]);
//! assert_eq!(masks_of_size(3, 2).collect::<Vec<_>>(), [0b011, 0b101, 0b110]);
//! ```

use std::iter::successors;
use std::ops::{BitAnd, Sub};

/// Every submask of `mask`, of any integer type, from itself down to 0. It must not be negative.
#[track_caller]
pub fn submasks<T>(mask: T) -> impl Iterator<Item = T>
where
    T: Copy + Ord + From<bool> + Sub<Output = T> + BitAnd<Output = T>,
{
    let (zero, one) = (T::from(false), T::from(true));
    assert!(mask >= zero, "the mask is negative");
    successors(Some(mask), move |&submask| (submask != zero).then(|| (submask - one) & mask))
}

/// The positions of the ones in `mask`, of any integer type, ascending. It must not be negative.
#[track_caller]
pub fn set_bits(mask: impl TryInto<u128>) -> impl Iterator<Item = usize> {
    let Ok(mut rest) = mask.try_into() else { panic!("the mask is negative") };
    std::iter::from_fn(move || {
        let lowest = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(lowest)
    })
}

/// Every mask below `1 << bits` with exactly `size` ones, ascending.
#[track_caller]
pub fn masks_of_size(bits: usize, size: usize) -> impl Iterator<Item = usize> {
    assert!(bits < usize::BITS as usize, "1 << {bits} does not fit in usize");
    successors((size <= bits).then(|| (1 << size) - 1), move |&mask: &usize| {
        // The top one of the lowest run moves up a place, and the rest of the run drops to the end.
        let shift = (mask != 0).then(|| mask.trailing_zeros())?;
        let carried = mask + (1 << shift);
        let next = carried | (mask & !carried) >> shift >> 1;
        (next < 1 << bits).then_some(next)
    })
}
