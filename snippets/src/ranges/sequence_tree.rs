//! The balanced tree inside `Sequence`, which is the one to call.
//!
//! It is an AVL tree whose leaves are short runs of items. Splitting and concatenating are its
//! basic steps, and changes and reversals wait in its nodes as in a lazy segment tree.

use super::operations::{Changes, Operations};
use std::{cmp::Ordering, mem, ops::Range, vec};

pub(super) const LEFT: usize = 0;
pub(super) const RIGHT: usize = 1;

/// How many items a leaf has, unless it is the root. Long leaves keep the tree within the cache.
const LEAF_MIN: usize = 16;
const LEAF_MAX: usize = 64;

/// A subtree. The heights of two siblings differ by at most 1, which keeps recursion shallow.
#[derive(Clone)]
pub(super) struct Node<T, O: Operations<T>> {
    body: Body<T, O>,
    /// The fold of its items, and what that would be after a reversal.
    folds: [O::Fold; 2],
    /// The change that this node has had and its body has not, and whether there is one.
    change: O::Waiting,
    changed: bool,
    /// Whether the body has yet to be reversed.
    flipped: bool,
    height: u8,
    len: u32,
}

#[derive(Clone)]
enum Body<T, O: Operations<T>> {
    Leaf(Vec<T>),
    Fork(Box<[Node<T, O>; 2]>),
}

impl<T: Clone, O: Operations<T>> Node<T, O> {
    fn new(body: Body<T, O>, operations: &O) -> Self {
        let (folds, change) =
            ([operations.identity(), operations.identity()], operations.no_change());
        let mut node =
            Self { body, folds, change, changed: false, flipped: false, height: 0, len: 0 };
        node.pull(operations);
        node
    }

    fn fork(children: [Self; 2], operations: &O) -> Self {
        Self::new(Body::Fork(Box::new(children)), operations)
    }

    pub(super) fn build(items: &[T], operations: &O) -> Self {
        if items.len() <= LEAF_MAX {
            return Self::new(Body::Leaf(items.to_vec()), operations);
        }
        let (left, right) = items.split_at(items.len() / 2);
        Self::fork([Self::build(left, operations), Self::build(right, operations)], operations)
    }

    pub(super) fn len(&self) -> usize {
        self.len as usize
    }

    pub(super) fn take(&mut self, operations: &O) -> Self {
        mem::replace(self, Self::build(&[], operations))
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
        match &self.body {
            Body::Leaf(items) => {
                let singles =
                    items.iter().map(|item| [operations.single(item), operations.single(item)]);
                self.folds = singles.fold([operations.identity(), operations.identity()], combine);
                self.len = items.len() as u32;
            }
            Body::Fork(children) => {
                let [left, right] = &**children;
                self.folds = combine(left.folds.clone(), right.folds.clone());
                (self.len, self.height) = (left.len + right.len, left.height.max(right.height) + 1);
            }
        }
    }

    fn into_body(mut self, operations: &O) -> Body<T, O> {
        self.push(operations);
        self.body
    }

    fn into_children(self, operations: &O) -> [Self; 2] {
        let Body::Fork(children) = self.into_body(operations) else {
            unreachable!("a leaf is not tall")
        };
        *children
    }

    fn into_items(self, operations: &O) -> Vec<T> {
        let Body::Leaf(items) = self.into_body(operations) else {
            unreachable!("a fork has a height")
        };
        items
    }

    fn may_be_siblings([left, right]: &[Self; 2]) -> bool {
        left.height.abs_diff(right.height) <= 1 && left.len().min(right.len()) >= LEAF_MIN
    }

    /// One tree from two of any sizes.
    pub(super) fn concat(pair: [Self; 2], operations: &O) -> Self {
        if Self::may_be_siblings(&pair) {
            return Self::fork(pair, operations);
        }
        let [left, right] = pair;
        // The shorter tree sinks along the near edge of the taller. Trees of one height that may
        // not be siblings are leaves, and one of them is too small.
        match left.height.cmp(&right.height) {
            Ordering::Equal => {
                let mut items = left.into_items(operations);
                items.append(&mut right.into_items(operations));
                Self::build(&items, operations)
            }
            Ordering::Less => {
                let [near, far] = right.into_children(operations);
                Self::balance([Self::concat([left, near], operations), far], operations)
            }
            Ordering::Greater => {
                let [far, near] = left.into_children(operations);
                Self::balance([far, Self::concat([near, right], operations)], operations)
            }
        }
    }

