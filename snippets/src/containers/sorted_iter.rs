//! The iterator of `OrderedSet` and `Multiset`.

use super::count_tree::CountTree;
use std::ops::{Bound, Range, RangeBounds};

/// Items in ascending order, with repeats. It counts them, and skips any number, in O(log n).
#[derive(Clone, Debug)]
pub struct SortedIter<'a, T> {
    tree: &'a CountTree<T>,
    /// The ranks of the copies that are left.
    pub(super) ranks: Range<usize>,
    /// The latest item: its node, the index after its own, and the ranks of its copies.
    node: &'a CountTree<T>,
    end: usize,
    pub(super) copies: Range<usize>,
}

impl<'a, T> SortedIter<'a, T> {
    pub(super) fn new(tree: &'a CountTree<T>) -> Self {
        Self { tree, ranks: 0..tree.len, node: tree, end: 0, copies: 0..0 }
    }

    /// The item that has the copy at `rank`. A neighbour in the latest one's leaf needs no search.
    #[inline]
    fn seek(&mut self, rank: usize) -> &'a T {
        if rank == self.copies.end && self.node.is_leaf() && self.end < self.node.items.len() {
            self.end += 1;
            self.copies = rank..rank + self.node.weight(self.end - 1);
        } else if rank + 1 == self.copies.start && self.node.is_leaf() && self.end > 1 {
            self.end -= 1;
            self.copies = rank + 1 - self.node.weight(self.end - 1)..rank + 1;
        } else if !self.copies.contains(&rank) {
            let (node, index, copy) = self.tree.locate(rank);
            (self.node, self.end) = (node, index + 1);
            self.copies = rank - copy..rank - copy + node.count(index);
        }
        &self.node.items[self.end - 1]
    }
}

impl<'a, T: Ord> SortedIter<'a, T> {
    pub(super) fn within(tree: &'a CountTree<T>, range: impl RangeBounds<T>) -> Self {
        let start = match range.start_bound() {
            Bound::Included(low) => tree.rank(|item| item < low),
            Bound::Excluded(low) => tree.rank(|item| item <= low),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(high) => tree.rank(|item| item <= high),
            Bound::Excluded(high) => tree.rank(|item| item < high),
            Bound::Unbounded => tree.len,
        };
        Self { ranks: start..end, ..Self::new(tree) }
    }
}

impl<'a, T> Iterator for SortedIter<'a, T> {
    type Item = &'a T;

    #[inline]
    fn next(&mut self) -> Option<&'a T> {
        self.ranks.next().map(|rank| self.seek(rank))
    }

    fn nth(&mut self, skipped: usize) -> Option<&'a T> {
        self.ranks.nth(skipped).map(|rank| self.seek(rank))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks.size_hint()
    }

    fn count(self) -> usize {
        self.len()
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

impl<'a, T> DoubleEndedIterator for SortedIter<'a, T> {
    #[inline]
    fn next_back(&mut self) -> Option<&'a T> {
        self.ranks.next_back().map(|rank| self.seek(rank))
    }

    fn nth_back(&mut self, skipped: usize) -> Option<&'a T> {
        self.ranks.nth_back(skipped).map(|rank| self.seek(rank))
    }
}

impl<T> ExactSizeIterator for SortedIter<'_, T> {}
