//! A first-in, first-out queue for searches, which can hand out one level at a time.
//!
//! - Also called: FIFO, ring buffer, level-order traversal
//! - Cost: amortised O(1) an operation
//! - Verified by: boj-15558, boj-7576
//!
//! ```
//! use snippets::queue::Queue;
//!
//! let mut queue = Queue::new();
//! queue.push(1);
//! let mut levels = 0;
//! while queue.start_level() {
//!     levels += 1;
//!     while let Some(node) = queue.pop_in_level() {
//!         if node < 4 {
//!             queue.push(2 * node);
//!             queue.push(2 * node + 1);
//!         }
//!     }
//! }
//! assert_eq!(levels, 3);
//! ```

use std::collections::VecDeque;

/// The items that wait, oldest first.
#[derive(Clone, Debug)]
pub struct Queue<T> {
    items: VecDeque<T>,
    left_in_level: usize,
}

impl<T> Queue<T> {
    /// An empty queue, which allocates nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many items wait.
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether no item waits.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Adds `item` at the back.
    #[doc(alias("push_back", "enqueue"))]
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push_back(item);
    }

    /// A copy of the item at the front.
    #[doc(alias = "peek")]
    pub fn front(&self) -> Option<T>
    where
        T: Clone,
    {
        self.items.front().cloned()
    }

    /// Takes the item at the front.
    #[doc(alias("pop_front", "dequeue"))]
    pub fn pop(&mut self) -> Option<T> {
        self.left_in_level = self.left_in_level.saturating_sub(1);
        self.items.pop_front()
    }

    /// Makes the waiting items the current level, and tells whether there are any.
    pub fn start_level(&mut self) -> bool {
        self.left_in_level = self.items.len();
        self.left_in_level > 0
    }

    /// Takes the item at the front, unless it was pushed after the level started.
    pub fn pop_in_level(&mut self) -> Option<T> {
        self.left_in_level = self.left_in_level.checked_sub(1)?;
        self.items.pop_front()
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { items: VecDeque::new(), left_in_level: 0 }
    }
}
