//! A sorted set that also tells a value's rank and finds the k-th smallest.
//!
//! Values are looked up as `x` or as `&x`. [`OrderedSet::insert_duplicate`] makes it a multiset;
//! every other way in, `collect` too, drops repeats.
//!
//! - Also called: order statistics tree, indexed set, sorted list, pb_ds, order_of_key
//! - Cost: O(log n) an operation
//! - Verified by: lc-ordered-set
//! - Trick: searching a node in strides saves 30% on lc-ordered-set
//!
//! ```
//! use snippets::ordered_set::OrderedSet;
//!
//! let mut set = OrderedSet::from([30, 10, 50]);
//! assert!(set.insert(20) && set.remove(50));
//! assert_eq!((set.rank(25), set.kth(0), set.count_in(10..=20)), (2, Some(&10), 2));
//! assert_eq!((set.at_most(25), set.at_least(31)), (Some(&20), None));
//! ```

use super::count_tree::{CountTree, Repeat};
use super::sorted_iter::SortedIter;
use std::{borrow::Borrow, fmt, iter::Flatten, ops::RangeBounds, vec};

/// The values of an [`OrderedSet`], from either end. Its `len`, `count` and `nth` take O(log n).
pub type OrderedSetIter<'a, T> = SortedIter<'a, T>;

/// Values in ascending order.
#[doc(alias("Tree", "SortedList", "IndexedSet"))]
#[derive(Clone)]
pub struct OrderedSet<T> {
    /// Every count is 1: equal values may differ, so each is stored.
    tree: CountTree<T>,
}

impl<T: Ord + Clone> OrderedSet<T> {
    /// An empty set.
    pub fn new() -> Self {
        Self { tree: CountTree::new() }
    }

    /// How many values there are.
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.tree.len
    }

    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds `value` unless it is present, and tells whether it was added.
    pub fn insert(&mut self, value: T) -> bool {
        self.tree.insert(value, 1, Repeat::Dropped)
    }

    /// Adds `value` even if it is present. Each copy is counted, and is removed on its own.
    pub fn insert_duplicate(&mut self, value: T) {
        self.tree.insert(value, 1, Repeat::Stored);
    }

    /// Removes `value`, and tells whether it was present.
    #[doc(alias = "erase")]
    pub fn remove(&mut self, value: impl Borrow<T>) -> bool {
        self.tree.remove(value.borrow(), 1) > 0
    }

    /// Removes and returns the value that has `k` before it.
    pub fn remove_kth(&mut self, k: usize) -> Option<T> {
        self.tree.take(k).map(|(value, _)| value)
    }

    /// Removes and returns the least value.
    pub fn pop_first(&mut self) -> Option<T> {
        self.remove_kth(0)
    }

    /// Removes and returns the greatest value.
    pub fn pop_last(&mut self) -> Option<T> {
        self.remove_kth(self.len().checked_sub(1)?)
    }

    /// Whether `value` is present.
    pub fn contains(&self, value: impl Borrow<T>) -> bool {
        self.tree.count_of(value.borrow()) > 0
    }

    /// How many copies of `value` there are.
    pub fn count(&self, value: impl Borrow<T>) -> usize {
        self.count_in(value.borrow()..=value.borrow())
    }

    /// How many values are less than `value`, which need not be present.
    #[doc(alias("order_of_key", "bisect_left"))]
    pub fn rank(&self, value: impl Borrow<T>) -> usize {
        self.tree.rank(|other| other < value.borrow())
    }

    /// The value that has `k` before it: `kth(0)` is the least.
    #[doc(alias("nth", "find_by_order"))]
    pub fn kth(&self, k: usize) -> Option<&T> {
        self.iter().nth(k)
    }

    /// How many values lie in `range`.
    pub fn count_in(&self, range: impl RangeBounds<T>) -> usize {
        self.range(range).len()
    }

    /// The least value.
    #[doc(alias = "min")]
    pub fn first(&self) -> Option<&T> {
        self.tree.first_after(|_| false)
    }

    /// The greatest value.
    #[doc(alias = "max")]
    pub fn last(&self) -> Option<&T> {
        self.tree.last_before(|_| true)
    }

    /// The greatest value that is less than `value`.
    #[doc(alias("prev", "predecessor"))]
    pub fn below(&self, value: impl Borrow<T>) -> Option<&T> {
        self.tree.last_before(|other| other < value.borrow())
    }

    /// The greatest value that is at most `value`.
    #[doc(alias = "floor")]
    pub fn at_most(&self, value: impl Borrow<T>) -> Option<&T> {
        self.tree.last_before(|other| other <= value.borrow())
    }

    /// The least value that is at least `value`.
    #[doc(alias("ceiling", "lower_bound"))]
    pub fn at_least(&self, value: impl Borrow<T>) -> Option<&T> {
        self.tree.first_after(|other| other < value.borrow())
    }

    /// The least value that is greater than `value`.
    #[doc(alias("next", "successor", "upper_bound"))]
    pub fn above(&self, value: impl Borrow<T>) -> Option<&T> {
        self.tree.first_after(|other| other <= value.borrow())
    }

    /// Every value in ascending order.
    pub fn iter(&self) -> OrderedSetIter<'_, T> {
        self.into_iter()
    }

    /// The values that lie in `range`, in ascending order.
    pub fn range(&self, range: impl RangeBounds<T>) -> OrderedSetIter<'_, T> {
        SortedIter::within(&self.tree, range)
    }
}

impl<T: Ord + Clone> Default for OrderedSet<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord + Clone> FromIterator<T> for OrderedSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_unstable();
        values.dedup();
        Self { tree: CountTree::from_sorted(values, Vec::new()) }
    }
}

impl<T: Ord + Clone> From<Vec<T>> for OrderedSet<T> {
    fn from(values: Vec<T>) -> Self {
        Self::from_iter(values)
    }
}

impl<T: Ord + Clone, const N: usize> From<[T; N]> for OrderedSet<T> {
    fn from(values: [T; N]) -> Self {
        Self::from_iter(values)
    }
}

impl<T: Ord + Clone> Extend<T> for OrderedSet<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        for value in values {
            self.insert(value);
        }
    }
}

impl<T> IntoIterator for OrderedSet<T> {
    type Item = T;
    type IntoIter = Flatten<vec::IntoIter<Vec<T>>>;

    fn into_iter(self) -> Self::IntoIter {
        let mut runs = Vec::new();
        self.tree.move_to(&mut runs);
        runs.into_iter().flatten()
    }
}

impl<'a, T> IntoIterator for &'a OrderedSet<T> {
    type Item = &'a T;
    type IntoIter = OrderedSetIter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        SortedIter::new(&self.tree)
    }
}

impl<T: fmt::Debug> fmt::Debug for OrderedSet<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}
