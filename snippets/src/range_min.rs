//! The minimum of any range of a sequence that never changes.
//!
//! For maxima, wrap the items in `std::cmp::Reverse`; for positions, pair each with its index.
//!
//! - Also called: RMQ, range minimum query
//! - Cost: O(1) a query; time and memory for 3n + (n / 16) log n items to build
//! - Verified by: lc-staticrmq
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
#[derive(Clone, Debug)]
pub struct RangeMin<T> {
    items: Vec<T>,
    /// The minima from an item's block start through it, and from it to its block's end.
    prefixes: Vec<T>,
    suffixes: Vec<T>,
    /// `spans[k][b]` is the minimum of the 2^k blocks that start with block `b`.
    spans: Vec<Vec<T>>,
}

impl<T: Copy + Ord> RangeMin<T> {
    /// A table of `items`.
    pub fn new(items: Vec<T>) -> Self {
        let (mut prefixes, mut suffixes) = (items.clone(), items.clone());
        for (prefix, suffix) in prefixes.chunks_mut(BLOCK).zip(suffixes.chunks_mut(BLOCK)) {
            (1..prefix.len()).for_each(|i| prefix[i] = prefix[i].min(prefix[i - 1]));
            (1..suffix.len()).rev().for_each(|i| suffix[i - 1] = suffix[i - 1].min(suffix[i]));
        }
        let mut spans: Vec<Vec<T>> = vec![suffixes.iter().step_by(BLOCK).copied().collect()];
        for level in 0..spans[0].len().checked_ilog2().unwrap_or(0) as usize {
            let halves = spans[level].iter().zip(&spans[level][1 << level..]);
            spans.push(halves.map(|(&left, &right)| left.min(right)).collect());
        }
        Self { items, prefixes, suffixes, spans }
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
    #[inline]
    #[track_caller]
    pub fn min(&self, range: impl IndexRange) -> T {
        let len = self.len();
        let Range { start, end } = range.half_open(len);
        assert!(start < end && end <= len, "{:?} is empty or not in 0..{len}", start..end);
        // The blocks strictly between those of the range's first and last items.
        let (from, to) = (start / BLOCK + 1, (end - 1) / BLOCK);
        if from > to {
            return self.items[start..end].iter().fold(self.items[start], |min, &x| min.min(x));
        }
        let ends = self.suffixes[start].min(self.prefixes[end - 1]);
        let Some(level) = (to - from).checked_ilog2() else { return ends };
        let spans = &self.spans[level as usize];
        ends.min(spans[from]).min(spans[to - (1 << level)])
    }
}

impl<T: Copy + Ord> FromIterator<T> for RangeMin<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items.into_iter().collect())
    }
}
