//! A sorted set of small integers that finds the next and previous member: a 64-ary tree of bits.
//!
//! Any number may be looked up, even one past the size. For large or negative members, `compress`
//! them first, or take a `Multiset`.
//!
//! - Also called: van Emde Boas tree, word-size tree, 64-ary trie, predecessor, successor, hierarchical bitset
//! - Cost: O(log₆₄ size) an operation, which is 4 steps for 10⁷, in about a bit a number
//! - Verified by: lc-predecessor-problem
//!
//! ```
//! use snippets::fast_set::FastSet;
//!
//! let mut free_seats = FastSet::full(1000);
//! while let Some(seat) = free_seats.range(10..500).next() {
//!     free_seats.remove(seat);
//! }
//! assert_eq!((free_seats.at_least(10), free_seats.below(500)), (Some(500), Some(9)));
//! assert_eq!((free_seats.len(), free_seats.above(999)), (510, None));
//! ```

use super::index_range::IndexRange;
use std::fmt::{self, Debug, Formatter};
use std::ops::Range;

/// A subset of `0..size`.
#[derive(Clone, PartialEq, Eq)]
#[doc(alias("VanEmdeBoas", "WordSizeTree", "PredecessorSet"))]
pub struct FastSet {
    /// The first has a bit for each number, and each other a bit for each word of the one before,
    /// which is set unless that word is 0. The last has at most one word.
    levels: Vec<Vec<u64>>,
    size: usize,
    len: usize,
}

impl FastSet {
    /// An empty subset of `0..size`.
    pub fn new(size: usize) -> Self {
        Self::from_words(size, vec![0; size.div_ceil(64)])
    }

    /// All of `0..size`.
    pub fn full(size: usize) -> Self {
        Self::from_fn(size, |_| true)
    }

    /// The numbers of `0..size` that pass `is_member`. O(size).
    pub fn from_fn(size: usize, is_member: impl FnMut(usize) -> bool) -> Self {
        Self::from_words(size, pack(size, is_member))
    }

    /// How many members there are.
    #[doc(alias("count", "size"))]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no member.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether `number` is a member.
    #[inline]
    pub fn contains(&self, number: usize) -> bool {
        self.levels[0].get(number / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    /// Adds `number`, which is below the size, and tells whether it is new.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, number: usize) -> bool {
        assert!(number < self.size, "{number} is not in 0..{}", self.size);
        let (is_new, mut index) = (!self.contains(number), number);
        self.len += usize::from(is_new);
        for words in &mut self.levels {
            words[index / 64] |= 1 << (index % 64);
            index /= 64;
        }
        is_new
    }

    /// Takes `number` out, and tells whether it was a member.
    #[doc(alias = "erase")]
    #[inline]
    pub fn remove(&mut self, number: usize) -> bool {
        let (was_member, mut index) = (self.contains(number), number);
        self.len -= usize::from(was_member);
        for words in &mut self.levels {
            let Some(word) = words.get_mut(index / 64) else { break };
            *word &= !(1 << (index % 64));
            if *word != 0 {
                break;
            }
            index /= 64;
        }
        was_member
    }

    /// Removes every member. O(size / 64).
    pub fn clear(&mut self) {
        *self = Self::new(self.size);
    }

    /// The least member that is at least `number`.
    #[doc(alias("next", "lower_bound", "ceiling"))]
    #[inline]
    pub fn at_least(&self, number: usize) -> Option<usize> {
        let mut index = number;
        for (height, words) in self.levels.iter().enumerate() {
            let ahead = words.get(index / 64)? >> (index % 64);
            if ahead != 0 {
                let found = index + ahead.trailing_zeros() as usize;
                return Some(self.descend(height, found, u64::trailing_zeros));
            }
            index = index / 64 + 1;
        }
        None
    }

    /// The greatest member that is at most `number`.
    #[doc(alias("prev", "floor"))]
    #[inline]
    pub fn at_most(&self, number: usize) -> Option<usize> {
        let mut index = number.min(self.size.checked_sub(1)?);
        for (height, words) in self.levels.iter().enumerate() {
            let behind = words[index / 64] << (63 - index % 64);
            if behind != 0 {
                let found = index - behind.leading_zeros() as usize;
                return Some(self.descend(height, found, u64::ilog2));
            }
            index = (index / 64).checked_sub(1)?;
        }
        None
    }

    /// The least member that is greater than `number`.
    #[doc(alias("successor", "upper_bound"))]
    pub fn above(&self, number: usize) -> Option<usize> {
        self.at_least(number.checked_add(1)?)
    }

    /// The greatest member that is less than `number`.
    #[doc(alias = "predecessor")]
    pub fn below(&self, number: usize) -> Option<usize> {
        self.at_most(number.checked_sub(1)?)
    }

    /// The least member.
    #[doc(alias = "min")]
    pub fn first(&self) -> Option<usize> {
        self.at_least(0)
    }

    /// The greatest member.
    #[doc(alias = "max")]
    pub fn last(&self) -> Option<usize> {
        self.below(self.size)
    }

    /// Takes the least member.
    pub fn pop_first(&mut self) -> Option<usize> {
        self.first().filter(|&member| self.remove(member))
    }

    /// Takes the greatest member.
    pub fn pop_last(&mut self) -> Option<usize> {
        self.last().filter(|&member| self.remove(member))
    }

    /// The members, ascending.
    pub fn iter(&self) -> FastSetIter<'_> {
        self.range(..)
    }

