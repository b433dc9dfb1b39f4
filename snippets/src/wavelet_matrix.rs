//! A wavelet matrix: the k-th smallest in a range of a fixed sequence, and counts of values there.
//!
//! - Also called: wavelet tree, range k-th smallest, range frequency, merge sort tree, quantile
//! - Cost: O(n log n) to build, O(log n) a query; memory for the distinct items and 2n log n bits
//! - Verified by: lc-range-kth-smallest
//!
//! ```
//! use snippets::wavelet_matrix::WaveletMatrix;
//!
//! let items = WaveletMatrix::new([30, -10, 40, -10, 50, 90]);
//! assert_eq!((items.kth_smallest(0..4, 2), items.kth_largest(.., 0)), (Some(30), Some(90)));
//! assert_eq!((items.count(1.., ..=40), items.count(.., -10..=-10)), (3, 2));
//! assert_eq!((items.at_most(2..5, 45), items.at_least(..3, 45)), (Some(40), None));
//! ```

use super::compress::{compress, Compressed};
use super::{index_range::IndexRange, simd::vectorised};
use std::ops::{Range, RangeBounds};

/// A sequence that never changes. Items are replaced by their ranks, which are kept bit by bit.
#[derive(Clone, Debug)]
pub struct WaveletMatrix<T> {
    /// From the highest bit down. A level's order is the last one's with its zeros moved first.
    levels: Vec<Level>,
    distinct: Compressed<T>,
    len: usize,
}

/// One bit of every rank.
#[derive(Clone, Debug)]
struct Level {
    /// 64 bits, and how many ones come before them.
    words: Vec<(u64, usize)>,
    zeros: usize,
}

impl<T: Ord + Clone> WaveletMatrix<T> {
    /// A matrix of `items`.
    pub fn new(items: impl AsRef<[T]>) -> Self {
        let (mut ranks, distinct) = compress(items.as_ref());
        let bits = distinct.len().next_power_of_two().ilog2();
        let mut moved = vec![0; ranks.len()];
        let mut levels = Vec::new();
        for bit in (0..bits).rev() {
            let level = Level::new(&ranks, bit);
            let (mut next_zero, mut next_one) = (0, level.zeros);
            for &rank in &ranks {
                let one = rank >> bit & 1;
                moved[if one == 1 { next_one } else { next_zero }] = rank;
                (next_zero, next_one) = (next_zero + 1 - one, next_one + one);
            }
            std::mem::swap(&mut ranks, &mut moved);
            levels.push(level);
        }
        Self { levels, distinct, len: ranks.len() }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The item at index `k` if `range` were sorted: 0 gives the least.
    #[track_caller]
    pub fn kth_smallest(&self, range: impl IndexRange, k: usize) -> Option<T> {
        let range = range.within(self.len);
        (k < range.len()).then(|| self.distinct[self.kth_rank(range, k)].clone())
    }

    /// The item at index `k` if `range` were sorted downwards: 0 gives the greatest.
    #[track_caller]
    pub fn kth_largest(&self, range: impl IndexRange, k: usize) -> Option<T> {
        let range = range.within(self.len);
        let from_below = range.len().checked_sub(k)?.checked_sub(1)?;
        self.kth_smallest(range, from_below)
    }

    /// How many items in `range` lie in `values`.
    #[track_caller]
    pub fn count(&self, range: impl IndexRange, values: impl RangeBounds<T>) -> usize {
        let (range, ranks) = (range.within(self.len), self.distinct.ranks(values));
        self.count_below(range.clone(), ranks.end) - self.count_below(range, ranks.start)
    }

    /// The greatest item in `range` that is at most `value`.
    #[track_caller]
    pub fn at_most(&self, range: impl IndexRange, value: T) -> Option<T> {
        let range = range.within(self.len);
        self.kth_smallest(range.clone(), self.count(range, ..=value).checked_sub(1)?)
    }

    /// The least item in `range` that is at least `value`.
    #[track_caller]
    pub fn at_least(&self, range: impl IndexRange, value: T) -> Option<T> {
        let range = range.within(self.len);
        self.kth_smallest(range.clone(), self.count(range, ..value))
    }

    fn kth_rank(&self, mut range: Range<usize>, mut k: usize) -> usize {
        vectorised(
            #[inline(always)]
            || {
                let mut rank = 0;
                for level in &self.levels {
                    let halves = level.split(&range);
                    let zeros = halves[0].end - halves[0].start;
                    let bit = usize::from(k >= zeros);
                    (range, k, rank) = (halves[bit].clone(), k - bit * zeros, 2 * rank + bit);
                }
                rank
            },
        )
    }

    fn count_below(&self, mut range: Range<usize>, rank: usize) -> usize {
        if rank == 0 {
            return 0;
        } else if rank == self.distinct.len() {
            return range.len();
        }
        vectorised(
            #[inline(always)]
            || {
                let mut count = 0;
                for (level, shift) in self.levels.iter().zip((0..self.levels.len()).rev()) {
                    let (halves, bit) = (level.split(&range), rank >> shift & 1);
                    count += bit * halves[0].len();
                    range = halves[bit].clone();
                }
                count
            },
        )
    }
}

impl Level {
    fn new(ranks: &[usize], bit: u32) -> Self {
        let (mut words, mut ones) = (Vec::with_capacity(ranks.len() / 64 + 2), 0);
        for chunk in ranks.chunks(64) {
            let word = chunk.iter().rfold(0, |word, rank| 2 * word + (rank >> bit & 1) as u64);
            words.push((word, ones));
            ones += word.count_ones() as usize;
        }
        words.push((0, ones));
        Self { words, zeros: ranks.len() - ones }
    }

    #[inline(always)]
    fn ones_before(&self, index: usize) -> usize {
        let (word, ones) = self.words[index / 64];
        ones + (word & ((1 << (index % 64)) - 1)).count_ones() as usize
    }

    /// Where the zeros and the ones of `range` are in the next level.
    #[inline(always)]
    fn split(&self, range: &Range<usize>) -> [Range<usize>; 2] {
        let (before, through) = (self.ones_before(range.start), self.ones_before(range.end));
        [range.start - before..range.end - through, self.zeros + before..self.zeros + through]
    }
}

impl<T: Ord + Clone> FromIterator<T> for WaveletMatrix<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(Vec::from_iter(items))
    }
}
