//! The balanced tree inside `Sequence`, which is the one to call.
//!
//! It is a B-tree whose leaves are short runs of items. Cutting and gluing are its basic steps, and
//! changes and reversals wait in its nodes as in a lazy segment tree.

use super::operations::{Changes, Operations};
use std::ops::{Range, RangeInclusive};
use std::{cmp::Ordering, mem};

/// How many items a leaf has, and how many children a fork. Only the root may have fewer.
const LEAF_WIDTHS: RangeInclusive<usize> = 16..=64;
const FORK_WIDTHS: RangeInclusive<usize> = 3..=12;

/// A subtree, whose leaves are all `height` below it.
#[derive(Clone)]
pub(super) struct Node<T, O: Operations<T>> {
    pub(super) body: Body<T, O>,
    /// The fold of its items, and what that would be after a reversal.
    pub(super) folds: [O::Fold; 2],
    /// The change that this node has had and its body has not, and whether there is one.
    pub(super) change: O::Waiting,
    changed: bool,
    /// Whether the body has yet to be reversed.
    pub(super) flipped: bool,
    /// Whether it awaits `mend`. Until then its folds and length are not to be trusted.
    torn: bool,
    height: u8,
    len: u32,
}

#[derive(Clone)]
pub(super) enum Body<T, O: Operations<T>> {
    Leaf(Vec<T>),
    Fork(Vec<Node<T, O>>),
}

impl<T: Clone, O: Operations<T>> Node<T, O> {
    fn torn(body: Body<T, O>, height: u8, operations: &O) -> Self {
        let (folds, change) =
            ([operations.identity(), operations.identity()], operations.no_change());
        Self { body, folds, change, changed: false, flipped: false, torn: true, height, len: 0 }
    }

    pub(super) fn build(items: &[T], operations: &O) -> Self {
        let leaves = items.chunks(LEAF_WIDTHS.end() * 3 / 4);
        let mut root = if leaves.len() > 1 {
            let leaves = leaves.map(|items| Self::torn(Body::Leaf(items.to_vec()), 0, operations));
            Self::torn(Body::Fork(leaves.collect()), 1, operations)
        } else {
            Self::torn(Body::Leaf(items.to_vec()), 0, operations)
        };
        root.mend_root(operations);
        root
    }

    pub(super) fn len(&self) -> usize {
        self.len as usize
    }

    pub(super) fn flip(&mut self) {
        self.folds.reverse();
        self.flipped ^= true;
    }

    fn give(&mut self, change: &O::Waiting, operations: &O) {
        for fold in &mut self.folds {
            *fold = operations.apply(change.clone(), fold.clone(), self.len as usize);
        }
        self.change =
            operations.compose(Changes { earlier: self.change.clone(), later: change.clone() });
        self.changed = true;
    }

    /// Passes on what waits here. A node is pushed before its body is touched, and pulled after.
    fn push(&mut self, operations: &O) {
        if mem::take(&mut self.changed) {
            let change = mem::replace(&mut self.change, operations.no_change());
            match &mut self.body {
                Body::Leaf(items) => {
                    items.iter_mut().for_each(|item| operations.apply_to_item(change.clone(), item))
                }
                Body::Fork(children) => {
                    children.iter_mut().for_each(|child| child.give(&change, operations))
                }
            }
        }
        if mem::take(&mut self.flipped) {
            match &mut self.body {
                Body::Leaf(items) => items.reverse(),
                Body::Fork(children) => {
                    children.iter_mut().for_each(Self::flip);
                    children.reverse();
                }
            }
        }
    }

    fn pull(&mut self, operations: &O) {
        let combine = |[left, left_reversed]: [O::Fold; 2],
                       [right, right_reversed]: [O::Fold; 2]| {
            [operations.combine(left, right), operations.combine(right_reversed, left_reversed)]
        };
        let identity = [operations.identity(), operations.identity()];
        match &self.body {
            Body::Leaf(items) => {
                let singles =
                    items.iter().map(|item| [operations.single(item), operations.single(item)]);
                self.folds = singles.fold(identity, combine);
                self.len = items.len() as u32;
            }
            Body::Fork(children) => {
                self.folds =
                    children.iter().map(|child| child.folds.clone()).fold(identity, combine);
                self.len = children.iter().map(|child| child.len).sum();
            }
        }
    }

    /// How its number of items or children compares with what is allowed.
    fn fullness(&self) -> Ordering {
        let (width, allowed) = match &self.body {
            Body::Leaf(items) => (items.len(), LEAF_WIDTHS),
            Body::Fork(children) => (children.len(), FORK_WIDTHS),
        };
        width.cmp(&width.clamp(*allowed.start(), *allowed.end()))
    }

    /// Mends a whole tree, and gives it as many levels as it needs.
    pub(super) fn mend_root(&mut self, operations: &O) {
        loop {
            if self.fullness().is_gt() {
                self.raise(operations);
            } else if self.torn {
                self.mend(operations);
            } else {
                self.push(operations);
                match &mut self.body {
                    Body::Fork(children) if children.len() == 1 => *self = children.remove(0),
                    _ => return,
                }
            }
        }
    }

