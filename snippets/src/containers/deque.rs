//! A double-ended queue with indexing, for items that are `Copy`.
//!
//! It is std's `VecDeque`, but gives items by value, so that no `&` or `copied` is needed.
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

use std::collections::{vec_deque, VecDeque};
use std::fmt::{self, Debug, Formatter};
use std::iter::Copied;
use std::ops::{Index, IndexMut};

/// Items that come and go at either end.
#[derive(Clone)]
pub struct Deque<T> {
    items: VecDeque<T>,
}

impl<T: Copy> Deque<T> {
    /// An empty deque, which allocates nothing yet.
    pub fn new() -> Self {
        Self { items: VecDeque::new() }
    }

    /// How many items there are.
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// Whether there is no item.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Adds `item` before the first.
    pub fn push_front(&mut self, item: T) {
        self.items.push_front(item);
    }

    /// Adds `item` after the last.
    #[doc(alias = "push")]
    pub fn push_back(&mut self, item: T) {
        self.items.push_back(item);
    }

    /// Takes the first item.
    pub fn pop_front(&mut self) -> Option<T> {
        self.items.pop_front()
    }

    /// Takes the last item.
    pub fn pop_back(&mut self) -> Option<T> {
        self.items.pop_back()
    }

    /// The first item.
    #[doc(alias = "first")]
    pub fn front(&self) -> Option<T> {
        self.items.front().copied()
    }

    /// The last item.
    #[doc(alias = "last")]
    pub fn back(&self) -> Option<T> {
        self.items.back().copied()
    }

    /// The item at `index`, unless that is past the end.
    pub fn get(&self, index: usize) -> Option<T> {
        self.items.get(index).copied()
    }

    /// Removes every item, and keeps the memory.
    pub fn clear(&mut self) {
        self.items.clear();
    }

    /// The items, from first to last.
    pub fn iter(&self) -> Copied<vec_deque::Iter<'_, T>> {
        self.items.iter().copied()
    }

    #[track_caller]
    fn check(&self, index: usize) {
        let len = self.len();
        assert!(index < len, "index {index} is not in 0..{len}");
    }
}

impl<T: Copy> Default for Deque<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Copy + Debug> Debug for Deque<T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.items.fmt(formatter)
    }
}

impl<T: Copy> Extend<T> for Deque<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.items.extend(items);
    }
}

impl<T: Copy> FromIterator<T> for Deque<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self { items: items.into_iter().collect() }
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
        self.check(index);
        &self.items[index]
    }
}

impl<T: Copy> IndexMut<usize> for Deque<T> {
    #[track_caller]
    fn index_mut(&mut self, index: usize) -> &mut T {
        self.check(index);
        &mut self.items[index]
    }
}
