//! The B-tree of `OrderedSet` and `Multiset`: items in ascending order, each with its count.
//!
//! A copy's rank is the number of copies before it. A search mostly waits for memory, so leaves are
//! far wider than those of std's `BTreeMap`, and store no counts until an item repeats.

use std::{iter, mem};

/// A leaf, or a fork, that grows to this many items is split. One that shrinks below a quarter of
/// that joins a neighbour, unless it is the root.
const FULL_LEAF: usize = 512;
const FULL_FORK: usize = 128;
/// A node is searched by testing one item in every so many, as those cache misses overlap.
const STRIDE: usize = 16;

/// A node, with all that is below it.
#[derive(Clone, Debug)]
pub(super) struct CountTree<T> {
    /// How many copies there are, here and below.
    pub(super) len: usize,
    pub(super) items: Vec<T>,
    /// None at a leaf. A fork has one before each item, and one after the last.
    children: Vec<Self>,
    /// At each index, the copies in the child and of the item. A leaf omits a tail of ones.
    weights: Vec<usize>,
}

/// What becomes of a new item that equals one in the tree.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Repeat {
    Counted,
    Dropped,
    Stored,
}

impl<T: Ord> CountTree<T> {
    /// How many copies an item that equals `item` has.
    pub(super) fn count_of(&self, item: &T) -> usize {
        let mut path = self.path(|other| other < item);
        let found = path.find(|&(node, index)| node.items.get(index).is_some_and(|it| it <= item));
        found.map_or(0, |(node, index)| node.count(index))
    }

    /// Adds `copies` of `item`, at least one, after its equals. Tells whether it was stored.
    pub(super) fn insert(&mut self, item: T, copies: usize, repeat: Repeat) -> bool {
        self.in_root(|root| root.insert_below(item, copies, repeat))
    }

    /// Removes up to `copies` of the first item that equals `item`, and tells how many it had.
    pub(super) fn remove(&mut self, item: &T, copies: usize) -> usize {
        self.in_root(|root| root.remove_below(item, copies)).unwrap_or(0)
    }

    fn insert_below(&mut self, item: T, copies: usize, repeat: Repeat) -> bool {
        let index = self.partition_point(|other| *other <= item);
        if repeat != Repeat::Stored && self.items[..index].last().is_some_and(|it| *it >= item) {
            if repeat == Repeat::Counted {
                self.len += copies;
                self.set_weight(index - 1, self.weight(index - 1) + copies);
            }
            false
        } else if self.is_leaf() {
            self.len += copies;
            self.put(index, (item, copies));
            true
        } else {
            self.in_child(index, |child| child.insert_below(item, copies, repeat))
        }
    }

    fn remove_below(&mut self, item: &T, copies: usize) -> Option<usize> {
        let index = self.partition_point(|other| other < item);
        if !self.is_leaf() {
            if let Some(count) = self.in_child(index, |child| child.remove_below(item, copies)) {
                return Some(count);
            }
        }
        let count = (self.items.get(index)? <= item).then(|| self.count(index))?;
        self.reduce(index, copies);
        Some(count)
    }
}

impl<T> CountTree<T> {
    pub(super) fn new() -> Self {
        Self { len: 0, items: Vec::new(), children: Vec::new(), weights: Vec::new() }
    }

    /// The tree of `items`, with the `counts` of the first ones. The others have 1.
    pub(super) fn from_sorted(items: Vec<T>, counts: Vec<usize>) -> Self {
        let mut tree = Self::new();
        tree.in_root(|root| *root = Self::node(items, Vec::new(), counts));
        tree
    }

    /// The first item that fails `is_before`.
    pub(super) fn first_after(&self, is_before: impl Fn(&T) -> bool) -> Option<&T> {
        self.path(is_before).filter_map(|(node, index)| node.items.get(index)).last()
    }

    /// The last item that passes `is_before`.
    pub(super) fn last_before(&self, is_before: impl Fn(&T) -> bool) -> Option<&T> {
        self.path(is_before).filter_map(|(node, index)| node.items[..index].last()).last()
    }

    /// How many copies pass `is_before`.
    pub(super) fn rank(&self, is_before: impl Fn(&T) -> bool) -> usize {
        self.path(is_before).map(|(node, index)| node.weight_before(index)).sum()
    }

