//! Range sums in constant time, for numbers that change far less often than they are summed.
//!
//! It is called like `fenwick`. The sum of every range must fit in `T`; `std::num::Wrapping`
//! lifts that limit. A float is off by a few roundings of the largest sum so far, and must be
//! finite.
//!
//! - Also called: square root decomposition, sqrt decomposition
//! - Cost: O(n) to build, O(1) a sum, O(√n) a change
//! - Verified by: lc-static-range-inversions-query
//!
//! ```
//! use snippets::block_sums::BlockSums;
//!
//! let mut counts = BlockSums::<u32>::with_len(10);
//! counts.add(7, 2);
//! counts.add(3, 1);
//! assert_eq!((counts.sum(..7), counts.sum(3..=7), counts.sum(8..)), (1, 3, 0));
//! ```

use super::index_range::IndexRange;
use std::ops::{Add, Sub};

/// A sequence of numbers, whose zero is `T::default()`, cut into blocks of about √n.
#[derive(Clone, Debug)]
pub struct BlockSums<T> {
    /// For each block, the sum of those before it.
    before_block: Vec<T>,
    /// For each index up to the length, the sum of the items before it in its block.
    within_block: Vec<T>,
    block_bits: u32,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> BlockSums<T> {
    /// A sequence of `items`.
    pub fn new(items: Vec<T>) -> Self {
        let mut sums = Self::with_len(items.len());
        for (index, item) in items.into_iter().enumerate() {
            let (sum, block) = (sums.within_block[index] + item, index >> sums.block_bits);
            if (index + 1) >> sums.block_bits == block {
                sums.within_block[index + 1] = sum;
            } else {
                sums.before_block[block + 1] = sums.before_block[block] + sum;
            }
        }
        sums
    }

    /// `len` zeros. Name their type, as in `BlockSums::<i64>::with_len(n)`.
    pub fn with_len(len: usize) -> Self {
        let block_bits = (len + 1).ilog2().div_ceil(2);
        let before_block = vec![T::default(); (len >> block_bits) + 1];
        Self { before_block, within_block: vec![T::default(); len + 1], block_bits }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.within_block.len() - 1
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
        let old = self.get(index);
        self.change_sums_past(index, |sum| sum - old + item);
    }

    /// Adds `amount` to the item at `index`.
    #[doc(alias = "update")]
    #[track_caller]
    pub fn add(&mut self, index: usize, amount: T) {
        self.check(index);
        self.change_sums_past(index, |sum| sum + amount);
    }

    /// Subtracts `amount` from the item at `index`, which also serves an unsigned `T`.
    #[doc(alias = "sub")]
    #[track_caller]
    pub fn subtract(&mut self, index: usize, amount: T) {
        self.check(index);
        self.change_sums_past(index, |sum| sum - amount);
    }

    /// The sum of the items in `range`.
    #[doc(alias("query", "accum", "fold"))]
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl IndexRange) -> T {
        let range = range.within(self.len());
        let prefix =
            |end: usize| self.before_block[end >> self.block_bits] + self.within_block[end];
        prefix(range.end) - prefix(range.start)
    }

    #[track_caller]
    fn check(&self, index: usize) {
        assert!(index < self.len(), "index {index} is not in 0..{}", self.len());
    }

    fn change_sums_past(&mut self, index: usize, change: impl Fn(T) -> T) {
        let next_block = (index >> self.block_bits) + 1;
        let block_end = self.within_block.len().min(next_block << self.block_bits);
        self.within_block[index + 1..block_end].iter_mut().for_each(|sum| *sum = change(*sum));
        self.before_block[next_block..].iter_mut().for_each(|sum| *sum = change(*sum));
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> From<Vec<T>> for BlockSums<T> {
    fn from(items: Vec<T>) -> Self {
        Self::new(items)
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> FromIterator<T> for BlockSums<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items.into_iter().collect())
    }
}
