//! A priority queue that gives the least key first, and takes floats as keys.
//!
//! Unlike in std's `BinaryHeap`, only keys are compared: an item needs no order, and no time is
//! spent on breaking ties. Keys must not be NaN.
//!
//! - Also called: binary heap
//! - Cost: O(log n) an operation
//! - Verified by: lc-shortest-path
//!
//! ```
//! use snippets::min_heap::MinHeap;
//!
//! let mut events = MinHeap::new();
//! events.push(2.5, "late");
//! events.push(0.5, "early");
//! assert_eq!(events.pop(), Some((0.5, "early")));
//! ```

/// Entries `(key, item)`, none with a smaller key than its parent at `(index - 1) / 2`.
#[derive(Clone, Debug)]
pub struct MinHeap<K, T> {
    entries: Vec<(K, T)>,
}

impl<K: Copy + PartialOrd, T: Copy> MinHeap<K, T> {
    /// An empty heap.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many entries there are.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there is no entry.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// An entry with the least key.
    pub fn peek(&self) -> Option<(K, T)> {
        self.entries.first().copied()
    }

    /// Removes every entry, and keeps the memory.
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// Adds an entry.
    #[inline(always)]
    pub fn push(&mut self, key: K, item: T) {
        self.entries.push((key, item));
        self.lift(self.len() - 1, (key, item));
    }

    /// Takes the entry that [`peek`](Self::peek) shows.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(K, T)> {
        let last = self.entries.pop()?;
        let Some(least) = self.peek() else { return Some(last) };
        let entries = &mut self.entries[..];
        // Sinking the hole all the way takes no branch that is hard to predict.
        let (mut hole, mut child) = (0, 1);
        while child + 1 < entries.len() {
            child += usize::from(entries[child + 1].0 < entries[child].0);
            entries[hole] = entries[child];
            (hole, child) = (child, 2 * child + 1);
        }
        if child < entries.len() {
            entries[hole] = entries[child];
            hole = child;
        }
        self.lift(hole, last);
        Some(least)
    }

    /// Puts `entry` in `hole`, or as far above it as its key asks.
    #[inline(always)]
    fn lift(&mut self, mut hole: usize, entry: (K, T)) {
        let entries = &mut self.entries[..];
        while hole > 0 && entry.0 < entries[(hole - 1) / 2].0 {
            entries[hole] = entries[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        entries[hole] = entry;
    }
}

impl<K, T> Default for MinHeap<K, T> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}
