//! A sorted multiset: a `BTreeSet` that keeps repeats.
//!
//! If items leave only at the two ends, `min_max_heap` is quicker.
//!
//! - Also called: std::multiset, TreeMultiset, sorted bag
//! - Cost: O(log n) an operation, for n distinct items
//! - Verified by: tests only
//! - Trick: a B-tree with wide nodes saves 55% of a `BTreeMap`'s time as a double-ended priority queue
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

use super::count_tree::{CountTree, Place};
use std::borrow::Borrow;
use std::fmt::{self, Debug, Formatter};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

/// Items in ascending order. Equal ones are stored once, with their count.
#[derive(Clone, PartialEq, Eq)]
#[doc(alias("MultiSet", "BTreeMultiSet"))]
pub struct Multiset<T> {
    len: usize,
    distinct: usize,
    tree: CountTree<T>,
}

impl<T: Ord> Multiset<T> {
    /// An empty multiset.
    pub fn new() -> Self {
        Self { len: 0, distinct: 0, tree: CountTree::new() }
    }

    /// How many items there are, with repeats.
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no item.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many different items there are.
    pub fn distinct(&self) -> usize {
        self.distinct
    }

    /// How many copies of `item` there are.
    pub fn count(&self, item: impl Borrow<T>) -> usize {
        let item = item.borrow();
        let place = self.tree.first_after(|other| other < item);
        place.filter(|place| place.item() <= item).map_or(0, |place| place.count())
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
            self.distinct += usize::from(self.tree.insert(item, copies));
            self.tree.balance_root();
        }
    }

    /// Removes one copy of `item`, and tells whether there was one.
    #[doc(alias("erase", "remove_one"))]
    pub fn remove(&mut self, item: impl Borrow<T>) -> bool {
        self.remove_many(item, 1) == 1
    }

    /// Removes up to `copies` of `item`, and tells how many that was.
    #[doc(alias = "remove_all")]
    pub fn remove_many(&mut self, item: impl Borrow<T>, copies: usize) -> usize {
        let count = self.tree.remove(item.borrow(), copies);
        self.tree.balance_root();
        let removed = count.min(copies);
        self.distinct -= usize::from(removed > 0 && removed == count);
        self.len -= removed;
        removed
    }

    /// Removes every item.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// The least item.
    #[doc(alias("min", "begin"))]
    pub fn first(&self) -> Option<&T> {
        Some(self.tree.first_after(|_| false)?.item())
    }

    /// The greatest item.
    #[doc(alias("max", "rbegin"))]
    pub fn last(&self) -> Option<&T> {
        Some(self.tree.last_before(|_| true)?.item())
    }

    /// The greatest item that is less than `item`.
    #[doc(alias("prev", "predecessor"))]
    pub fn below(&self, item: impl Borrow<T>) -> Option<&T> {
        Some(self.tree.last_before(|other| other < item.borrow())?.item())
    }

    /// The greatest item that is at most `item`.
    #[doc(alias = "floor")]
    pub fn at_most(&self, item: impl Borrow<T>) -> Option<&T> {
        Some(self.tree.last_before(|other| other <= item.borrow())?.item())
    }

    /// The least item that is at least `item`.
    #[doc(alias("lower_bound", "ceiling"))]
    pub fn at_least(&self, item: impl Borrow<T>) -> Option<&T> {
        Some(self.tree.first_after(|other| other < item.borrow())?.item())
    }

    /// The least item that is greater than `item`.
    #[doc(alias("upper_bound", "next", "successor"))]
    pub fn above(&self, item: impl Borrow<T>) -> Option<&T> {
        Some(self.tree.first_after(|other| other <= item.borrow())?.item())
    }

    /// Takes one copy of the least item.
    #[doc(alias = "pop_min")]
    pub fn pop_first(&mut self) -> Option<T>
    where
        T: Clone,
    {
        self.pop(true)
    }

    /// Takes one copy of the greatest item.
    #[doc(alias = "pop_max")]
    pub fn pop_last(&mut self) -> Option<T>
    where
        T: Clone,
    {
        self.pop(false)
    }

    /// The items, with repeats.
    pub fn iter(&self) -> MultisetIter<'_, T> {
        self.range(..)
    }

    /// The items in `range`, with repeats. Its `count` and `nth` take a step for each different
    /// item that they pass; those of an `OrderedSet` take O(log n).
    pub fn range(&self, range: impl RangeBounds<T>) -> MultisetIter<'_, T> {
        MultisetIter { counts: self.counts_in(range), front: None, back: None }
    }

    /// Each different item with its count.
    pub fn counts(&self) -> MultisetCounts<'_, T> {
        self.counts_in(..)
    }

    fn counts_in(&self, range: impl RangeBounds<T>) -> MultisetCounts<'_, T> {
        let front = match range.start_bound() {
            Included(low) => self.tree.first_after(|item| item < low),
            Excluded(low) => self.tree.first_after(|item| item <= low),
            Unbounded => self.tree.first_after(|_| false),
        };
        let back = match range.end_bound() {
            Included(high) => self.tree.last_before(|item| item <= high),
            Excluded(high) => self.tree.last_before(|item| item < high),
            Unbounded => self.tree.last_before(|_| true),
        };
        MultisetCounts { tree: &self.tree, front, back }
    }

    fn pop(&mut self, is_least: bool) -> Option<T>
    where
        T: Clone,
    {
        self.len = self.len.checked_sub(1)?;
        let (item, count) = self.tree.pop(is_least);
        self.tree.balance_root();
        self.distinct -= usize::from(count == 1);
        Some(item)
    }
}

