//! Coordinate compression: each value's rank among the distinct values.
//!
//! - Also called: discretisation, rank transform
//! - Cost: O(n log n) to build, O(log n) a look-up
//! - Verified by: tests only
//!
//! ```
//! use snippets::compress::{compress, Compressed};
//!
//! let (ranks, distinct) = compress(&[70, -5, 70, 12]);
//! assert_eq!((ranks, distinct.len(), distinct[1]), (vec![2, 0, 2, 1], 3, 12));
//!
//! let xs: Compressed<_> = [(10, 40), (25, 40)].iter().flat_map(|&(l, r)| [l, r]).collect();
//! assert_eq!((xs.rank(25), xs.find(26)), (1, None));
//! assert_eq!(xs.ranks(11..=40), 1..3);
//! ```

use std::borrow::Borrow;
use std::ops::{Bound, Deref, Range, RangeBounds};

/// The rank of each of `values`, and the distinct values. One sort finds both, which is faster than
/// a look-up for each.
pub fn compress<T: Ord + Clone>(values: &[T]) -> (Vec<usize>, Compressed<T>) {
    let mut sorted: Vec<(T, usize)> = values.iter().cloned().zip(0..).collect();
    sorted.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    let (mut ranks, mut distinct) = (vec![0; values.len()], Vec::new());
    for (value, index) in sorted {
        if distinct.last() != Some(&value) {
            distinct.push(value);
        }
        ranks[index] = distinct.len() - 1;
    }
    (ranks, Compressed { distinct })
}

/// Distinct values in ascending order. It reads as a slice, so `xs[rank]` undoes the compression.
#[derive(Clone, Debug)]
pub struct Compressed<T> {
    distinct: Vec<T>,
}

impl<T: Ord> Compressed<T> {
    /// The distinct ones of `values`. To take them from an iterator, use `collect`.
    pub fn new(values: impl AsRef<[T]>) -> Self
    where
        T: Clone,
    {
        values.as_ref().iter().cloned().collect()
    }

    /// The rank of `value`, which must be present.
    #[track_caller]
    pub fn rank(&self, value: impl Borrow<T>) -> usize {
        self.find(value).expect("the value is not among the compressed ones")
    }

    /// The rank of `value`, if it is present.
    pub fn find(&self, value: impl Borrow<T>) -> Option<usize> {
        self.distinct.binary_search(value.borrow()).ok()
    }

    /// How many distinct values are less than `value`, which need not be present.
    pub fn lower_bound(&self, value: impl Borrow<T>) -> usize {
        self.partition_point(|other| other < value.borrow())
    }

    /// How many distinct values are at most `value`, which need not be present.
    pub fn upper_bound(&self, value: impl Borrow<T>) -> usize {
        self.partition_point(|other| other <= value.borrow())
    }

    /// The ranks of the values that lie in `range`, whose ends need not be present.
    pub fn ranks(&self, range: impl RangeBounds<T>) -> Range<usize> {
        let start = match range.start_bound() {
            Bound::Included(low) => self.lower_bound(low),
            Bound::Excluded(low) => self.upper_bound(low),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(high) => self.upper_bound(high),
            Bound::Excluded(high) => self.lower_bound(high),
            Bound::Unbounded => self.len(),
        };
        start..end.max(start)
    }
}

impl<T: Ord> FromIterator<T> for Compressed<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut distinct = Vec::from_iter(values);
        distinct.sort_unstable();
        distinct.dedup();
        Self { distinct }
    }
}

impl<T> Deref for Compressed<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.distinct
    }
}