    /// The node and the index of the item that has the copy at `rank`, and which copy that is.
    pub(super) fn locate(&self, rank: usize) -> (&Self, usize, usize) {
        let (index, rest) = self.find(rank);
        match rest.checked_sub(self.child_len(index)) {
            Some(copy) => (self, index, copy),
            None => self.children[index].locate(rest),
        }
    }

    /// Takes the copy at `rank`, if there is one, and tells whether it was its item's last.
    pub(super) fn take(&mut self, rank: usize) -> Option<(T, bool)>
    where
        T: Clone,
    {
        let take_copy = |node: &mut Self, index| match node.reduce(index, 1) {
            Some(item) => (item, true),
            None => (node.items[index].clone(), false),
        };
        (rank < self.len).then(|| self.in_root(|root| root.at_rank(rank, take_copy)))
    }

    /// Moves the items, in order, to the end of `runs`.
    pub(super) fn move_to(self, runs: &mut Vec<Vec<T>>) {
        let mut items = self.items.into_iter();
        for child in self.children {
            child.move_to(runs);
            runs.push(Vec::from_iter(items.next()));
        }
        runs.push(items.collect());
    }

    pub(super) fn is_leaf(&self) -> bool {
        self.children.is_empty()
    }

    pub(super) fn weight(&self, index: usize) -> usize {
        self.weights.get(index).copied().unwrap_or(1)
    }

    pub(super) fn count(&self, index: usize) -> usize {
        self.weight(index) - self.child_len(index)
    }

    /// The nodes down to a leaf, each with how many of its items pass `is_before`.
    fn path(&self, is_before: impl Fn(&T) -> bool) -> impl Iterator<Item = (&Self, usize)> {
        let step = move |node| (node, Self::partition_point(node, &is_before));
        iter::successors(Some(step(self)), move |&(node, at)| node.children.get(at).map(&step))
    }

    #[inline]
    fn partition_point(&self, is_before: impl Fn(&T) -> bool) -> usize {
        let strides = self.items.chunks_exact(STRIDE);
        let start = STRIDE * strides.filter(|stride| is_before(&stride[STRIDE - 1])).count();
        start + self.items[start..].iter().take(STRIDE).filter(|item| is_before(item)).count()
    }

    /// The index whose weight holds `rank`, and the rank in there. Both ends are found at once.
    #[inline]
    fn find(&self, mut rank: usize) -> (usize, usize) {
        if rank + 1 == self.len {
            return (self.width() - 1, self.weight(self.width() - 1) - 1);
        }
        for (index, &weight) in self.weights.iter().enumerate() {
            if rank < weight {
                return (index, rank);
            }
            rank -= weight;
        }
        (self.weights.len() + rank, 0)
    }

    /// Lets `change` at the node and the index of the item that has the copy at `rank`.
    #[inline]
    fn at_rank<R>(&mut self, rank: usize, change: impl FnOnce(&mut Self, usize) -> R) -> R {
        match self.find(rank) {
            (index, rest) if rest >= self.child_len(index) => change(self, index),
            (index, rest) => self.in_child(index, |child| child.at_rank(rest, change)),
        }
    }

    /// Removes up to `copies` of the item at `index`, and gives the item if none is left.
    #[inline(always)]
    fn reduce(&mut self, index: usize, copies: usize) -> Option<T> {
        let count = self.count(index);
        self.len -= copies.min(count);
        if copies >= count && self.is_leaf() {
            return Some(self.cut(index).0);
        }
        self.set_weight(index, self.weight(index) - copies.min(count));
        // In a fork, the item before takes the place of one that leaves, and the weight stands.
        let child = self.children.get_mut(index).filter(|_| copies >= count)?;
        let previous = child.at_rank(child.len - 1, |leaf, last| leaf.reduce(last, usize::MAX))?;
        let item = mem::replace(&mut self.items[index], previous);
        self.balance_child(index);
        Some(item)
    }

    /// Lets `change` at the root, and then takes or adds the levels that this calls for.
    #[inline]
    fn in_root<R>(&mut self, change: impl FnOnce(&mut Self) -> R) -> R {
        let result = change(self);
        if self.children.len() == 1 {
            *self = self.children.remove(0);
        }
        while self.items.len() >= self.full() {
            let weights = vec![self.len];
            *self = Self::node(Vec::new(), vec![mem::replace(self, Self::new())], weights);
            self.balance_child(0);
        }
        result
    }

