//! The B-tree of a `Multiset`: different items in ascending order, each with its count.
//!
//! A search mostly waits for memory, so nodes are far wider than those of std's `BTreeMap`, and
//! store no counts until an item repeats. Five levels hold 10⁹ items, so recursion is safe.

use std::fmt::{self, Debug, Formatter};
use std::mem;

/// A node that grows to this many items is halved.
const FULL: usize = 512;
/// A node with fewer items joins a neighbour, unless it is the root.
const SPARSE: usize = FULL / 4;
/// A leaf is searched by testing one item in every so many, as those cache misses overlap.
const STRIDE: usize = 16;

/// A node, with all that is below it.
#[derive(Clone)]
pub(super) struct CountTree<T> {
    items: Vec<T>,
    /// The counts of the first items. The others have 1.
    counts: Vec<usize>,
    /// None at a leaf. Otherwise one before each item, and one after the last.
    children: Vec<Self>,
}

/// Where an item is.
#[derive(Clone, Debug)]
pub(super) struct Place<'a, T> {
    node: &'a CountTree<T>,
    index: usize,
}

impl<'a, T: Ord> Place<'a, T> {
    pub(super) fn item(&self) -> &'a T {
        &self.node.items[self.index]
    }

    pub(super) fn count(&self) -> usize {
        self.node.count(self.index)
    }

    pub(super) fn next(&self, root: &'a CountTree<T>) -> Option<Self> {
        if self.node.children.is_empty() && self.index + 1 < self.node.items.len() {
            return Some(Self { node: self.node, index: self.index + 1 });
        }
        root.first_after(|item| item <= self.item())
    }

    pub(super) fn previous(&self, root: &'a CountTree<T>) -> Option<Self> {
        if self.node.children.is_empty() && self.index > 0 {
            return Some(Self { node: self.node, index: self.index - 1 });
        }
        root.last_before(|item| item < self.item())
    }
}

impl<T: Ord> CountTree<T> {
    pub(super) fn new() -> Self {
        Self { items: Vec::new(), counts: Vec::new(), children: Vec::new() }
    }

