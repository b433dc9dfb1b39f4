//! A Fenwick tree: add to one item, sum a range, search the prefix sums.
//!
//! The sum of every range must fit in `T`; `std::num::Wrapping` lifts that limit. A float is off by
//! a few roundings of the largest sum that the tree has held, and must be finite; `segtree` keeps a
//! small item exact beside large ones.
//!
//! - Also called: binary indexed tree, BIT
//! - Cost: O(n) to build, O(log n) an operation, in the memory of the items
//! - Verified by: lc-point-add-range-sum
//!
//! ```
//! use snippets::fenwick::Fenwick;
//!
//! let mut sums = Fenwick::new(vec![3, 1, 4, 1]);
//! sums.add(1, 10);
//! assert_eq!(sums.sum(1..3), 15);
//! assert_eq!(sums.max_prefix(|sum| sum <= 14), 2);
//!
//! let mut counts = Fenwick::<u64>::with_len(10);
//! counts.add(7, 1);
//! assert_eq!((counts.sum(..7), counts.sum(..=7), counts.get(7)), (0, 1, 1));
//! ```

use super::index_range::IndexRange;
use std::ops::{Add, Sub};

/// A sequence of numbers, whose zero is `T::default()`.
#[doc(alias("FenwickTree", "BIT", "FT"))]
#[derive(Clone, Debug)]
pub struct Fenwick<T> {
    /// Entry `i` sums the items `i & (i + 1)..=i`.
    sums: Vec<T>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Fenwick<T> {
    /// A tree of `items`.
    pub fn new(items: Vec<T>) -> Self {
        let mut sums = items;
        for index in 0..sums.len() {
            let (sum, parent) = (sums[index], index | (index + 1));
            if let Some(total) = sums.get_mut(parent) {
                *total = *total + sum;
            }
        }
        Self { sums }
    }

    /// A tree of `len` zeros. Name their type, as in `Fenwick::<i64>::with_len(n)`.
    #[doc(alias = "with_size")]
    pub fn with_len(len: usize) -> Self {
        Self { sums: vec![T::default(); len] }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.sums.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.check(index);
        self.sum(index..=index)
    }

    /// Replaces the item at `index`. Sums must also fit in `T` with a zero there.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        // Subtracting first keeps an unsigned `T` from going below zero.
        let old = self.get(index);
        self.climb(index, |sum| sum - old + item);
    }

    /// Adds `amount` to the item at `index`.
    #[doc(alias = "update")]
    #[inline]
    #[track_caller]
    pub fn add(&mut self, index: usize, amount: T) {
        self.check(index);
        self.climb(index, |sum| sum + amount);
    }

    /// Subtracts `amount` from the item at `index`, which also serves an unsigned `T`.
    #[doc(alias = "sub")]
    #[inline]
    #[track_caller]
    pub fn subtract(&mut self, index: usize, amount: T) {
        self.check(index);
        self.climb(index, |sum| sum - amount);
    }

    /// The sum of the items in `range`.
    #[doc(alias("query", "accum", "prod", "fold", "prefix_sum"))]
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl IndexRange) -> T {
        let range = range.within(self.len());
        self.prefix(range.end) - self.prefix(range.start)
    }

    /// The greatest `end` for which `holds(sum(0..end))`. It must hold for the empty prefix, and
    /// for none after one where it fails.
    #[doc(alias("lower_bound", "max_right"))]
    #[track_caller]
    pub fn max_prefix(&self, mut holds: impl FnMut(T) -> bool) -> usize {
        let (mut end, mut sum) = (0, T::default());
        assert!(holds(sum), "the condition must hold for an empty range");
        for level in (0..usize::BITS - self.sums.len().leading_zeros()).rev() {
            match self.sums.get(end + (1 << level) - 1) {
                Some(&next) if holds(sum + next) => (end, sum) = (end + (1 << level), sum + next),
                _ => {}
            }
        }
        end
    }

    #[track_caller]
    fn check(&self, index: usize) {
        assert!(index < self.len(), "index {index} is not in 0..{}", self.len());
    }

    /// Changes every entry that covers `index`.
    fn climb(&mut self, mut index: usize, change: impl Fn(T) -> T) {
        while let Some(sum) = self.sums.get_mut(index) {
            *sum = change(*sum);
            index |= index + 1;
        }
    }

    fn prefix(&self, mut end: usize) -> T {
        let mut sum = T::default();
        while end > 0 {
            sum = sum + self.sums[end - 1];
            end &= end - 1;
        }
        sum
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> FromIterator<T> for Fenwick<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items.into_iter().collect())
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> From<Vec<T>> for Fenwick<T> {
    fn from(items: Vec<T>) -> Self {
        Self::new(items)
    }
}
