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

/// A subset of `0..size`. Member `i` is bit `i % 64` of word `i / 64`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitSet {
    words: Vec<u64>,
    size: usize,
}

impl BitSet {
    /// An empty subset of `0..size`.
    pub fn new(size: usize) -> Self {
        Self { words: vec![0; size.div_ceil(64)], size }
    }

    /// Whether `member` is in the set.
    #[inline]
    pub fn contains(&self, member: usize) -> bool {
        member < self.size && self.words[member / 64] >> (member % 64) & 1 == 1
    }

    /// Adds `member`, and tells whether it is new.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, member: usize) -> bool {
        assert!(member < self.size, "{member} is not in 0..{}", self.size);
        let (word, bit) = (&mut self.words[member / 64], 1 << (member % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    /// Takes `member` out, and tells whether it was in.
    #[inline]
    pub fn remove(&mut self, member: usize) -> bool {
        let was_in = self.contains(member);
        if was_in {
            self.words[member / 64] ^= 1 << (member % 64);
        }
        was_in
    }

    /// How many members there are.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, ascending.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().enumerate().flat_map(|(index, &word)| {
            let remainders = std::iter::successors(Some(word), |w| Some(w & w.wrapping_sub(1)));
            let bits = remainders.take_while(|&w| w != 0).map(u64::trailing_zeros);
            bits.map(move |bit| 64 * index + bit as usize)
        })
    }

    /// The smallest number that is not a member; `size` if the set is full.
    pub fn first_absent(&self) -> usize {
        let full = self.words.iter().take_while(|&&word| word == !0).count();
        64 * full + self.words.get(full).map_or(0, |word| word.trailing_ones() as usize)
    }

    /// Adds the members of `other`, a set of the same size.
    #[track_caller]
    pub fn union_with(&mut self, other: &Self) {
        self.combine(other, |a, b| a | b);
    }

    /// Keeps only the members of `other`, a set of the same size.
    #[track_caller]
    pub fn intersect_with(&mut self, other: &Self) {
        self.combine(other, |a, b| a & b);
    }

    /// Takes out the members of `other`, a set of the same size.
    #[track_caller]
    pub fn subtract(&mut self, other: &Self) {
        self.combine(other, |a, b| a & !b);
    }

    /// Each member plus `by`, where that is below the size.
    pub fn shifted_up(&self, by: usize) -> Self {
        let mut shifted = Self::new(self.size);
        let mut below = 0;
        for (to, &from) in shifted.words.iter_mut().skip(by / 64).zip(&self.words) {
            *to = from << (by % 64) | below >> 1 >> (63 - by % 64);
            below = from;
        }
        if let Some(last) = shifted.words.last_mut() {
            *last &= !0 >> (self.size.wrapping_neg() % 64);
        }
        shifted
    }

    /// Each member minus `by`, where that is not negative.
    pub fn shifted_down(&self, by: usize) -> Self {
        let mut shifted = Self::new(self.size);
        let sources = self.words.get(by / 64..).unwrap_or_default();
        let mut above = 0;
        for (to, &from) in shifted.words.iter_mut().zip(sources).rev() {
            *to = from >> (by % 64) | above << 1 << (63 - by % 64);
            above = from;
        }
        shifted
    }

    /// The words, for loops of your own.
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The words, to change. Bits from `size` up must stay zero.
    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[track_caller]
    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        assert!(self.size == other.size, "the sizes {} and {} differ", self.size, other.size);
        for (word, &other) in self.words.iter_mut().zip(&other.words) {
            *word = operation(*word, other);
        }
    }
}
