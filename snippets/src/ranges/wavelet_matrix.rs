//! A wavelet matrix: the k-th smallest in a range of a fixed sequence, and counts of values there.
//!
//! - Also called: wavelet tree, range k-th smallest, range frequency, merge sort tree, quantile
//! - Cost: O(n log n) to build, O(log n) a query; memory for the distinct items and 2n log n bits
//! - Verified by: lc-range-kth-smallest
//! - Trick: base 4 saves 33% on lc-range-kth-smallest, and the popcount instruction 21%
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

/// Fewer than 2³² items that never change. They are replaced by their ranks, kept digit by digit.
#[doc(alias = "WaveletTree")]
#[derive(Clone, Debug)]
pub struct WaveletMatrix<T> {
    /// From the highest digit down. Each level's order is the last one's, stably sorted by digit.
    levels: Vec<Level>,
    distinct: Compressed<T>,
    len: usize,
}

/// One digit of every rank. Base 4 takes half the cache misses of base 2, in the same memory.
#[derive(Clone, Debug)]
struct Level {
    blocks: Vec<Block>,
    /// Where each digit's items start in the next level.
    starts: Below,
}

/// 64 digits, as their high and low bits.
#[derive(Clone, Debug)]
#[repr(align(32))]
struct Block {
    high: u64,
    low: u64,
    /// How many digits of the earlier blocks are below 1, 2 and 3.
    earlier: [u32; 3],
}

/// Entry `d` counts the digits that are below `d`.
type Below = [usize; 5];

impl<T: Ord + Clone> WaveletMatrix<T> {
    /// A matrix of `items`.
    pub fn new(items: impl AsRef<[T]>) -> Self {
        let (ranks, distinct) = compress(items.as_ref());
        let mut ranks = Vec::from_iter(ranks.into_iter().map(|rank| rank as u32));
        let (mut sorted, mut levels) = (vec![0; ranks.len()], Vec::new());
        for place in (0..distinct.len().next_power_of_two().ilog2().div_ceil(2)).rev() {
            let level = Level::new(&ranks, place as usize);
            let mut next = level.starts;
            for &rank in &ranks {
                let slot = &mut next[digit(rank as usize, place as usize)];
                sorted[*slot] = rank;
                *slot += 1;
            }
            std::mem::swap(&mut ranks, &mut sorted);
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
    #[doc(alias("kth", "quantile"))]
    #[track_caller]
    pub fn kth_smallest(&self, range: impl IndexRange, k: usize) -> Option<T> {
        let range = range.within(self.len);
        if k >= range.len() {
            return None;
        }
        let rank = vectorised(
            #[inline(always)]
            || self.kth_rank(range, k),
        );
        Some(self.distinct[rank].clone())
    }

    /// The item at index `k` if `range` were sorted downwards: 0 gives the greatest.
    #[track_caller]
    pub fn kth_largest(&self, range: impl IndexRange, k: usize) -> Option<T> {
        let range = range.within(self.len);
        let from_below = range.len().checked_sub(k)?.checked_sub(1)?;
        self.kth_smallest(range, from_below)
    }

    /// How many items in `range` lie in `values`.
    #[doc(alias("range_freq", "rank"))]
    #[track_caller]
    pub fn count(&self, range: impl IndexRange, values: impl RangeBounds<T>) -> usize {
        let (range, ranks) = (range.within(self.len), self.distinct.ranks(values));
        vectorised(
            #[inline(always)]
            || self.count_below(range.clone(), ranks.end) - self.count_below(range, ranks.start),
        )
    }

    /// The greatest item in `range` that is at most `value`.
    #[doc(alias = "prev_value")]
    #[track_caller]
    pub fn at_most(&self, range: impl IndexRange, value: T) -> Option<T> {
        let range = range.within(self.len);
        self.kth_smallest(range.clone(), self.count(range, ..=value).checked_sub(1)?)
    }

    /// The least item in `range` that is at least `value`.
    #[doc(alias = "next_value")]
    #[track_caller]
    pub fn at_least(&self, range: impl IndexRange, value: T) -> Option<T> {
        let range = range.within(self.len);
        self.kth_smallest(range.clone(), self.count(range, ..value))
    }

    #[inline(always)]
    fn kth_rank(&self, mut range: Range<usize>, mut k: usize) -> usize {
        let mut rank = 0;
        for level in &self.levels {
            let (start, end) = (level.below(range.start), level.below(range.end));
            let digit: usize =
                (1..4).map(|digit| usize::from(end[digit] - start[digit] <= k)).sum();
            range = level.follow(digit, &start)..level.follow(digit, &end);
            k -= end[digit] - start[digit];
            rank = 4 * rank + digit;
        }
        rank
    }

    #[inline(always)]
    fn count_below(&self, mut range: Range<usize>, rank: usize) -> usize {
        if rank == 0 {
            return 0;
        } else if rank == self.distinct.len() {
            return range.len();
        }
        let mut count = 0;
        for (level, place) in self.levels.iter().zip((0..self.levels.len()).rev()) {
            let (start, end) = (level.below(range.start), level.below(range.end));
            let digit = digit(rank, place);
            range = level.follow(digit, &start)..level.follow(digit, &end);
            count += end[digit] - start[digit];
        }
        count
    }
}

#[inline(always)]
fn digit(rank: usize, place: usize) -> usize {
    rank >> (2 * place) & 3
}

impl Level {
    fn new(ranks: &[u32], place: usize) -> Self {
        let (mut blocks, mut earlier) = (Vec::with_capacity(ranks.len() / 64 + 2), [0; 3]);
        // The empty block lets the length itself be looked up.
        for chunk in ranks.chunks(64).chain([&[][..]]) {
            let bits =
                |bit| chunk.iter().rfold(0, |word, rank| 2 * word + u64::from(rank >> bit & 1));
            let block = Block { high: bits(2 * place + 1), low: bits(2 * place), earlier };
            earlier = block.below(u64::MAX);
            blocks.push(block);
        }
        let mut level = Self { blocks, starts: Below::default() };
        level.starts = level.below(ranks.len());
        level
    }

    /// The counts among the first `len` digits.
    #[inline(always)]
    fn below(&self, len: usize) -> Below {
        let [one, two, three] = self.blocks[len / 64].below((1 << (len % 64)) - 1);
        [0, one as usize, two as usize, three as usize, len]
    }

    /// Where, in the next level, the items with `digit` that were `counted` end.
    #[inline(always)]
    fn follow(&self, digit: usize, counted: &Below) -> usize {
        self.starts[digit] + counted[digit + 1] - counted[digit]
    }
}

impl Block {
    /// `earlier`, with the digits in `mask` counted too.
    #[inline(always)]
    fn below(&self, mask: u64) -> [u32; 3] {
        let Self { high, low, earlier: [one, two, three] } = *self;
        let count = |others: u64| (mask & !others).count_ones();
        [one + count(high | low), two + count(high), three + count(high & low)]
    }
}

impl<T: Ord + Clone> FromIterator<T> for WaveletMatrix<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(Vec::from_iter(items))
    }
}

impl<T: Ord + Clone> From<Vec<T>> for WaveletMatrix<T> {
    fn from(items: Vec<T>) -> Self {
        Self::new(items)
    }
}