    /// One tree from two whose heights differ by at most 2, by a single or double rotation.
    fn balance([left, right]: [Self; 2], operations: &O) -> Self {
        let fork = |left, right| Self::fork([left, right], operations);
        if left.height > right.height + 1 {
            let [far, near] = left.into_children(operations);
            if far.height >= near.height {
                return fork(far, fork(near, right));
            }
            let [first, second] = near.into_children(operations);
            fork(fork(far, first), fork(second, right))
        } else if right.height > left.height + 1 {
            let [near, far] = right.into_children(operations);
            if far.height >= near.height {
                return fork(fork(left, near), far);
            }
            let [first, second] = near.into_children(operations);
            fork(fork(left, first), fork(second, far))
        } else {
            fork(left, right)
        }
    }

    /// The items before `index`, and the others.
    pub(super) fn split(self, index: usize, operations: &O) -> [Self; 2] {
        let [left, right] = match self.into_body(operations) {
            Body::Leaf(items) => {
                return [&items[..index], &items[index..]].map(|part| Self::build(part, operations))
            }
            Body::Fork(children) => *children,
        };
        if index < left.len() {
            let [before, after] = left.split(index, operations);
            [before, Self::concat([after, right], operations)]
        } else {
            let [before, after] = right.split(index - left.len(), operations);
            [Self::concat([left, before], operations), after]
        }
    }

    /// Calls `action` with the leaf that holds `index`, and the index there. Then mends the tree.
    pub(super) fn edit<U>(
        &mut self,
        index: usize,
        operations: &O,
        action: impl FnOnce(&mut Vec<T>, usize) -> U,
    ) -> U {
        self.push(operations);
        let (result, is_sound) = match &mut self.body {
            Body::Leaf(items) => (action(items, index), items.len() <= LEAF_MAX),
            Body::Fork(children) => {
                let middle = children[LEFT].len();
                let (side, index) =
                    if index < middle { (LEFT, index) } else { (RIGHT, index - middle) };
                (children[side].edit(index, operations, action), Self::may_be_siblings(children))
            }
        };
        if is_sound {
            self.pull(operations);
        } else {
            *self = match self.take(operations).body {
                Body::Leaf(items) => Self::build(&items, operations),
                Body::Fork(children) => Self::concat(*children, operations),
            };
        }
        result
    }

    pub(super) fn apply(&mut self, range: Range<usize>, change: &O::Waiting, operations: &O) {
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
                let [left_part, right_part] = parts(range, children[LEFT].len());
                children[LEFT].apply(left_part, change, operations);
                children[RIGHT].apply(right_part, change, operations);
            }
        }
        self.pull(operations);
    }
}

/// The parts of `range` before and after `middle`, the second counted from there.
fn parts(Range { start, end }: Range<usize>, middle: usize) -> [Range<usize>; 2] {
    [start.min(middle)..end.min(middle), start.saturating_sub(middle)..end.saturating_sub(middle)]
}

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

    pub(super) fn get(mut self, mut index: usize) -> T {
        while let Some([left, right]) = self.children() {
            let middle = left.node.len();
            (self, index) = if index < middle { (left, index) } else { (right, index - middle) };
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

    fn children(&self) -> Option<[Self; 2]> {
        let Body::Fork(children) = &self.node.body else { return None };
        let ((flipped, change), operations) = (self.owed(), self.operations);
        let child = |side: usize| Self {
            node: &children[side ^ usize::from(flipped)],
            operations,
            flipped,
            change: change.clone(),
        };
        Some([child(LEFT), child(RIGHT)])
    }

    /// The items in `range` of a leaf, both counted and listed from `side`.
    fn leaf_items(&self, range: Range<usize>, side: usize) -> impl Iterator<Item = T> + 'a {
        let Body::Leaf(items) = &self.node.body else { unreachable!("a fork has children") };
        let ((flipped, change), operations) = (self.owed(), self.operations);
        let is_backwards = flipped != (side == RIGHT);
        range.map(move |index| {
            let mut item =
                items[if is_backwards { items.len() - 1 - index } else { index }].clone();
            operations.apply_to_item(change.clone(), &mut item);
            item
        })
    }

    /// Offers `take` the folds that make up `range`, whose indices count from `side`. One that is
    /// refused is offered again in parts. Returns how many items were taken.
    pub(super) fn gather(
        &self,
        range: Range<usize>,
        side: usize,
        take: &mut impl FnMut(O::Fold) -> bool,
    ) -> usize {
        if range.is_empty() || range.len() == self.node.len() && take(self.fold()) {
            return range.len();
        }
        let Some(children) = self.children() else {
            return self
                .leaf_items(range, side)
                .take_while(|item| take(self.operations.single(item)))
                .count();
        };
        let [near, far] = parts(range, children[side].node.len());
        let taken = children[side].gather(near.clone(), side, take);
        if taken < near.len() {
            return taken;
        }
        taken + children[1 - side].gather(far, side, take)
    }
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
            } else if let Some([left, right]) = view.children() {
                self.waiting.extend([right, left]);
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
