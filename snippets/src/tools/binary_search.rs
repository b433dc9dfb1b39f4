//! Binary search on a condition, over integers or floats.
//!
//! Nothing overflows, whatever the ends. An open end is sought by steps that double, so the condition
//! is tested at most twice as far out as it changes. Floats are narrowed to neighbouring values, or
//! to 2⁻¹⁰⁰ of the range if that comes first. To search a sorted slice, use std's `partition_point`.
//!
//! - Also called: bisection, parametric search, binary search on the answer, lower bound, exponential search
//! - Cost: O(log n) tests of the condition; about 100 at most between two floats
//! - Verified by: tests only
//!
//! ```
//! use snippets::binary_search::{binary_search, first_true, last_true};
//!
//! let logs = [802, 743, 457, 539];
//! let pieces = |length: i64| logs.iter().map(|log| log / length).sum::<i64>();
//! assert_eq!(last_true(1..=1_000_000, |length| pieces(length) >= 11), Some(200));
//! assert_eq!(first_true(0..10, |x| x * x > 100), None);
//! assert_eq!(first_true(0.., |x: i64| x * x > 100), Some(11));
//!
//! let root = binary_search(0.0, 2.0, |x| x * x <= 2.0);
//! assert!((root - 2f64.sqrt()).abs() < 1e-15);
//! ```

use std::ops::{Bound, RangeBounds};

/// A number whose intervals can be halved: any integer, or `f64`.
pub trait Bisect: Copy + Default + PartialOrd {
    /// The most halvings that a search makes. Integers run out by themselves.
    const HALVINGS: usize = usize::MAX;

    /// The value halfway to `other`, unless none lies strictly between.
    fn halfway(self, other: Self) -> Option<Self>;

    /// The value 2^`doublings` above or below, as far as the type goes that way.
    fn leap(self, doublings: u32, upwards: bool) -> Option<Self>;
}

macro_rules! bisect_integers {
    ($($T:ty),+) => {$(
        impl Bisect for $T {
            #[inline]
            fn halfway(self, other: Self) -> Option<Self> {
                // The shared bits and half of the others: a mean that cannot overflow.
                let middle = (self & other) + ((self ^ other) >> 1);
                (middle != self && middle != other).then_some(middle)
            }

            fn leap(self, doublings: u32, upwards: bool) -> Option<Self> {
                let step = Self::saturating_pow(2, doublings);
                let next = if upwards { self.saturating_add(step) } else { self.saturating_sub(step) };
                (next != self).then_some(next)
            }
        }
    )+};
}

bisect_integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl Bisect for f64 {
    const HALVINGS: usize = 100;

    #[inline]
    #[track_caller]
    fn halfway(self, other: Self) -> Option<Self> {
        let middle = self / 2.0 + other / 2.0;
        assert!(middle.is_finite(), "the ends of a search must be finite");
        (middle != self && middle != other).then_some(middle)
    }

    fn leap(self, doublings: u32, upwards: bool) -> Option<Self> {
        let step = 2f64.powi(doublings as i32);
        Some(if upwards { self + step } else { self - step }).filter(|next| next.is_finite())
    }
}

/// The value nearest to `bad` where the condition holds. It is taken to hold at `good` and to fail
/// at `bad`, and is tested at neither. Either may be the greater.
#[track_caller]
pub fn binary_search<T: Bisect>(good: T, bad: T, holds: impl FnMut(T) -> bool) -> T {
    narrow(good, bad, holds).0
}

/// The least value in `range` where a condition holds that is first false and then true.
#[track_caller]
pub fn first_true<T: Bisect>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (low, high) = ends(&range, &mut holds)?;
    search_within(range, high, low, holds)
}

/// The greatest value in `range` where a condition holds that is first true and then false.
#[track_caller]
pub fn last_true<T: Bisect>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (low, high) = ends(&range, |value| !holds(value))?;
    search_within(range, low, high, holds)
}

/// The value at an end of a range, included or not, unless that end is open.
pub(super) fn value_at<T: Copy>(end: Bound<&T>) -> Option<T> {
    match end {
        Bound::Included(&value) | Bound::Excluded(&value) => Some(value),
        Bound::Unbounded => None,
    }
}

/// Two ends that have the condition's change between them, unless the range runs backwards.
fn ends<T: Bisect>(
    range: &impl RangeBounds<T>,
    mut is_past: impl FnMut(T) -> bool,
) -> Option<(T, T)> {
    let (low, high) = (value_at(range.start_bound()), value_at(range.end_bound()));
    let mut gallop = |upwards: bool| {
        let mut place = low.or(high).unwrap_or_default();
        for doublings in 0.. {
            let Some(next) = place.leap(doublings, upwards) else { break };
            place = next;
            if range.contains(&place) && is_past(place) == upwards {
                break;
            }
        }
        place
    };
    let (low, high) = (low.unwrap_or_else(|| gallop(false)), high.unwrap_or_else(|| gallop(true)));
    (low <= high).then_some((low, high))
}

/// An end is tested only if the search runs up against it.
#[track_caller]
fn search_within<T: Bisect>(
    range: impl RangeBounds<T>,
    good_end: T,
    bad_end: T,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let (good, bad) = narrow(good_end, bad_end, &mut holds);
    if bad == bad_end && range.contains(&bad) && holds(bad) {
        return Some(bad);
    }
    (good != good_end || range.contains(&good) && holds(good)).then_some(good)
}

#[track_caller]
fn narrow<T: Bisect>(mut good: T, mut bad: T, mut holds: impl FnMut(T) -> bool) -> (T, T) {
    for _ in 0..T::HALVINGS {
        match good.halfway(bad) {
            Some(middle) if holds(middle) => good = middle,
            Some(middle) => bad = middle,
            None => break,
        }
    }
    (good, bad)
}
