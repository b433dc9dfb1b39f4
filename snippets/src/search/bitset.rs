//! A fixed-size set of small integers, 64 to a word, for word-parallel search and knapsacks.
//!
//! - Also called: bit vector, bit array
//! - Cost: O(1) a member; O(size / 64) an operation on whole sets
//! - Verified by: boj-20304
//!
//! ```
//! use snippets::bitset::BitSet;
//!
//! // The sums that some of the coins 2 and 5 make.
//! let mut sums = BitSet::new(10);
//! sums.insert(0);
//! for coin in [2, 5] {
//!     sums.union_with(&sums.shifted_up(coin));
//! }
//! assert!(sums.iter().eq([0, 2, 5, 7]));
//! ```

use std::hash::{Hash, Hasher};

/// A subset of `0..size`. Member `i` is bit `i % 64` of word `i / 64`.
#[doc(alias("Bitset", "FixedBitSet"))]
#[derive(Clone, Debug, Eq)]
pub struct BitSet {
    words: Vec<u64>,
    size: usize,
}

impl BitSet {
    /// An empty subset of `0..size`.
    #[doc(alias = "with_capacity")]
    pub fn new(size: usize) -> Self {
        Self { words: vec![0; size.div_ceil(64)], size }
    }

    /// Whether `member` is in the set.
    #[doc(alias("test", "get"))]
    #[inline]
    pub fn contains(&self, member: usize) -> bool {
        member < self.size && self.words[member / 64] >> (member % 64) & 1 == 1
    }

    /// Adds `member`, and tells whether it is new.
    #[doc(alias("set", "add"))]
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, member: usize) -> bool {
        assert!(member < self.size, "{member} is not in 0..{}", self.size);
        let (word, bit) = (&mut self.words[member / 64], 1 << (member % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    /// Takes `member` out, and tells whether it was in.
    #[doc(alias("reset", "unset"))]
    #[inline]
    pub fn remove(&mut self, member: usize) -> bool {
        let was_in = self.contains(member);
        if was_in {
            self.words[member / 64] ^= 1 << (member % 64);
        }
        was_in
    }

    /// How many members there are.
    #[doc(alias("count_ones", "len", "popcount"))]
    pub fn count(&self) -> usize {
        let (whole, rest) = self.split();
        whole.iter().chain([&rest]).map(|word| word.count_ones() as usize).sum()
    }

    /// The members, ascending.
    #[doc(alias = "ones")]
    pub fn iter(&self) -> BitSetIter<'_> {
        BitSetIter { words: &self.words, size: self.size, taken: 0, bits: 0 }
    }

    /// The smallest number that is not a member; `size` if the set is full.
    #[doc(alias = "mex")]
    pub fn first_absent(&self) -> usize {
        let (whole, rest) = self.split();
        let full = whole.iter().take_while(|&&word| word == !0).count();
        64 * full + whole.get(full).unwrap_or(&rest).trailing_ones() as usize
    }

    /// Adds the members of `other`, a set of the same size.
    #[doc(alias("or", "or_with", "bitor"))]
    #[track_caller]
    pub fn union_with(&mut self, other: &Self) {
        self.combine(other, |a, b| a | b);
    }

    /// Keeps only the members of `other`, a set of the same size.
    #[doc(alias("and", "and_with", "bitand"))]
    #[track_caller]
    pub fn intersect_with(&mut self, other: &Self) {
        self.combine(other, |a, b| a & b);
    }

    /// Takes out the members of `other`, a set of the same size.
    #[doc(alias = "difference_with")]
    #[track_caller]
    pub fn subtract(&mut self, other: &Self) {
        self.combine(other, |a, b| a & !b);
    }

    /// Keeps what is in exactly one of this and `other`, a set of the same size.
    #[doc(alias("xor", "bitxor", "symmetric_difference_with"))]
    #[track_caller]
    pub fn xor_with(&mut self, other: &Self) {
        self.combine(other, |a, b| a ^ b);
    }

    /// Each member plus `by`, where that is below the size.
    #[doc(alias("shl", "shift_left"))]
    pub fn shifted_up(&self, by: usize) -> Self {
        let mut shifted = Self::new(self.size);
        let mut below = 0;
        for (to, &from) in shifted.words.iter_mut().skip(by / 64).zip(&self.words) {
            *to = from << (by % 64) | below >> 1 >> (63 - by % 64);
            below = from;
        }
        shifted.clear_from(self.size);
        shifted
    }

    /// Each member minus `by`, where that is not negative.
    #[doc(alias("shr", "shift_right"))]
    pub fn shifted_down(&self, by: usize) -> Self {
        let mut shifted = Self::new(self.size);
        let sources = self.words.get(by / 64..).unwrap_or_default();
        let mut above = 0;
        for (to, &from) in shifted.words.iter_mut().zip(sources).rev() {
            *to = from >> (by % 64) | above << 1 << (63 - by % 64);
            above = from;
        }
        shifted.clear_from(self.size.saturating_sub(by));
        shifted
    }

    /// The words, for loops of your own.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The words, to change. Bits from `size` up are no members, whatever is put there.
    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// The words that lie wholly below the size, and the members of the one after them.
    fn split(&self) -> (&[u64], u64) {
        let (whole, rest) = self.words.split_at(self.size / 64);
        (whole, rest.first().map_or(0, |word| word & !(!0 << (self.size % 64))))
    }

    fn clear_from(&mut self, start: usize) {
        if let Some((first, later)) = self.words[start / 64..].split_first_mut() {
            *first &= !(!0 << (start % 64));
            later.fill(0);
        }
    }

    #[track_caller]
    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        assert!(self.size == other.size, "the sizes {} and {} differ", self.size, other.size);
        for (word, &other) in self.words.iter_mut().zip(&other.words) {
            *word = operation(*word, other);
        }
    }
}

impl PartialEq for BitSet {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.split() == other.split()
    }
}

impl Hash for BitSet {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.split().hash(hasher);
    }
}

/// The iterator of [`BitSet::iter`].
#[derive(Clone, Debug)]
pub struct BitSetIter<'a> {
    words: &'a [u64],
    size: usize,
    /// How many words have been taken, and what is left of the last.
    taken: usize,
    bits: u64,
}

impl Iterator for BitSetIter<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.bits == 0 {
            self.bits = *self.words.get(self.taken)?;
            self.taken += 1;
        }
        let lowest = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(64 * (self.taken - 1) + lowest).filter(|&member| member < self.size)
    }
}
