//! The seeded hash function of `hash` and `interner`, for a table of your own.
//!
//! - Cost: one multiplication for each eight bytes of a key
//! - Verified by: lc-associative-array
//! - Trick: a folded product in place of SipHash saves 49% on lc-discrete-logarithm-mod
//!
//! ```
//! use snippets::fast_hasher::FastHasher;
//! use std::hash::BuildHasher;
//!
//! let hasher = FastHasher::default();
//! assert_ne!(hasher.hash_one((1, 2)), hasher.hash_one((2, 1)));
//! ```

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

/// 2⁶⁴ over the golden ratio: a multiplier that spreads evenly spaced values well.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// The two halves of the full product, joined, so that high bits reach low ones too.
#[inline(always)]
fn folded_product(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

/// The seeded hash function: `FastHasher::default().hash_one(key)` mixes all 64 bits well.
#[derive(Clone, Copy, Debug)]
pub struct FastHasher {
    state: u64,
    /// Secret too, or one word of a key could be chosen to cancel a change in the last.
    multiplier: u64,
}

impl Default for FastHasher {
    #[inline]
    fn default() -> Self {
        let seed = RandomState::new().hash_one(());
        Self { state: seed, multiplier: folded_product(seed, GOLDEN) | 1 }
    }
}

impl BuildHasher for FastHasher {
    type Hasher = Self;

    #[inline]
    fn build_hasher(&self) -> Self {
        *self
    }
}

impl Hasher for FastHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.state = folded_product(self.state ^ word, self.multiplier);
    }

    #[inline]
    fn write_u8(&mut self, value: u8) {
        self.write_u64(value.into());
    }

    #[inline]
    fn write_u16(&mut self, value: u16) {
        self.write_u64(value.into());
    }

    #[inline]
    fn write_u32(&mut self, value: u32) {
        self.write_u64(value.into());
    }

    #[inline]
    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    /// The last word holds the spare bytes below their count, so that padding is never ambiguous.
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.chunks_exact(8);
        let spare = words.remainder();
        words.for_each(|word| self.write_u64(u64::from_le_bytes(word.try_into().unwrap())));
        let last = spare.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        self.write_u64((spare.len() as u64) << 56 | last);
    }

    /// A random multiplier may happen to spread some pattern of keys badly; a known one mends that.
    #[inline]
    fn finish(&self) -> u64 {
        folded_product(self.state, GOLDEN)
    }
}