    /// Halves each child that is too wide, glues each that is too narrow to a neighbour, and pulls.
    /// An only child has to wait until this node, which is then narrow too, is glued in turn.
    fn mend(&mut self, operations: &O) {
        self.push(operations);
        if let Body::Fork(children) = &mut self.body {
            let mut at = 0;
            while at < children.len() {
                let fullness = children[at].fullness();
                if fullness.is_gt() {
                    let half = children[at].halve(operations);
                    children.insert(at + 1, half);
                } else if fullness.is_lt() && children.len() > 1 {
                    at = at.saturating_sub(1);
                    let right = children.remove(at + 1);
                    children[at].glue(right, operations);
                } else if children[at].torn {
                    children[at].mend(operations);
                } else {
                    at += 1;
                }
            }
        }
        self.pull(operations);
        self.torn = false;
    }

    /// Puts this node below a new one, as its only child.
    fn raise(&mut self, operations: &O) {
        let parent = Self::torn(Body::Leaf(Vec::new()), self.height + 1, operations);
        self.body = Body::Fork(vec![mem::replace(self, parent)]);
    }

    /// The body, made ready for a change that needs mending.
    fn tear(&mut self, operations: &O) -> &mut Body<T, O> {
        self.push(operations);
        self.torn = true;
        &mut self.body
    }

    /// Takes away the second half of the items or children.
    fn halve(&mut self, operations: &O) -> Self {
        let body = match self.tear(operations) {
            Body::Leaf(items) => Body::Leaf(second_half(items)),
            Body::Fork(children) => Body::Fork(second_half(children)),
        };
        Self::torn(body, self.height, operations)
    }

    /// Takes away the items from `index` on. Both parts are torn along the cut; this one knows its
    /// length, so that it can be cut again.
    pub(super) fn cut(&mut self, index: usize, operations: &O) -> Self {
        let body = match self.tear(operations) {
            Body::Leaf(items) => Body::Leaf(items.split_off(index)),
            Body::Fork(children) => {
                let (at, index) = Self::find(children, index);
                let mut rest = Vec::with_capacity(*FORK_WIDTHS.end());
                rest.push(children[at].cut(index, operations));
                rest.extend(children.drain(at + 1..));
                Body::Fork(rest)
            }
        };
        self.len = index as u32;
        Self::torn(body, self.height, operations)
    }

    /// Adds the items of `right` at the end. Where torn edges meet, it glues them level by level.
    pub(super) fn glue(&mut self, mut right: Self, operations: &O) {
        while self.height != right.height {
            let shorter = if self.height < right.height { &mut *self } else { &mut right };
            shorter.raise(operations);
        }
        right.push(operations);
        match (self.tear(operations), right.body) {
            (Body::Leaf(items), Body::Leaf(mut more)) => items.append(&mut more),
            (Body::Fork(children), Body::Fork(mut more)) => {
                if let Some(last) = children.last_mut().filter(|last| last.torn && more[0].torn) {
                    last.glue(more.remove(0), operations);
                }
                children.append(&mut more);
            }
            _ => unreachable!("only leaves have no height"),
        }
    }

    /// Calls `action` with the leaf that holds `index`, and the index there. Then mends all but
    /// this node's own width.
    pub(super) fn edit<U>(
        &mut self,
        index: usize,
        operations: &O,
        action: impl FnOnce(&mut Vec<T>, usize) -> U,
    ) -> U {
        self.push(operations);
        let (result, is_sound) = match &mut self.body {
            Body::Leaf(items) => (action(items, index), true),
            Body::Fork(children) => {
                let (at, index) = Self::find(children, index);
                (children[at].edit(index, operations, action), children[at].fullness().is_eq())
            }
        };
        if is_sound {
            self.pull(operations);
        } else {
            self.mend(operations);
        }
        result
    }

    /// Which of `children` holds `index`, and the index there. The last one also holds the end.
    fn find(children: &[Self], mut index: usize) -> (usize, usize) {
        let mut at = 0;
        while at + 1 < children.len() && index >= children[at].len() {
            index -= children[at].len();
            at += 1;
        }
        (at, index)
    }

    pub(super) fn apply(&mut self, mut range: Range<usize>, change: &O::Waiting, operations: &O) {
        if range.is_empty() {
            return;
        } else if range.len() == self.len() {
            return self.give(change, operations);
        }
        self.push(operations);
        match &mut self.body {
            Body::Leaf(items) => {
                items[range]
                    .iter_mut()
                    .for_each(|item| operations.apply_to_item(change.clone(), item));
            }
            Body::Fork(children) => {
                for child in children {
                    child.apply(take_part(&mut range, child.len()), change, operations);
                }
            }
        }
        self.pull(operations);
    }
}

fn second_half<T>(all: &mut Vec<T>) -> Vec<T> {
    let half = all.split_off(all.len() / 2);
    all.shrink_to_fit();
    half
}

/// The part of `range` that lies before `len`. The rest stays, and is counted from there.
#[inline]
pub(super) fn take_part(range: &mut Range<usize>, len: usize) -> Range<usize> {
    let Range { start, end } = *range;
    *range = start.saturating_sub(len)..end.saturating_sub(len);
    start.min(len)..end.min(len)
}
