//! Range sums in constant time, for numbers that change far less often than they are summed.
//!
//! The sum of every range must fit in `T`; `std::num::Wrapping` lifts that limit.
//!
//! - Also called: square root decomposition, sqrt decomposition
//! - Cost: O(1) a sum, O(√n) an addition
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

use super::{index_range::IndexRange, simd::vectorised};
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

    /// Adds `amount` to the item at `index`.
    #[track_caller]
    pub fn add(&mut self, index: usize, amount: T) {
        assert!(index < self.len(), "index {index} is not in 0..{}", self.len());
        let next_block = (index >> self.block_bits) + 1;
        let block_end = self.within_block.len().min(next_block << self.block_bits);
        for sums in
            [&mut self.within_block[index + 1..block_end], &mut self.before_block[next_block..]]
        {
            vectorised(
                #[inline(always)]
                || sums.iter_mut().for_each(|sum| *sum = *sum + amount),
            );
        }
    }

    /// The sum of the items in `range`.
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl IndexRange) -> T {
        let range = range.within(self.len());
        let prefix =
            |end: usize| self.before_block[end >> self.block_bits] + self.within_block[end];
        prefix(range.end) - prefix(range.start)
    }
}