    /// The members in `range`, ascending.
    pub fn range(&self, range: impl IndexRange) -> FastSetIter<'_> {
        FastSetIter { set: self, rest: range.half_open(self.size) }
    }

    fn from_words(size: usize, words: Vec<u64>) -> Self {
        let len = words.iter().map(|word| word.count_ones() as usize).sum();
        let mut levels = vec![words];
        while let Some(words) = levels.last().filter(|words| words.len() > 1) {
            levels.push(pack(words.len(), |index| words[index] != 0));
        }
        Self { levels, size, len }
    }

    /// The member below a set bit of some level, by way of the bit that `choose` picks in each word.
    #[inline]
    fn descend(&self, height: usize, index: usize, choose: impl Fn(u64) -> u32) -> usize {
        let lower_levels = self.levels[..height].iter().rev();
        lower_levels.fold(index, |index, words| 64 * index + choose(words[index]) as usize)
    }
}

fn pack(bits: usize, mut is_set: impl FnMut(usize) -> bool) -> Vec<u64> {
    let word = |start: usize| {
        (0..(bits - start).min(64))
            .fold(0, |word, bit| word | u64::from(is_set(start + bit)) << bit)
    };
    (0..bits).step_by(64).map(word).collect()
}

impl Extend<usize> for FastSet {
    #[track_caller]
    fn extend<I: IntoIterator<Item = usize>>(&mut self, numbers: I) {
        for number in numbers {
            self.insert(number);
        }
    }
}

impl Debug for FastSet {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.debug_set().entries(self).finish()
    }
}

impl<'a> IntoIterator for &'a FastSet {
    type Item = usize;
    type IntoIter = FastSetIter<'a>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The members of a [`FastSet`].
#[derive(Clone, Debug)]
pub struct FastSetIter<'a> {
    set: &'a FastSet,
    rest: Range<usize>,
}

impl Iterator for FastSetIter<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let member = self.set.at_least(self.rest.start).filter(|&found| found < self.rest.end)?;
        self.rest.start = member + 1;
        Some(member)
    }

    fn last(mut self) -> Option<usize> {
        self.next_back()
    }

    fn min(mut self) -> Option<usize> {
        self.next()
    }

    fn max(mut self) -> Option<usize> {
        self.next_back()
    }
}

impl DoubleEndedIterator for FastSetIter<'_> {
    fn next_back(&mut self) -> Option<usize> {
        self.rest.end = self.set.below(self.rest.end).filter(|&found| found >= self.rest.start)?;
        Some(self.rest.end)
    }
}
