//! A set of integers kept as intervals, which merge when they overlap or touch.
//!
//! Intervals are half-open, so the type's greatest value cannot be a member: an open end stops
//! short of it, and a range that names it with `..=` panics.
//!
//! - Also called: range set, interval container, union of segments, mex
//! - Cost: amortised O(log n) an operation, for n intervals
//! - Verified by: tests only
//!
//! ```
//! use snippets::interval_set::IntervalSet;
//!
//! let mut painted = IntervalSet::new();
//! painted.insert(0..4);
//! assert_eq!(painted.insert(2..=8), 5);
//! painted.remove(5..7);
//! assert_eq!(painted.iter().collect::<Vec<_>>(), [0..5, 7..9]);
//! assert_eq!((painted.len(), painted.count(), painted.next_absent(1)), (7, 2, 5));
//! ```

use std::collections::{btree_map, BTreeMap};
use std::ops::{Bound, Range, RangeBounds};

/// An integer of up to 64 bits.
pub trait Endpoint: Copy + Ord {
    /// The type's least and greatest values.
    const LIMITS: Range<Self>;

    /// The next integer, if the type has one.
    fn successor(self) -> Option<Self>;

    /// How far away `other` is.
    fn distance(self, other: Self) -> u64;
}

macro_rules! endpoints {
    ($($T:ty),+) => {$(
        impl Endpoint for $T {
            const LIMITS: Range<Self> = Self::MIN..Self::MAX;

            fn successor(self) -> Option<Self> {
                self.checked_add(1)
            }

            fn distance(self, other: Self) -> u64 {
                self.abs_diff(other) as u64
            }
        }
    )+};
}

endpoints!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

/// Intervals with a gap between any two.
#[doc(alias("IntervalContainer", "RangeSet"))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IntervalSet<T = i64> {
    ends_by_start: BTreeMap<T, T>,
    len: u64,
}

impl<T: Endpoint> IntervalSet<T> {
    /// An empty set.
    pub fn new() -> Self {
        Self { ends_by_start: BTreeMap::new(), len: 0 }
    }

    /// How many integers there are: the intervals' total length.
    pub fn len(&self) -> u64 {
        self.len
    }

    /// Whether there is no integer.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many intervals there are.
    pub fn count(&self) -> usize {
        self.ends_by_start.len()
    }

    /// Adds the integers in `range`, and tells how many are new.
    #[doc(alias = "add_interval")]
    #[track_caller]
    pub fn insert(&mut self, range: impl RangeBounds<T>) -> u64 {
        let Some(Range { mut start, mut end }) = half_open(range) else { return 0 };
        let before = self.len;
        while let Some(met) = self.last_starting_by(end).filter(|met| met.end >= start) {
            (start, end) = (start.min(met.start), end.max(met.end));
            self.forget(met);
        }
        self.record(start..end);
        self.len - before
    }

    /// Removes the integers in `range`, and tells how many were there.
    #[doc(alias("remove_interval", "erase"))]
    #[track_caller]
    pub fn remove(&mut self, range: impl RangeBounds<T>) -> u64 {
        let Some(Range { start, end }) = half_open(range) else { return 0 };
        let before = self.len;
        while let Some(met) = self.overlapping(start..end).next_back() {
            self.forget(met.clone());
            self.record(met.start..start);
            self.record(end..met.end);
        }
        before - self.len
    }

    /// Whether `value` is a member.
    pub fn contains(&self, value: T) -> bool {
        self.interval_of(value).is_some()
    }

    /// Whether every integer in `range` is a member.
    #[track_caller]
    pub fn covers(&self, range: impl RangeBounds<T>) -> bool {
        half_open(range).map_or(true, |range| self.next_absent(range.start) >= range.end)
    }

    /// The interval that holds `value`.
    pub fn interval_of(&self, value: T) -> Option<Range<T>> {
        self.last_starting_by(value).filter(|interval| value < interval.end)
    }

    /// The least integer from `value` up that is not a member. From 0, that is the mex.
    #[doc(alias = "mex")]
    pub fn next_absent(&self, value: T) -> T {
        self.interval_of(value).map_or(value, |interval| interval.end)
    }

    /// The least member from `value` up.
    pub fn next_present(&self, value: T) -> Option<T> {
        self.overlapping(value..).next().map(|interval| interval.start.max(value))
    }

    /// The intervals, ascending.
    pub fn iter(&self) -> IntervalSetIter<'_, T> {
        IntervalSetIter(self.ends_by_start.range(..))
    }

    /// The whole intervals that share an integer with `range`, ascending.
    #[doc(alias = "range")]
    #[track_caller]
    pub fn overlapping(&self, range: impl RangeBounds<T>) -> IntervalSetIter<'_, T> {
        let met = half_open(range).map(|Range { start, end }| {
            let first = self.interval_of(start).map_or(start, |interval| interval.start);
            self.ends_by_start.range(first..end)
        });
        IntervalSetIter(met.unwrap_or_default())
    }

    fn last_starting_by(&self, value: T) -> Option<Range<T>> {
        self.ends_by_start.range(..=value).next_back().map(|(&start, &end)| start..end)
    }

    fn record(&mut self, interval: Range<T>) {
        if !interval.is_empty() {
            self.ends_by_start.insert(interval.start, interval.end);
            self.len += interval.start.distance(interval.end);
        }
    }

    fn forget(&mut self, interval: Range<T>) {
        self.ends_by_start.remove(&interval.start);
        self.len -= interval.start.distance(interval.end);
    }
}

impl<T: Endpoint> Default for IntervalSet<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Endpoint, R: RangeBounds<T>> FromIterator<R> for IntervalSet<T> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = R>>(ranges: I) -> Self {
        let mut set = Self::new();
        for range in ranges {
            set.insert(range);
        }
        set
    }
}

impl<'a, T: Endpoint> IntoIterator for &'a IntervalSet<T> {
    type Item = Range<T>;
    type IntoIter = IntervalSetIter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The intervals of an [`IntervalSet`].
#[derive(Clone, Debug)]
pub struct IntervalSetIter<'a, T>(btree_map::Range<'a, T, T>);

impl<T: Copy> Iterator for IntervalSetIter<'_, T> {
    type Item = Range<T>;

    fn next(&mut self) -> Option<Range<T>> {
        self.0.next().map(|(&start, &end)| start..end)
    }

    fn last(mut self) -> Option<Range<T>> {
        self.next_back()
    }
}

impl<T: Copy> DoubleEndedIterator for IntervalSetIter<'_, T> {
    fn next_back(&mut self) -> Option<Range<T>> {
        self.0.next_back().map(|(&start, &end)| start..end)
    }
}

/// The same integers as a half-open range, unless there is none.
#[track_caller]
fn half_open<T: Endpoint>(range: impl RangeBounds<T>) -> Option<Range<T>> {
    let start = match range.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(before) => before.successor()?,
        Bound::Unbounded => T::LIMITS.start,
    };
    let end = match range.end_bound() {
        Bound::Included(last) => last.successor().expect("the range includes the type's maximum"),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => T::LIMITS.end,
    };
    (start < end).then_some(start..end)
}
