//! Numbers for values of any hashable type, from 0 in order of first sight, and the way back.
//!
//! - Also called: index set, id map, string interning, names to indices
//! - Cost: expected O(1) an operation; each value is stored once, with at most 22 bytes more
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

/// A value's number beside its hash, which spares most comparisons and all hashing anew.
#[derive(Clone, Copy, Debug)]
struct Slot {
    hash: u32,
    number: u32,
}

const VACANT: Slot = Slot { hash: 0, number: u32::MAX };

/// The values in order, and a hash table of their numbers with linear probing.
#[doc(alias = "IndexSet")]
#[derive(Clone, Debug)]
pub struct Interner<T> {
    values: Vec<T>,
    /// A power of two of them, at least a quarter vacant.
    slots: Vec<Slot>,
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
        self.slots[place] = Slot { hash, number: number as u32 };
        self.values.push(value.clone());
        if 4 * self.len() >= 3 * self.slots.len() {
            self.grow();
        }
        number
    }

    /// Brings the first slot for `hash` into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u32) {
        std::hint::black_box(self.slots[hash as usize & (self.slots.len() - 1)].number);
    }

    #[inline(always)]
    pub(super) fn hash(&self, value: &T) -> u32 {
        self.hasher.hash_one(value) as u32
    }

    /// The number of `value`, or else the vacant slot where it belongs.
    #[inline(always)]
    fn probe(&self, hash: u32, value: &T) -> Result<usize, usize> {
        let mask = self.slots.len() - 1;
        let mut place = hash as usize & mask;
        loop {
            let slot = self.slots[place];
            if slot.number == VACANT.number {
                return Err(place);
            }
            if slot.hash == hash && self.values[slot.number as usize] == *value {
                return Ok(slot.number as usize);
            }
            place = (place + 1) & mask;
        }
    }

    #[cold]
    fn grow(&mut self) {
        assert!(self.len() < 1 << 31, "the values do not fit in 31 bits");
        let mut slots = vec![VACANT; 2 * self.slots.len()];
        let mask = slots.len() - 1;
        for &slot in self.slots.iter().filter(|slot| slot.number != VACANT.number) {
            let mut place = slot.hash as usize & mask;
            while slots[place].number != VACANT.number {
                place = (place + 1) & mask;
            }
            slots[place] = slot;
        }
        self.slots = slots;
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { values: Vec::new(), slots: vec![VACANT; FIRST_SLOTS], hasher: FastHasher::default() }
    }
}
