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

use super::count_tree::{CountTree, Repeat};
use super::sorted_iter::SortedIter;
use std::fmt::{self, Debug, Formatter};
use std::{borrow::Borrow, ops::RangeBounds};

/// The items of a [`Multiset`], from either end. Its `len`, `count` and `nth` take O(log n).
pub type MultisetIter<'a, T> = SortedIter<'a, T>;

/// Items in ascending order. Equal ones are stored once, with their count.
#[derive(Clone)]
#[doc(alias("MultiSet", "BTreeMultiSet"))]
pub struct Multiset<T> {
    distinct: usize,
    tree: CountTree<T>,
}

impl<T: Ord> Multiset<T> {
    /// An empty multiset.
    pub fn new() -> Self {
        Self { distinct: 0, tree: CountTree::new() }
    }

    /// How many items there are, with repeats.
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.tree.len
    }

    /// Whether there is no item.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many different items there are.
    pub fn distinct(&self) -> usize {
        self.distinct
    }

    /// How many copies of `item` there are.
    pub fn count(&self, item: impl Borrow<T>) -> usize {
        self.tree.count_of(item.borrow())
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
        assert!(copies <= usize::MAX - self.len(), "the number of items overflows");
        if copies > 0 {
            self.distinct += usize::from(self.tree.insert(item, copies, Repeat::Counted));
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
        self.distinct -= usize::from((1..=copies).contains(&count));
        count.min(copies)
    }

    /// Removes every item.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// The least item.
    #[doc(alias("min", "begin"))]
    pub fn first(&self) -> Option<&T> {
        self.tree.first_after(|_| false)
    }

    /// The greatest item.
    #[doc(alias("max", "rbegin"))]
    pub fn last(&self) -> Option<&T> {
        self.tree.last_before(|_| true)
    }

    /// The greatest item that is less than `item`.
    #[doc(alias("prev", "predecessor"))]
    pub fn below(&self, item: impl Borrow<T>) -> Option<&T> {
        self.tree.last_before(|other| other < item.borrow())
    }

    /// The greatest item that is at most `item`.
    #[doc(alias = "floor")]
    pub fn at_most(&self, item: impl Borrow<T>) -> Option<&T> {
        self.tree.last_before(|other| other <= item.borrow())
    }

    /// The least item that is at least `item`.
    #[doc(alias("lower_bound", "ceiling"))]
    pub fn at_least(&self, item: impl Borrow<T>) -> Option<&T> {
        self.tree.first_after(|other| other < item.borrow())
    }

    /// The least item that is greater than `item`.
    #[doc(alias("upper_bound", "next", "successor"))]
    pub fn above(&self, item: impl Borrow<T>) -> Option<&T> {
        self.tree.first_after(|other| other <= item.borrow())
    }

    /// The items, with repeats.
    pub fn iter(&self) -> MultisetIter<'_, T> {
        self.range(..)
    }

    /// The items in `range`, with repeats.
    pub fn range(&self, range: impl RangeBounds<T>) -> MultisetIter<'_, T> {
        SortedIter::within(&self.tree, range)
    }

    /// Each different item with its count.
    pub fn counts(&self) -> MultisetCounts<'_, T> {
        MultisetCounts(self.iter())
    }
}

impl<T: Ord + Clone> Multiset<T> {
    /// Takes one copy of the least item.
    #[doc(alias = "pop_min")]
    pub fn pop_first(&mut self) -> Option<T> {
        self.take(0)
    }

    /// Takes one copy of the greatest item.
    #[doc(alias = "pop_max")]
    pub fn pop_last(&mut self) -> Option<T> {
        self.take(self.len().checked_sub(1)?)
    }

    fn take(&mut self, rank: usize) -> Option<T> {
        let (item, was_last) = self.tree.take(rank)?;
        self.distinct -= usize::from(was_last);
        Some(item)
    }
}

impl<T: PartialEq> PartialEq for Multiset<T> {
    fn eq(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|set| MultisetCounts(SortedIter::new(&set.tree)));
        ours.eq(theirs)
    }
}

impl<T: Eq> Eq for Multiset<T> {}

impl<T: Debug> Debug for Multiset<T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str("Multiset { counts: ")?;
        formatter.debug_map().entries(MultisetCounts(SortedIter::new(&self.tree))).finish()?;
        write!(formatter, ", len: {} }}", self.tree.len)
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
        let (mut distinct, mut counts) = (items.len().min(1), Vec::new());
        items.dedup_by(|item, kept| {
            let is_repeat = item <= kept;
            if is_repeat {
                counts.resize(distinct, 1);
                counts[distinct - 1] += 1;
            }
            distinct += usize::from(!is_repeat);
            is_repeat
        });
        Self { distinct, tree: CountTree::from_sorted(items, counts) }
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
pub struct MultisetCounts<'a, T>(SortedIter<'a, T>);

impl<'a, T> Iterator for MultisetCounts<'a, T> {
    type Item = (&'a T, usize);

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.0.next()?;
        self.0.ranks.start = self.0.copies.end;
        Some((item, self.0.copies.len()))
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

impl<T> DoubleEndedIterator for MultisetCounts<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let item = self.0.next_back()?;
        self.0.ranks.end = self.0.copies.start;
        Some((item, self.0.copies.len()))
    }
}
