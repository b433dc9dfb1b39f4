//! A priority queue that gives the least key first, and takes floats as keys.
//!
//! Unlike in std's `BinaryHeap`, only keys are compared: an item needs no order, and no time is
//! spent on breaking ties. A NaN key panics.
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
#[doc(alias = "PriorityQueue")]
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
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there is no entry.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// An entry with the least key.
    #[doc(alias = "top")]
    pub fn peek(&self) -> Option<(K, T)> {
        self.entries.first().copied()
    }

    /// Removes every entry, and keeps the memory.
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// Adds an entry.
    #[doc(alias = "insert")]
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, key: K, item: T) {
        assert!(key.partial_cmp(&key).is_some(), "a key is NaN");
        self.entries.push((key, item));
        let entries = &mut self.entries[..];
        let mut hole = entries.len() - 1;
        while hole > 0 && key < entries[(hole - 1) / 2].0 {
            entries[hole] = entries[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        entries[hole] = (key, item);
    }

    /// Takes the entry that [`peek`](Self::peek) shows.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(K, T)> {
        let last = self.entries.pop()?;
        let Some(least) = self.peek() else { return Some(last) };
        let entries = &mut self.entries[..];
        let (mut hole, mut child) = (0, 1);
        while child < entries.len() {
            if let Some(sibling) = entries.get(child + 1) {
                child += usize::from(sibling.0 < entries[child].0);
            }
            if last.0 <= entries[child].0 {
                break;
            }
            entries[hole] = entries[child];
            (hole, child) = (child, 2 * child + 1);
        }
        entries[hole] = last;
        Some(least)
    }
}

impl<K, T> Default for MinHeap<K, T> {
    fn default() -> Self {
        Self { entries: Vec::new() }
    }
}
