//! Hashes of any range of a sequence, modulo 2⁶¹ − 1 with a random base.
//!
//! The base is drawn once a run, so hashes of different texts compare, and no input can be built
//! against it. Two unequal sequences of n letters or numbers collide with a chance of about
//! n / 2⁶¹. A text is a string, which counts in bytes, or a slice of hashable items. Numbers and
//! letters count by value, so `'a'` is `b'a'`, and `7u8` is `7i64`.
//!
//! - Also called: polynomial hash, string hashing, Rabin–Karp
//! - Cost: O(n) to build, O(1) a hash, O(log n) a common prefix; 16 bytes an item
//! - Verified by: tests only
//! - Trick: trying short common prefixes first saves 75% on sorting a random word's suffixes
//!
//! ```
//! use snippets::rolling_hash::{Fingerprint, RollingHash};
//!
//! let text = RollingHash::new("abracadabra");
//! assert_eq!(text.hash(..4), text.hash(7..));
//! assert_eq!(text.hash(4..6) + text.hash(1..=1), Fingerprint::of("cab"));
//! assert_eq!(text.common_prefix(.., &text, 7..), 4);
//! ```

use super::index_range::IndexRange;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Add;
use std::sync::OnceLock;

const MODULUS: u64 = (1 << 61) - 1;

/// The hash of a sequence. `a + b` is that of the two joined, and the default is that of an empty
/// one, so a segment tree can hold the hashes of a text that changes. Its order is arbitrary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint {
    value: u64,
    /// The base to the power of the length.
    power: u64,
}

impl Fingerprint {
    /// The hash of all of `text`. For one item, that is `Fingerprint::of([item])`.
    #[doc(alias = "hashString")]
    pub fn of<T: Hash>(text: impl AsRef<[T]>) -> Self {
        let bases = Bases::of_this_run();
        text.as_ref().iter().fold(Self::default(), |prefix, item| prefix + bases.hash(item))
    }

    /// The hash as a number below 2⁶¹, which tells sequences apart as well in half the memory.
    pub fn value(self) -> u64 {
        self.value
    }
}

impl Default for Fingerprint {
    fn default() -> Self {
        Self { value: 0, power: 1 }
    }
}

impl Add for Fingerprint {
    type Output = Self;

    #[inline]
    fn add(self, next: Self) -> Self {
        let value = mul_add(self.value, next.power, next.value);
        Self { value, power: mul_add(self.power, next.power, 0) }
    }
}

/// The hashes of a text's prefixes.
#[doc(alias = "HashInterval")]
#[derive(Clone, Debug)]
pub struct RollingHash {
    prefixes: Vec<Fingerprint>,
}

impl RollingHash {
    /// Hashes `text`.
    pub fn new<T: Hash>(text: impl AsRef<[T]>) -> Self {
        let (text, bases) = (text.as_ref(), Bases::of_this_run());
        let mut prefixes = vec![Fingerprint::default(); text.len() + 1];
        for (at, item) in text.iter().enumerate() {
            prefixes[at + 1] = prefixes[at] + bases.hash(item);
        }
        Self { prefixes }
    }

    /// How many items the text has.
    pub fn len(&self) -> usize {
        self.prefixes.len() - 1
    }

    /// Whether the text has no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The hash of the items in `range`.
    #[doc(alias("get", "hashInterval"))]
    #[inline]
    #[track_caller]
    pub fn hash(&self, range: impl IndexRange) -> Fingerprint {
        let range = range.within(self.len());
        let power = self.prefixes[range.len()].power;
        let (before, through) = (self.prefixes[range.start].value, self.prefixes[range.end].value);
        Fingerprint { value: mul_add(MODULUS - before, power, through), power }
    }

    /// How many items `range` of this text and `other_range` of `other` start with in common.
    /// The items after those decide which is less.
    #[doc(alias = "lcp")]
    #[track_caller]
    pub fn common_prefix(
        &self,
        range: impl IndexRange,
        other: &Self,
        other_range: impl IndexRange,
    ) -> usize {
        let (ours, theirs) = (range.within(self.len()), other_range.within(other.len()));
        let (mut equal, mut unequal) = (0, ours.len().min(theirs.len()) + 1);
        while equal + 1 < unequal {
            // Most common prefixes are short, so the length tried at most doubles.
            let len = ((equal + unequal) / 2).min(2 * equal + 1);
            let prefix = |text: &Self, start: usize| text.hash(start..start + len);
            if prefix(self, ours.start) == prefix(other, theirs.start) {
                equal = len;
            } else {
                unequal = len;
            }
        }
        equal
    }
}

/// A text is a polynomial in one base. Its coefficients, the items, may be too wide for the
/// modulus, so each is a polynomial in another.
#[derive(Clone, Copy)]
struct Bases {
    text: u64,
    item: u64,
}

impl Bases {
    fn of_this_run() -> Self {
        static BASES: OnceLock<Bases> = OnceLock::new();
        let draw = || RandomState::new().hash_one(0) % MODULUS;
        *BASES.get_or_init(|| Self { text: draw(), item: draw() })
    }

    fn hash(self, item: &impl Hash) -> Fingerprint {
        let mut hasher = ItemHasher { base: self.item, value: 0 };
        item.hash(&mut hasher);
        Fingerprint { value: hasher.finish(), power: self.text }
    }
}

struct ItemHasher {
    base: u64,
    value: u64,
}

/// A coefficient is below 2⁵⁸, but for a tag that says what it stands for.
const DIGIT_BITS: u32 = 58;
const LAST_DIGIT: u64 = 1 << DIGIT_BITS;
const EARLIER_DIGIT: u64 = 2 << DIGIT_BITS;
const MINUS: u64 = 3 << DIGIT_BITS;

impl ItemHasher {
    #[inline]
    fn push(&mut self, coefficient: u64) {
        self.value = mul_add(self.value, self.base, coefficient);
    }
}

/// Hands each narrower integer to the widest of its kind, so that its type makes no difference.
macro_rules! write_widened {
    ($widest:ident: $($write:ident $Integer:ty),+) => {$(
        #[inline]
        fn $write(&mut self, number: $Integer) {
            self.$widest(number as _);
        }
    )+};
}

impl Hasher for ItemHasher {
    write_widened!(write_u128: write_u8 u8, write_u16 u16, write_u32 u32, write_u64 u64, write_usize usize);
    write_widened!(write_i128: write_i8 i8, write_i16 i16, write_i32 i32, write_i64 i64, write_isize isize);

    #[inline]
    fn write_u128(&mut self, mut number: u128) {
        while number >> DIGIT_BITS != 0 {
            self.push(EARLIER_DIGIT + number as u64 % (1 << DIGIT_BITS));
            number >>= DIGIT_BITS;
        }
        self.push(LAST_DIGIT + number as u64);
    }

    #[inline]
    fn write_i128(&mut self, number: i128) {
        if number < 0 {
            self.push(MINUS);
        }
        self.write_u128(number.unsigned_abs());
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        // Seven bytes fit below the modulus, with a leading 1 that makes zeros count.
        for chunk in bytes.chunks(7) {
            self.push(chunk.iter().fold(1, |bits, &byte| bits << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.value
    }
}

/// `a * b + c` reduced, for `a <= MODULUS` and residues `b` and `c`.
#[inline]
fn mul_add(a: u64, b: u64, c: u64) -> u64 {
    let wide = u128::from(a) * u128::from(b) + u128::from(c);
    // 2⁶¹ is 1, so the high bits add to the low ones.
    let folded = (wide >> 61) as u64 + (wide as u64 & MODULUS);
    folded.checked_sub(MODULUS).unwrap_or(folded)
}
