//! Reads the tree of a `Sequence` without changing it.

use super::operations::{Changes, Operations};
use super::sequence_tree::{take_part, Body, Node};
use std::{mem, ops::Range, vec};

pub(super) const LEFT: usize = 0;
pub(super) const RIGHT: usize = 1;

/// A node with what waits above it, so that reading needs no push and no `&mut`.
pub(super) struct View<'a, T, O: Operations<T>> {
    node: &'a Node<T, O>,
    operations: &'a O,
    flipped: bool,
    change: O::Waiting,
}

impl<'a, T: Clone, O: Operations<T>> View<'a, T, O> {
    pub(super) fn new(root: &'a Node<T, O>, operations: &'a O) -> Self {
        Self { node: root, operations, flipped: false, change: operations.no_change() }
    }

    pub(super) fn get(self, mut index: usize) -> T {
        for child in self.children(LEFT).into_iter().flatten() {
            if index < child.node.len() {
                return child.get(index);
            }
            index -= child.node.len();
        }
        let item = self.leaf_items(index..index + 1, LEFT).next();
        item.expect("the range has one item")
    }

    pub(super) fn into_items(self) -> Items<'a, T, O> {
        Items { leaf: Vec::new().into_iter(), waiting: vec![self] }
    }

    fn fold(&self) -> O::Fold {
        let fold = self.node.folds[usize::from(self.flipped)].clone();
        self.operations.apply(self.change.clone(), fold, self.node.len())
    }

    /// The reversal and the change that the node's body has yet to get.
    fn owed(&self) -> (bool, O::Waiting) {
        let changes = Changes { earlier: self.node.change.clone(), later: self.change.clone() };
        (self.flipped ^ self.node.flipped, self.operations.compose(changes))
    }

    /// The children of a fork, listed from `side`.
    fn children(&self, side: usize) -> Option<impl Iterator<Item = View<'a, T, O>> + 'a> {
        let Body::Fork(children) = &self.node.body else { return None };
        let ((flipped, change), operations) = (self.owed(), self.operations);
        let nodes = listed(children, 0..children.len(), flipped != (side == RIGHT));
        Some(nodes.map(move |node| Self { node, operations, flipped, change: change.clone() }))
    }

    /// The items in `range` of a leaf, both counted and listed from `side`.
    fn leaf_items(&self, range: Range<usize>, side: usize) -> impl Iterator<Item = T> + 'a {
        let Body::Leaf(items) = &self.node.body else { unreachable!("a fork has children") };
        let ((flipped, change), operations) = (self.owed(), self.operations);
        listed(items, range, flipped != (side == RIGHT)).cloned().map(move |mut item| {
            operations.apply_to_item(change.clone(), &mut item);
            item
        })
    }

    /// Offers `take` the folds that make up `range`, whose indices count from `side`. One that is
    /// refused is offered again in parts. Returns how many items were taken.
    pub(super) fn gather(
        &self,
        mut range: Range<usize>,
        side: usize,
        take: &mut impl FnMut(O::Fold) -> bool,
    ) -> usize {
        if range.is_empty() || range.len() == self.node.len() && take(self.fold()) {
            return range.len();
        }
        let Some(children) = self.children(side) else {
            return self
                .leaf_items(range, side)
                .take_while(|item| take(self.operations.single(item)))
                .count();
        };
        let mut total = 0;
        for child in children {
            let part = take_part(&mut range, child.node.len());
            let taken = if part.is_empty() { 0 } else { child.gather(part.clone(), side, take) };
            total += taken;
            if taken < part.len() || range.is_empty() {
                break;
            }
        }
        total
    }
}

/// The `range` of `slice`, both counted and listed from its end if `is_backwards`.
fn listed<T>(slice: &[T], range: Range<usize>, is_backwards: bool) -> impl Iterator<Item = &T> {
    range.map(move |index| &slice[if is_backwards { slice.len() - 1 - index } else { index }])
}

/// An iterator over a sequence. Unlike an opaque one, it lets the borrow end at its last use.
pub struct Items<'a, T, O: Operations<T>> {
    leaf: vec::IntoIter<T>,
    /// The subtrees after `leaf`, the nearest last.
    waiting: Vec<View<'a, T, O>>,
}

impl<T: Clone, O: Operations<T>> Iterator for Items<'_, T, O> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.leaf.next().or_else(|| self.nth(0))
    }

    fn nth(&mut self, mut skipped: usize) -> Option<T> {
        while skipped >= self.leaf.len() {
            skipped -= mem::take(&mut self.leaf).len();
            let view = self.waiting.pop()?;
            let len = view.node.len();
            if skipped >= len {
                skipped -= len;
            } else if let Some(children) = view.children(RIGHT) {
                self.waiting.extend(children);
            } else {
                self.leaf = Vec::from_iter(view.leaf_items(0..len, LEFT)).into_iter();
            }
        }
        self.leaf.nth(skipped)
    }

    fn count(self) -> usize {
        self.left()
    }

    fn last(mut self) -> Option<T> {
        self.nth(self.left().checked_sub(1)?)
    }
}

impl<T: Clone, O: Operations<T>> Items<'_, T, O> {
    fn left(&self) -> usize {
        self.leaf.len() + self.waiting.iter().map(|view| view.node.len()).sum::<usize>()
    }
}
