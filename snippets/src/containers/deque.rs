//! A double-ended queue with indexing, for items that are `Copy`.
//!
//! - Also called: ring buffer, circular buffer, VecDeque
//! - Cost: amortised O(1) an operation
//! - Verified by: lc-deque
//!
//! ```
//! use snippets::deque::Deque;
//!
//! let mut deque = Deque::new();
//! deque.push_back('b');
//! deque.push_front('a');
//! deque.push_back('c');
//! assert_eq!((deque[0], deque[2]), ('a', 'c'));
//! assert_eq!(deque.pop_back(), Some('c'));
//! assert_eq!(deque.iter().collect::<String>(), "ab");
//! ```

use std::fmt::{self, Debug, Formatter};
use std::ops::{Index, IndexMut};

/// A ring whose size is a power of two, so that finding a slot takes one mask.
#[derive(Clone)]
pub struct Deque<T> {
    slots: Vec<T>,
    head: usize,
    len: usize,
}

impl<T: Copy> Deque<T> {
    /// An empty deque, which allocates nothing yet.
    pub fn new() -> Self {
        Self { slots: Vec::new(), head: 0, len: 0 }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no item.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds `item` before the first.
    #[inline(always)]
    pub fn push_front(&mut self, item: T) {
        self.head = self.head.wrapping_sub(1);
        self.insert(0, item);
    }

    /// Adds `item` after the last.
    #[inline(always)]
    pub fn push_back(&mut self, item: T) {
        self.insert(self.len, item);
    }

    /// Takes the first item.
    pub fn pop_front(&mut self) -> Option<T> {
        let item = self.front()?;
        (self.head, self.len) = (self.head.wrapping_add(1), self.len - 1);
        Some(item)
    }

    /// Takes the last item.
    pub fn pop_back(&mut self) -> Option<T> {
        let item = self.back()?;
        self.len -= 1;
        Some(item)
    }

    /// The first item.
    pub fn front(&self) -> Option<T> {
        (self.len > 0).then(|| self[0])
    }

    /// The last item.
    pub fn back(&self) -> Option<T> {
        (self.len > 0).then(|| self[self.len - 1])
    }

    /// The item at `index`, unless that is past the end.
    pub fn get(&self, index: usize) -> Option<T> {
        (index < self.len).then(|| self[index])
    }

    /// Removes every item, and keeps the memory.
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// The items, from first to last.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = T> + ExactSizeIterator + '_ {
        (0..self.len).map(|index| self[index])
    }

    #[inline(always)]
    fn insert(&mut self, index: usize, item: T) {
        if self.len == self.slots.len() {
            self.grow(item);
        }
        self.len += 1;
        self[index] = item;
    }

    /// In two copies of the ring, every item is where the wider mask will look.
    #[cold]
    fn grow(&mut self, filler: T) {
        self.slots.resize(self.len.max(8), filler);
        self.slots.extend_from_within(..);
    }

    #[inline(always)]
    #[track_caller]
    fn slot(&self, index: usize) -> usize {
        let len = self.len;
        assert!(index < len, "index {index} is not in 0..{len}");
        self.head.wrapping_add(index) & (self.slots.len() - 1)
    }
}

impl<T: Copy> Default for Deque<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Copy + Debug> Debug for Deque<T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

impl<T: Copy> Extend<T> for Deque<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push_back(item));
    }
}

impl<T: Copy> FromIterator<T> for Deque<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut deque = Self::new();
        deque.extend(items);
        deque
    }
}

impl<T: Copy> From<Vec<T>> for Deque<T> {
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Copy, const N: usize> From<[T; N]> for Deque<T> {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Copy> Index<usize> for Deque<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, index: usize) -> &T {
        &self.slots[self.slot(index)]
    }
}

impl<T: Copy> IndexMut<usize> for Deque<T> {
    #[track_caller]
    fn index_mut(&mut self, index: usize) -> &mut T {
        let slot = self.slot(index);
        &mut self.slots[slot]
    }
}
