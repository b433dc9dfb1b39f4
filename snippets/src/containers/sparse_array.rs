//! An array whose indices are of any hashable type, and whose items are all the default at first.
//!
//! It only gets and sets. For millions of items that is quicker than a hash map and takes less
//! memory, as a `set` returns nothing and so can wait for others.
//!
//! - Also called: associative array, defaultdict
//! - Cost: expected O(1) an operation
//! - Verified by: lc-associative-array
//! - Trick: setting in batches saves 30% of a `hash::HashMap`'s time on lc-associative-array
//!
//! ```
//! use snippets::sparse_array::SparseArray;
//!
//! let mut heights = SparseArray::<u64, i32>::new();
//! heights.set(1 << 60, 7);
//! assert_eq!((heights.get(1 << 60), heights.get(3)), (7, 0));
//! ```

use super::interner::Interner;
use std::{borrow::Borrow, hash::Hash};

/// So many changes are made together, so that their cache misses overlap.
const BATCH: usize = 16;

/// Items `T` at fewer than 2³¹ different indices `I`.
#[derive(Clone, Debug)]
pub struct SparseArray<I, T> {
    indices: Interner<I>,
    /// By the numbers of their indices.
    items: Vec<T>,
    /// The changes that are yet to be made, the latest last, each with the hash of its index.
    waiting: Vec<(u32, I, T)>,
}

impl<I: Hash + Eq + Clone, T: Clone + Default> SparseArray<I, T> {
    /// An array with the default at every index.
    pub fn new() -> Self {
        Self::default()
    }

    /// The item at `index`.
    #[inline]
    pub fn get(&self, index: impl Borrow<I>) -> T {
        let index = index.borrow();
        let stored = self.indices.find(index).map(|number| &self.items[number]);
        let waiting = self.waiting.iter().rfind(|change| change.1 == *index);
        waiting.map(|change| &change.2).or(stored).cloned().unwrap_or_default()
    }

    /// Replaces the item at `index`.
    #[doc(alias = "insert")]
    #[inline]
    pub fn set(&mut self, index: I, item: T) {
        self.waiting.push((self.indices.hash(&index), index, item));
        if self.waiting.len() == BATCH {
            self.store_waiting();
        }
    }

    fn store_waiting(&mut self) {
        self.waiting.iter().for_each(|change| self.indices.prefetch(change.0));
        for (hash, index, item) in self.waiting.drain(..) {
            match self.items.get_mut(self.indices.intern_hashed(hash, &index)) {
                Some(old) => *old = item,
                None => self.items.push(item),
            }
        }
    }
}

impl<I, T> Default for SparseArray<I, T> {
    fn default() -> Self {
        Self { indices: Interner::default(), items: Vec::new(), waiting: Vec::new() }
    }
}
