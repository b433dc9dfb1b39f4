//! Any form of range, checked against a length: what every range query takes.
//!
//! It stands in for `RangeBounds`, which would leave the type of `input.read()..input.read()` open.
//!
//! - Cost: O(1)
//! - Verified by: lc-point-add-range-sum, lc-range-affine-range-sum, lc-staticrmq
//!
//! ```
//! use snippets::index_range::IndexRange;
//!
//! assert_eq!((2..).within(5), 2..5);
//! assert_eq!((1..=3).within(5), 1..4);
//! ```

use std::ops::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

/// `a..b`, `a..=b`, `a..`, `..b`, `..=b` or `..`, of indices, or a reference to one.
pub trait IndexRange: Sized {
    /// The same indices as a half-open range, where an open end is `len`. Nothing is checked.
    fn half_open(self, len: usize) -> Range<usize>;

    /// The same indices as a half-open range. Like a slice's, it must run forwards within `0..len`.
    #[inline]
    #[track_caller]
    fn within(self, len: usize) -> Range<usize> {
        let Range { start, end } = self.half_open(len);
        assert!(start <= end && end <= len, "{start}..{end} is not in 0..{len}");
        start..end
    }
}

impl IndexRange for Range<usize> {
    #[inline]
    fn half_open(self, _: usize) -> Range<usize> {
        self
    }
}

impl IndexRange for RangeInclusive<usize> {
    #[inline]
    fn half_open(self, _: usize) -> Range<usize> {
        *self.start()..self.end().saturating_add(1)
    }
}

impl IndexRange for RangeFrom<usize> {
    #[inline]
    fn half_open(self, len: usize) -> Range<usize> {
        self.start..len
    }
}

impl IndexRange for RangeTo<usize> {
    #[inline]
    fn half_open(self, _: usize) -> Range<usize> {
        0..self.end
    }
}

impl IndexRange for RangeToInclusive<usize> {
    #[inline]
    fn half_open(self, _: usize) -> Range<usize> {
        0..self.end.saturating_add(1)
    }
}

impl IndexRange for RangeFull {
    #[inline]
    fn half_open(self, len: usize) -> Range<usize> {
        0..len
    }
}

impl<R: IndexRange + Clone> IndexRange for &R {
    #[inline]
    fn half_open(self, len: usize) -> Range<usize> {
        R::half_open(self.clone(), len)
    }
}
