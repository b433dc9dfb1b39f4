//! A sorted multiset: a `BTreeSet` that keeps repeats.
//!
//! - Also called: std::multiset, TreeMultiset, sorted bag, double-ended priority queue
//! - Cost: O(log n) an operation, for n distinct items
//! - Verified by: tests only
//!
//! ```
//! use snippets::multiset::Multiset;
//!
//! let mut prices = Multiset::from([5, 3, 7, 5]);
//! let affordable = prices.at_most(6).copied();
//! assert_eq!(affordable, Some(5));
//! prices.remove(5);
//! assert_eq!((prices.count(5), prices.pop_first(), prices.last()), (1, Some(3), Some(&7)));
//! ```

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

/// Items in ascending order. Equal ones are stored once, with their count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Multiset<T> {
    counts: BTreeMap<T, usize>,
    len: usize,
}

impl<T: Ord> Multiset<T> {
    /// An empty multiset.
    pub fn new() -> Self {
        Self { counts: BTreeMap::new(), len: 0 }
    }

    /// How many items there are, with repeats.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no item.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many different items there are.
    pub fn distinct(&self) -> usize {
        self.counts.len()
    }

    /// How many copies of `item` there are.
    pub fn count(&self, item: impl Borrow<T>) -> usize {
        self.counts.get(item.borrow()).copied().unwrap_or(0)
    }

    /// Whether there is a copy of `item`.
    pub fn contains(&self, item: impl Borrow<T>) -> bool {
        self.count(item) > 0
    }

    /// Adds one copy of `item`.
    #[track_caller]
    pub fn insert(&mut self, item: T) {
        self.insert_many(item, 1);
    }

    /// Adds `copies` of `item`.
    #[track_caller]
    pub fn insert_many(&mut self, item: T, copies: usize) {
        self.len = self.len.checked_add(copies).expect("the number of items overflows");
        if copies > 0 {
            *self.counts.entry(item).or_insert(0) += copies;
        }
    }

    /// Removes one copy of `item`, and tells whether there was one.
    pub fn remove(&mut self, item: impl Borrow<T>) -> bool {
        self.remove_many(item, 1) == 1
    }

    /// Removes up to `copies` of `item`, and tells how many that was.
    pub fn remove_many(&mut self, item: impl Borrow<T>, copies: usize) -> usize {
        let Some(count) = self.counts.get_mut(item.borrow()) else { return 0 };
        let removed = copies.min(*count);
        *count -= removed;
        if *count == 0 {
            self.counts.remove(item.borrow());
        }
        self.len -= removed;
        removed
    }

    /// Removes every item.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// The least item.
    pub fn first(&self) -> Option<&T> {
        self.counts.keys().next()
    }

    /// The greatest item.
    pub fn last(&self) -> Option<&T> {
        self.counts.keys().next_back()
    }

    /// The greatest item that is less than `item`.
    pub fn below(&self, item: impl Borrow<T>) -> Option<&T> {
        self.range(..item.borrow()).next_back()
    }

    /// The greatest item that is at most `item`.
    pub fn at_most(&self, item: impl Borrow<T>) -> Option<&T> {
        self.range(..=item.borrow()).next_back()
    }

    /// The least item that is at least `item`.
    pub fn at_least(&self, item: impl Borrow<T>) -> Option<&T> {
        self.range(item.borrow()..).next()
    }

    /// The least item that is greater than `item`.
    pub fn above(&self, item: impl Borrow<T>) -> Option<&T> {
        self.range((Excluded(item.borrow()), Unbounded)).next()
    }

    /// Takes one copy of the least item.
    pub fn pop_first(&mut self) -> Option<T>
    where
        T: Clone,
    {
        self.first().cloned().filter(|item| self.remove(item))
    }

    /// Takes one copy of the greatest item.
    pub fn pop_last(&mut self) -> Option<T>
    where
        T: Clone,
    {
        self.last().cloned().filter(|item| self.remove(item))
    }

    /// The items, with repeats.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.range(..)
    }

    /// The items in `range`, with repeats.
    pub fn range(&self, range: impl RangeBounds<T>) -> impl DoubleEndedIterator<Item = &T> {
        // Std panics on these.
        let backwards = match (range.start_bound(), range.end_bound()) {
            (Included(low), Included(high)) => low > high,
            (Included(low) | Excluded(low), Included(high) | Excluded(high)) => low >= high,
            _ => false,
        };
        let counts = if backwards { Default::default() } else { self.counts.range(range) };
        counts.flat_map(|(item, &count)| (0..count).map(move |_| item))
    }

    /// Each different item with its count.
    pub fn counts(&self) -> impl DoubleEndedIterator<Item = (&T, usize)> {
        self.counts.iter().map(|(item, &count)| (item, count))
    }
}

impl<T: Ord> Default for Multiset<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> Extend<T> for Multiset<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.insert(item));
    }
}

impl<T: Ord> FromIterator<T> for Multiset<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut multiset = Self::new();
        multiset.extend(items);
        multiset
    }
}

impl<T: Ord, const N: usize> From<[T; N]> for Multiset<T> {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<'a, T: Ord> IntoIterator for &'a Multiset<T> {
    type Item = &'a T;
    type IntoIter = Box<dyn DoubleEndedIterator<Item = &'a T> + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}
