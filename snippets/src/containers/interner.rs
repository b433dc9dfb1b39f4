//! Numbers for values of any hashable type, from 0 in order of first sight, and the way back.
//!
//! - Also called: index set, id map, string interning, names to indices
//! - Cost: expected O(1) an operation; each value is stored once, with at most 20 bytes more
//! - Verified by: boj-1525
//! - Trick: a table of its own, which a search can prefetch from, saves 24% on boj-1525
//!
//! ```
//! use snippets::interner::Interner;
//!
//! let mut towns = Interner::new();
//! let route = ["Seoul", "Busan", "Seoul"].map(|name| towns.intern(&name));
//! assert_eq!(route, [0, 1, 0]);
//! assert_eq!((towns.values()[1], towns.find(&"Daegu")), ("Busan", None));
//! ```

use super::fast_hasher::FastHasher;
use std::hash::{BuildHasher, Hash};

const FIRST_SLOTS: usize = 16;
const VACANT: u32 = u32::MAX;

/// The values in order, and a hash table of their numbers with linear probing.
#[doc(alias = "IndexSet")]
#[derive(Clone, Debug)]
pub struct Interner<T> {
    values: Vec<T>,
    /// Kept so that growing need not hash anew.
    hashes: Vec<u32>,
    /// A power of two of them, at least half vacant. The low bits, as many as a place has, are a
    /// value's number; the rest are those of its hash, which spare most comparisons.
    slots: Vec<u32>,
    hasher: FastHasher,
}

impl<T: Hash + Eq + Clone> Interner<T> {
    /// An interner that has seen nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many different values it has seen: fewer than 2³¹.
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether it has seen none.
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The values, each at its number.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The number of `value`, if it has one.
    #[doc(alias("get", "get_index_of"))]
    pub fn find(&self, value: &T) -> Option<usize> {
        self.probe(self.hash(value), value).ok()
    }

    /// The number of `value`. A new value is cloned, and gets the next number.
    #[doc(alias("insert", "insert_full", "id"))]
    #[inline(always)]
    pub fn intern(&mut self, value: &T) -> usize {
        self.intern_hashed(self.hash(value), value)
    }

    /// Like [`intern`](Self::intern), given the [`hash`](Self::hash) of `value`.
    #[inline(always)]
    pub(super) fn intern_hashed(&mut self, hash: u32, value: &T) -> usize {
        let place = match self.probe(hash, value) {
            Ok(number) => return number,
            Err(place) => place,
        };
        let number = self.len();
        self.slots[place] = hash & !self.mask() | number as u32;
        self.values.push(value.clone());
        self.hashes.push(hash);
        if 2 * self.len() >= self.slots.len() {
            self.grow();
        }
        number
    }

    /// Brings the first slot for `hash` into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u32) {
        std::hint::black_box(self.slots[(hash & self.mask()) as usize]);
    }

    #[inline(always)]
    pub(super) fn hash(&self, value: &T) -> u32 {
        self.hasher.hash_one(value) as u32
    }

    /// The number of `value`, or else the vacant slot where it belongs.
    #[inline(always)]
    fn probe(&self, hash: u32, value: &T) -> Result<usize, usize> {
        let mask = self.mask();
        let mut place = hash & mask;
        loop {
            let slot = self.slots[place as usize];
            if slot == VACANT {
                return Err(place as usize);
            }
            if slot ^ hash <= mask && self.values[(slot & mask) as usize] == *value {
                return Ok((slot & mask) as usize);
            }
            place = place.wrapping_add(1) & mask;
        }
    }

    #[cold]
    fn grow(&mut self) {
        assert!(self.len() < 1 << 31, "the values do not fit in 31 bits");
        self.slots.fill(VACANT);
        self.slots.resize(2 * self.slots.len(), VACANT);
        let mask = self.mask();
        for (&hash, number) in self.hashes.iter().zip(0..) {
            let mut place = hash & mask;
            while self.slots[place as usize] != VACANT {
                place = place.wrapping_add(1) & mask;
            }
            self.slots[place as usize] = hash & !mask | number;
        }
    }

    fn mask(&self) -> u32 {
        (self.slots.len() - 1) as u32
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self {
            values: Vec::new(),
            hashes: Vec::new(),
            slots: vec![VACANT; FIRST_SLOTS],
            hasher: FastHasher::default(),
        }
    }
}