impl<T: Debug> Debug for Multiset<T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter
            .debug_struct("Multiset")
            .field("counts", &self.tree)
            .field("len", &self.len)
            .finish()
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
        let mut items = Vec::from_iter(items);
        items.sort();
        let mut multiset = Self { len: items.len(), ..Self::new() };
        let mut items = items.into_iter().peekable();
        while let Some(item) = items.next() {
            let repeats = std::iter::from_fn(|| items.next_if(|next| *next <= item)).count();
            multiset.tree.push(item, 1 + repeats);
            multiset.tree.balance_root();
            multiset.distinct += 1;
        }
        multiset
    }
}

impl<T: Ord> From<Vec<T>> for Multiset<T> {
    fn from(items: Vec<T>) -> Self {
        Self::from_iter(items)
    }
}

impl<T: Ord, const N: usize> From<[T; N]> for Multiset<T> {
    fn from(items: [T; N]) -> Self {
        Self::from_iter(items)
    }
}

impl<'a, T: Ord> IntoIterator for &'a Multiset<T> {
    type Item = &'a T;
    type IntoIter = MultisetIter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The different items of a [`Multiset`], each with its count.
#[derive(Clone, Debug)]
pub struct MultisetCounts<'a, T> {
    tree: &'a CountTree<T>,
    /// The first and the last that are left, unless they have passed each other.
    front: Option<Place<'a, T>>,
    back: Option<Place<'a, T>>,
}

impl<'a, T: Ord> MultisetCounts<'a, T> {
    fn ends(&self) -> Option<(&Place<'a, T>, &Place<'a, T>)> {
        self.front.as_ref().zip(self.back.as_ref()).filter(|(a, b)| a.item() <= b.item())
    }
}

impl<'a, T: Ord> Iterator for MultisetCounts<'a, T> {
    type Item = (&'a T, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let (front, _) = self.ends()?;
        let found = (front.item(), front.count());
        self.front = front.next(self.tree);
        Some(found)
    }

    fn last(mut self) -> Option<Self::Item> {
        self.next_back()
    }

    fn min(mut self) -> Option<Self::Item> {
        self.next()
    }

    fn max(mut self) -> Option<Self::Item> {
        self.next_back()
    }
}

impl<T: Ord> DoubleEndedIterator for MultisetCounts<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let (_, back) = self.ends()?;
        let found = (back.item(), back.count());
        self.back = back.previous(self.tree);
        Some(found)
    }
}

/// The items of a [`Multiset`], with repeats.
#[derive(Clone, Debug)]
pub struct MultisetIter<'a, T> {
    counts: MultisetCounts<'a, T>,
    /// At each end, an item that has left `counts`, and how many copies of it are still to come.
    front: Option<(&'a T, usize)>,
    back: Option<(&'a T, usize)>,
}

impl<'a, T: Ord> Iterator for MultisetIter<'a, T> {
    type Item = &'a T;

    fn next(&mut self) -> Option<&'a T> {
        let (item, count) =
            self.front.or_else(|| self.counts.next().or_else(|| self.back.take()))?;
        self.front = (count > 1).then_some((item, count - 1));
        Some(item)
    }

    fn nth(&mut self, skipped: usize) -> Option<&'a T> {
        nth_copy(&mut self.front, skipped, || self.counts.next().or_else(|| self.back.take()))
    }

    fn count(self) -> usize {
        self.counts.chain(self.front).chain(self.back).map(|(_, count)| count).sum()
    }

    fn last(mut self) -> Option<&'a T> {
        self.next_back()
    }

    fn min(mut self) -> Option<&'a T> {
        self.next()
    }

    fn max(mut self) -> Option<&'a T> {
        self.next_back()
    }
}

impl<T: Ord> DoubleEndedIterator for MultisetIter<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let (item, count) =
            self.back.or_else(|| self.counts.next_back().or_else(|| self.front.take()))?;
        self.back = (count > 1).then_some((item, count - 1));
        Some(item)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<Self::Item> {
        nth_copy(&mut self.back, skipped, || self.counts.next_back().or_else(|| self.front.take()))
    }
}

/// Takes the copy after `skipped` others, from the item that is `open` and then from the `next`.
fn nth_copy<'a, T>(
    open: &mut Option<(&'a T, usize)>,
    mut skipped: usize,
    mut next: impl FnMut() -> Option<(&'a T, usize)>,
) -> Option<&'a T> {
    loop {
        let (item, count) = open.take().or_else(&mut next)?;
        if skipped < count {
            *open = Some((item, count - skipped - 1)).filter(|&(_, left)| left > 0);
            return Some(item);
        }
        skipped -= count;
    }
}
