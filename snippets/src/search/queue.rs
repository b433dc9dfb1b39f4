//! A first-in, first-out queue for searches, which can hand out one level at a time.
//!
//! - Also called: FIFO, ring buffer
//! - Cost: amortised O(1) an operation
//! - Verified by: tests only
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

const FIRST_SIZE: usize = 16;

/// A ring whose size is a power of two, so that finding a slot takes one mask.
#[derive(Clone, Debug)]
pub struct Queue<T> {
    slots: Vec<T>,
    popped: usize,
    pushed: usize,
    level_end: usize,
}

impl<T: Copy> Queue<T> {
    /// An empty queue, which allocates nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many items wait.
    pub fn len(&self) -> usize {
        self.pushed - self.popped
    }

    /// Whether no item waits.
    pub fn is_empty(&self) -> bool {
        self.pushed == self.popped
    }

    /// Adds `item` at the back.
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if self.len() == self.slots.len() {
            // In two copies of the ring, every item is where the wider mask will look.
            self.slots =
                if self.is_empty() { vec![item; FIRST_SIZE] } else { self.slots.repeat(2) };
        }
        let slot = self.slot(self.pushed);
        self.slots[slot] = item;
        self.pushed += 1;
    }

    /// The item at the front.
    pub fn front(&self) -> Option<T> {
        (!self.is_empty()).then(|| self.slots[self.slot(self.popped)])
    }

    /// Takes the item at the front.
    pub fn pop(&mut self) -> Option<T> {
        (!self.is_empty()).then(|| self.take())
    }

    /// Makes the waiting items the current level, and tells whether there are any.
    pub fn start_level(&mut self) -> bool {
        self.level_end = self.pushed;
        !self.is_empty()
    }

    /// Takes the item at the front, unless it was pushed after the level started.
    pub fn pop_in_level(&mut self) -> Option<T> {
        (self.popped < self.level_end).then(|| self.take())
    }

    fn take(&mut self) -> T {
        let item = self.slots[self.slot(self.popped)];
        self.popped += 1;
        item
    }

    /// Where the item lies that had `earlier` items pushed before it.
    fn slot(&self, earlier: usize) -> usize {
        earlier & (self.slots.len() - 1)
    }
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), popped: 0, pushed: 0, level_end: 0 }
    }
}