    /// Lets `change` at a child, and then puts this node right.
    #[inline(always)]
    fn in_child<R>(&mut self, index: usize, change: impl FnOnce(&mut Self) -> R) -> R {
        let child = &mut self.children[index];
        let old_len = child.len;
        let result = change(child);
        self.len = self.len - old_len + child.len;
        self.weights[index] = self.weights[index] - old_len + child.len;
        if !(child.full() / 4..child.full()).contains(&child.items.len()) {
            self.balance_child(index);
        }
        result
    }

    /// Joins a sparse child to its neighbour, and splits a full one as often as it takes.
    #[cold]
    fn balance_child(&mut self, mut index: usize) {
        let full = self.children[index].full();
        if self.children[index].items.len() < full / 4 {
            index = index.saturating_sub(1);
            self.weights[index + 1] += self.weights[index];
            let (between, right) = (self.cut(index), self.children.remove(index + 1));
            self.children[index].join(between, right);
        }
        let (left, mut pieces) = (&mut self.children[index], Vec::new());
        while left.items.len() >= full {
            pieces.push(left.split_off(left.items.len() - full / 2));
        }
        left.items.shrink_to(full);
        left.weights.shrink_to(full);
        for (index, (between, right)) in (index..).zip(pieces.into_iter().rev()) {
            self.children.insert(index + 1, right);
            self.put(index, between);
            self.weights[index + 1] -= self.weights[index];
        }
    }

    fn join(&mut self, between: (T, usize), right: Self) {
        self.len += between.1 + right.len;
        self.put(self.items.len(), between);
        if !right.weights.is_empty() {
            self.weights.resize(self.items.len(), 1);
        }
        self.items.extend(right.items);
        self.children.extend(right.children);
        self.weights.extend(right.weights);
    }

    /// Gives up the item before `start` with its count, and as a node all that follows.
    fn split_off(&mut self, start: usize) -> ((T, usize), Self) {
        let right = Self::node(
            self.items.split_off(start),
            self.children.split_off(start.min(self.children.len())),
            self.weights.split_off(start.min(self.weights.len())),
        );
        let between = self.cut(start - 1);
        self.weights.extend(self.children.last().map(|child| child.len));
        self.len -= between.1 + right.len;
        (between, right)
    }

    fn node(items: Vec<T>, children: Vec<Self>, mut weights: Vec<usize>) -> Self {
        weights.truncate(weights.iter().rposition(|&weight| weight > 1).map_or(0, |last| last + 1));
        weights.shrink_to_fit();
        let node = Self { len: 0, items, children, weights };
        Self { len: node.weight_before(node.width()), ..node }
    }

    /// Adds an item with its count, and leaves `len` to the caller.
    #[inline]
    fn put(&mut self, index: usize, (item, count): (T, usize)) {
        self.items.insert(index, item);
        if index < self.weights.len() {
            self.weights.insert(index, 1);
        }
        self.set_weight(index, self.child_len(index) + count);
    }

    /// Undoes `put`.
    #[inline]
    fn cut(&mut self, index: usize) -> (T, usize) {
        let weight = if index < self.weights.len() { self.weights.remove(index) } else { 1 };
        (self.items.remove(index), weight - self.child_len(index))
    }

    fn set_weight(&mut self, index: usize, weight: usize) {
        if let Some(listed) = self.weights.get_mut(index) {
            *listed = weight;
        } else if weight > 1 {
            self.weights.resize(index, 1);
            self.weights.push(weight);
        }
    }

    fn weight_before(&self, index: usize) -> usize {
        let listed = &self.weights[..index.min(self.weights.len())];
        listed.iter().sum::<usize>() + (index - listed.len())
    }

    fn child_len(&self, index: usize) -> usize {
        self.children.get(index).map_or(0, |child| child.len)
    }

    fn width(&self) -> usize {
        self.items.len().max(self.children.len())
    }

    fn full(&self) -> usize {
        if self.is_leaf() {
            FULL_LEAF
        } else {
            FULL_FORK
        }
    }
}