    /// The first item that fails `is_before`.
    pub(super) fn first_after(&self, is_before: impl Fn(&T) -> bool) -> Option<Place<'_, T>> {
        let index = self.partition_point(&is_before);
        let deeper = self.children.get(index).and_then(|child| child.first_after(is_before));
        deeper.or((index < self.items.len()).then_some(Place { node: self, index }))
    }

    /// The last item that passes `is_before`.
    pub(super) fn last_before(&self, is_before: impl Fn(&T) -> bool) -> Option<Place<'_, T>> {
        let index = self.partition_point(&is_before);
        let deeper = self.children.get(index).and_then(|child| child.last_before(is_before));
        deeper.or_else(|| Some(Place { node: self, index: index.checked_sub(1)? }))
    }

    /// Adds `copies` of `item`, at least one, and tells whether it is new.
    pub(super) fn insert(&mut self, item: T, copies: usize) -> bool {
        let index = self.partition_point(|other| *other < item);
        if self.items.get(index).is_some_and(|found| *found <= item) {
            self.set_count(index, self.count(index) + copies);
            return false;
        }
        let Some(child) = self.children.get_mut(index) else {
            self.put(index, (item, copies));
            return true;
        };
        let is_new = child.insert(item, copies);
        self.balance_child(index);
        is_new
    }

    /// Adds an item that is greater than all the others, without a search.
    pub(super) fn push(&mut self, item: T, count: usize) {
        let index = self.items.len();
        let Some(child) = self.children.last_mut() else { return self.put(index, (item, count)) };
        child.push(item, count);
        self.balance_child(index);
    }

    /// Removes up to `copies` of `item`, and tells how many there were.
    pub(super) fn remove(&mut self, item: &T, copies: usize) -> usize {
        let index = self.partition_point(|other| other < item);
        if self.items.get(index).map_or(true, |found| found > item) {
            let Some(child) = self.children.get_mut(index) else { return 0 };
            let count = child.remove(item, copies);
            self.balance_child(index);
            return count;
        }
        let count = self.count(index);
        if count > copies {
            self.set_count(index, count - copies);
        } else if let Some(child) = self.children.get_mut(index) {
            let (previous, its_count) = child.at_end(false, Self::take);
            self.items[index] = previous;
            self.set_count(index, its_count);
            self.balance_child(index);
        } else {
            self.take(index);
        }
        count
    }

    /// Takes a copy of the least item, or else the greatest, and tells how many there were. The
    /// tree is not empty.
    pub(super) fn pop(&mut self, is_least: bool) -> (T, usize)
    where
        T: Clone,
    {
        self.at_end(is_least, |leaf, index| match leaf.count(index) {
            1 => leaf.take(index),
            count => {
                leaf.set_count(index, count - 1);
                (leaf.items[index].clone(), count)
            }
        })
    }

    /// Gives the tree a level more or less if it needs that. This must follow every change.
    #[inline]
    pub(super) fn balance_root(&mut self) {
        if self.items.len() >= FULL {
            let old_root = mem::replace(self, Self::new());
            self.children.push(old_root);
            self.halve_child(0);
        } else if self.children.len() == 1 {
            *self = self.children.remove(0);
        }
    }

    /// Calls `change` with the leaf and index of the least item, or else the greatest.
    fn at_end<R>(&mut self, is_least: bool, change: impl FnOnce(&mut Self, usize) -> R) -> R {
        if self.children.is_empty() {
            return change(self, if is_least { 0 } else { self.items.len() - 1 });
        }
        let index = if is_least { 0 } else { self.items.len() };
        let result = self.children[index].at_end(is_least, change);
        self.balance_child(index);
        result
    }

    #[inline]
    fn balance_child(&mut self, mut index: usize) {
        if self.children[index].items.len() < SPARSE {
            index = index.saturating_sub(1);
            self.join_children(index);
        }
        if self.children[index].items.len() >= FULL {
            self.halve_child(index);
        }
    }

    #[cold]
    fn join_children(&mut self, index: usize) {
        let (between, right) = (self.take(index), self.children.remove(index + 1));
        let left = &mut self.children[index];
        left.put(left.items.len(), between);
        if !right.counts.is_empty() {
            left.counts.resize(left.items.len(), 1);
        }
        left.items.extend(right.items);
        left.counts.extend(right.counts);
        left.children.extend(right.children);
    }

    #[cold]
    fn halve_child(&mut self, index: usize) {
        let left = &mut self.children[index];
        let middle = left.items.len() / 2;
        let right = Self {
            items: left.items.split_off(middle + 1),
            counts: left.counts.split_off(left.counts.len().min(middle + 1)),
            children: left.children.split_off(left.children.len().min(middle + 1)),
        };
        let between = left.take(middle);
        self.put(index, between);
        self.children.insert(index + 1, right);
    }

    #[inline]
    fn partition_point(&self, is_before: impl Fn(&T) -> bool) -> usize {
        if !self.children.is_empty() {
            return self.items.partition_point(is_before);
        }
        let strides = self.items.chunks_exact(STRIDE);
        let start = STRIDE * strides.filter(|stride| is_before(&stride[STRIDE - 1])).count();
        start + self.items[start..self.items.len().min(start + STRIDE)].partition_point(is_before)
    }
}

impl<T> CountTree<T> {
    fn count(&self, index: usize) -> usize {
        self.counts.get(index).copied().unwrap_or(1)
    }

    fn set_count(&mut self, index: usize, count: usize) {
        if count != self.count(index) {
            self.counts.resize(self.counts.len().max(index + 1), 1);
            self.counts[index] = count;
        }
    }

    #[inline]
    fn put(&mut self, index: usize, (item, count): (T, usize)) {
        self.items.insert(index, item);
        if index < self.counts.len() {
            self.counts.insert(index, 1);
        }
        self.set_count(index, count);
    }

    #[inline]
    fn take(&mut self, index: usize) -> (T, usize) {
        let count = if index < self.counts.len() { self.counts.remove(index) } else { 1 };
        (self.items.remove(index), count)
    }

    /// Every item with its count, found without comparing.
    fn list(&self) -> Vec<(&T, usize)> {
        let mut list = self.children.first().map_or(Vec::new(), Self::list);
        for (index, item) in self.items.iter().enumerate() {
            list.push((item, self.count(index)));
            list.extend(self.children.get(index + 1).map_or(Vec::new(), Self::list));
        }
        list
    }
}

impl<T: PartialEq> PartialEq for CountTree<T> {
    fn eq(&self, other: &Self) -> bool {
        self.list() == other.list()
    }
}

impl<T: Eq> Eq for CountTree<T> {}

impl<T: Debug> Debug for CountTree<T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.debug_map().entries(self.list()).finish()
    }
}
