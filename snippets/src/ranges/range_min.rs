//! The minimum of any range of a sequence that never changes.
//!
//! For maxima, wrap the items in `std::cmp::Reverse`, and for floats in `OrderedFloat`; for
//! positions, pair each with its index.
//!
//! - Also called: RMQ, range minimum query
//! - Cost: O(1) a query; time and memory for n + (n / 16) log n items to build
//! - Verified by: lc-staticrmq
//! - Trick: blocks of 16 save 75% on lc-staticrmq; without passing over the end blocks, only 50%
//!
//! ```
//! use snippets::range_min::RangeMin;
//!
//! let table = RangeMin::new(vec![3, 1, 4, 1, 5, 9, 2]);
//! assert_eq!((table.min(0..3), table.min(4..)), (1, 2));
//! assert_eq!(table.checked_min(3..3), None);
//! ```

use super::index_range::IndexRange;
use std::ops::Range;

const BLOCK: usize = 16;

/// A sparse table over blocks of items, small enough to stay in cache.
#[doc(alias("RMQ", "Rmq"))]
#[derive(Clone, Debug)]
pub struct RangeMin<T> {
    items: Vec<T>,
    /// `spans[k][b]` is the minimum of the 2^k blocks that start with block `b`.
    spans: Vec<Vec<T>>,
}

impl<T: Copy + Ord> RangeMin<T> {
    /// A table of `items`.
    pub fn new(items: Vec<T>) -> Self {
        let minima = items.chunks(BLOCK).map(|block| least(block[0], block));
        let mut spans = vec![Vec::from_iter(minima)];
        for level in 0..spans[0].len().checked_ilog2().unwrap_or(0) as usize {
            let halves = spans[level].iter().zip(&spans[level][1 << level..]);
            spans.push(halves.map(|(&left, &right)| left.min(right)).collect());
        }
        Self { items, spans }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The least item in `range`, or `None` if it is empty.
    #[track_caller]
    pub fn checked_min(&self, range: impl IndexRange) -> Option<T> {
        let range = range.within(self.len());
        (!range.is_empty()).then(|| self.min(range))
    }

    /// The least item in `range`, which is not empty.
    #[doc(alias("query", "prod", "fold"))]
    #[inline]
    #[track_caller]
    pub fn min(&self, range: impl IndexRange) -> T {
        let len = self.len();
        let Range { start, end } = range.half_open(len);
        assert!(start < end && end <= len, "{:?} is empty or not in 0..{len}", start..end);
        // The blocks strictly between those of the range's first and last items.
        let (from, to) = (start / BLOCK + 1, (end - 1) / BLOCK);
        if from >= to {
            return least(self.items[start], &self.items[start..end]);
        }
        let level = (to - from).ilog2() as usize;
        let mut min = self.spans[level][from].min(self.spans[level][to - (1 << level)]);
        // An end block seldom holds anything less, so the items themselves are seldom fetched.
        if self.spans[0][from - 1] < min {
            min = least(min, &self.items[start..from * BLOCK]);
        }
        if self.spans[0][to] < min {
            min = least(min, &self.items[to * BLOCK..end]);
        }
        min
    }
}

fn least<T: Copy + Ord>(first: T, others: &[T]) -> T {
    others.iter().fold(first, |min, &item| min.min(item))
}

impl<T: Copy + Ord> FromIterator<T> for RangeMin<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items.into_iter().collect())
    }
}

impl<T: Copy + Ord> From<Vec<T>> for RangeMin<T> {
    fn from(items: Vec<T>) -> Self {
        Self::new(items)
    }
}
