//! A sequence that inserts, removes, splits and reverses anywhere, and may fold and change ranges.
//!
//! [`Sequence::new`] only moves items about. [`Sequence::with_fold`] takes the arguments of a
//! segment tree, and [`Sequence::with_changes`] those of a lazy one. `combine` need not be
//! commutative: a reversed range folds in its new order.
//!
//! - Also called: implicit treap, splay tree, rope, balanced binary search tree, AVL tree
//! - Cost: O(n) to build, O(log n) an operation at worst; an allocation for each item
//! - Verified by: lc-dynamic-sequence-range-affine-range-sum
//!
//! ```
//! use snippets::sequence::Sequence;
//!
//! let mut text: Sequence<char> = "stressed".chars().collect();
//! text.reverse(..);
//! let front = text.cut(..3);
//! text.append(front);
//! assert_eq!(String::from_iter(text.iter()), "sertsdes");
//!
//! let plus = |a: i64, b: i64| a + b;
//! let add_to_each = |amount, sum, count| sum + amount * count as i64;
//! let mut numbers = Sequence::with_changes([3, 1, 4], 0, plus, 0, add_to_each, plus);
//! numbers.insert(1, 5);
//! numbers.apply(1..3, 10);
//! assert_eq!((numbers.remove(0), numbers.fold(..2)), (3, 26));
//! ```

use super::index_range::IndexRange;
use std::{cmp::Ordering, fmt, mem, ops::Range};

/// Items `T`, which fold and change by the rules `R`.
#[derive(Clone)]
pub struct Sequence<T, R: Rules<T> = Plain> {
    root: Tree<T, R>,
    rules: R,
}

/// How items fold and change. Closures are enough, unless a sequence is to be a field, or its folds
/// are of another type than its items: then implement this, for [`Sequence::with_rules`].
pub trait Rules<T>: Clone {
    /// What a range of items folds to.
    type Fold: Clone;
    /// What can be done to every item in a range.
    type Change: Clone;

    /// The fold of no items.
    fn identity(&self) -> Self::Fold;
    /// The fold of one item.
    fn single(&self, item: &T) -> Self::Fold;
    /// The fold of two neighbouring ranges. It must be associative.
    fn combine(&self, left: Self::Fold, right: Self::Fold) -> Self::Fold;
    /// The change that does nothing.
    fn no_change(&self) -> Self::Change;
    /// Makes `change` to one item.
    fn apply_to_item(&self, change: Self::Change, item: &mut T);
    /// The fold of `count` items after `change` is made to each.
    fn apply(&self, change: Self::Change, fold: Self::Fold, count: usize) -> Self::Fold;
    /// The change that makes `first` and then `second`.
    fn compose(&self, first: Self::Change, second: Self::Change) -> Self::Change;
}

/// The rules of a sequence that neither folds nor changes, at no cost.
#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl<T> Rules<T> for Plain {
    type Fold = ();
    type Change = ();

    fn identity(&self) {}
    fn single(&self, _: &T) {}
    fn combine(&self, _: (), _: ()) {}
    fn no_change(&self) {}
    fn apply_to_item(&self, _: (), _: &mut T) {}
    fn apply(&self, _: (), _: (), _: usize) {}
    fn compose(&self, _: (), _: ()) {}
}

#[derive(Clone)]
struct Closures<T, C, Combine, Apply, Compose> {
    identity: T,
    combine: Combine,
    no_change: C,
    apply: Apply,
    compose: Compose,
}

impl<T: Clone, C: Clone, Combine, Apply, Compose> Rules<T>
    for Closures<T, C, Combine, Apply, Compose>
where
    Combine: Fn(T, T) -> T + Clone,
    Apply: Fn(C, T, usize) -> T + Clone,
    Compose: Fn(C, C) -> C + Clone,
{
    type Fold = T;
    type Change = C;

    fn identity(&self) -> T {
        self.identity.clone()
    }

    fn single(&self, item: &T) -> T {
        item.clone()
    }

    fn combine(&self, left: T, right: T) -> T {
        (self.combine)(left, right)
    }

    fn no_change(&self) -> C {
        self.no_change.clone()
    }

    fn apply_to_item(&self, change: C, item: &mut T) {
        *item = (self.apply)(change, item.clone(), 1);
    }

    fn apply(&self, change: C, fold: T, count: usize) -> T {
        (self.apply)(change, fold, count)
    }

    fn compose(&self, first: C, second: C) -> C {
        (self.compose)(first, second)
    }
}

impl<T: Clone> Sequence<T> {
    /// A sequence of `items` that neither folds nor changes. `default` gives an empty one.
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(items, Plain)
    }

    /// A sequence that folds ranges. Combining with `identity`, on either side, changes nothing.
    pub fn with_fold(
        items: impl IntoIterator<Item = T>,
        identity: T,
        combine: impl Fn(T, T) -> T + Clone,
    ) -> Sequence<T, impl Rules<T, Fold = T, Change = ()>> {
        Self::with_changes(items, identity, combine, (), |_, fold, _| fold, |_, _| ())
    }

    /// A sequence that folds and changes ranges. `apply(change, fold, count)` is the fold of `count`
    /// items after `change` is made to each, and `compose(first, second)` makes both in turn.
    pub fn with_changes<C: Clone>(
        items: impl IntoIterator<Item = T>,
        identity: T,
        combine: impl Fn(T, T) -> T + Clone,
        no_change: C,
        apply: impl Fn(C, T, usize) -> T + Clone,
        compose: impl Fn(C, C) -> C + Clone,
    ) -> Sequence<T, impl Rules<T, Fold = T, Change = C>> {
        Sequence::with_rules(items, Closures { identity, combine, no_change, apply, compose })
    }
}

impl<T: Clone, R: Rules<T>> Sequence<T, R> {
    /// A sequence that folds and changes by `rules`.
    pub fn with_rules(items: impl IntoIterator<Item = T>, rules: R) -> Self {
        let items = Vec::from_iter(items);
        Self { root: Node::build(items.len(), &mut items.into_iter(), &rules), rules }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        len(&self.root)
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.root.is_none()
    }

    /// The item at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.check(index);
        self.view().expect("there is an item").get(index)
    }

    /// Replaces the item at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        self.remove(index);
        self.insert(index, item);
    }

    /// Adds `item` at the end.
    pub fn push(&mut self, item: T) {
        self.insert(self.len(), item);
    }

    /// Adds `item` so that it has `index` items before it.
    #[track_caller]
    pub fn insert(&mut self, index: usize, item: T) {
        self.check_gap(index);
        let node = Node::new(item, &self.rules);
        self.root = Some(node.insert_into(self.root.take(), index, &self.rules));
    }

    /// Removes and returns the item at `index`.
    #[track_caller]
    pub fn remove(&mut self, index: usize) -> T {
        self.check(index);
        let (rest, node) = Node::remove(self.root.take(), index, &self.rules);
        self.root = rest;
        node.item
    }

    /// Removes and returns the items from `index` on.
    #[track_caller]
    pub fn split_off(&mut self, index: usize) -> Self {
        self.check_gap(index);
        let mut root = None;
        if index < self.len() {
            let (before, node, after) = Node::split(self.root.take(), index, &self.rules);
            (self.root, root) = (before, Some(node.join([None, after], &self.rules)));
        }
        Self { root, rules: self.rules.clone() }
    }

    /// Adds the items of `other`, which has the same rules, at the end.
    pub fn append(&mut self, other: Self) {
        self.root = Node::concat([self.root.take(), other.root], &self.rules);
    }

    /// Removes and returns the items in `range`.
    #[track_caller]
    pub fn cut(&mut self, range: impl IndexRange) -> Self {
        let range = range.within(self.len());
        let after = self.split_off(range.end);
        let piece = self.split_off(range.start);
        self.append(after);
        piece
    }

    /// Adds the items of `other`, which has the same rules, after the first `index`.
    #[track_caller]
    pub fn paste(&mut self, index: usize, other: Self) {
        let after = self.split_off(index);
        self.append(other);
        self.append(after);
    }

    /// Reverses the items in `range`.
    #[track_caller]
    pub fn reverse(&mut self, range: impl IndexRange) {
        let (range, rules) = (range.within(self.len()), &self.rules);
        if range.len() > 1 {
            let (rest, last, after) = Node::split(self.root.take(), range.end - 1, rules);
            let (before, first, mut between) = Node::split(rest, range.start, rules);
            between.iter_mut().for_each(|node| node.flip());
            let rest = last.join([before, between], rules);
            self.root = Some(first.join([Some(rest), after], rules));
        }
    }

    /// Makes `change` to every item in `range`.
    #[track_caller]
    pub fn apply(&mut self, range: impl IndexRange, change: R::Change) {
        let range = range.within(self.len());
        Node::apply(&mut self.root, range, &change, &self.rules);
    }

    /// The items in `range` combined from left to right, or the identity if there are none.
    #[track_caller]
    pub fn fold(&self, range: impl IndexRange) -> R::Fold {
        self.search(range.within(self.len()), LEFT, |_| true).1
    }

    /// The greatest `end` for which `holds(fold(start..end))`. It must hold for the empty range,
    /// and for none longer than one where it fails.
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(R::Fold) -> bool) -> usize {
        self.search((start..).within(self.len()), LEFT, holds).0
    }

    /// The least `start` for which `holds(fold(start..end))`: [`max_right`](Self::max_right)
    /// mirrored.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(R::Fold) -> bool) -> usize {
        let len = self.len();
        len - self.search(len - (..end).within(len).end..len, RIGHT, holds).0
    }

    /// How many items `holds` is true of. They must all come first, as in a sorted sequence.
    pub fn partition_point(&self, mut holds: impl FnMut(&T) -> bool) -> usize {
        let (mut next, mut count) = (self.view(), 0);
        while let Some(view) = next {
            let side = if holds(&view.item()) { RIGHT } else { LEFT };
            if side == RIGHT {
                count += view.child_len(LEFT) + 1;
            }
            next = view.child(side);
        }
        count
    }

    /// Every item, in order.
    pub fn iter(&self) -> impl Iterator<Item = T> + '_ {
        let (mut next, mut ancestors) = (self.view(), Vec::new());
        std::iter::from_fn(move || {
            ancestors.extend(std::iter::successors(next.take(), |view| view.child(LEFT)));
            let view = ancestors.pop()?;
            next = view.child(RIGHT);
            Some(view.item())
        })
    }

    /// Every item, in order.
    pub fn to_vec(&self) -> Vec<T> {
        self.iter().collect()
    }

    /// Folds `range`, whose indices count from `side`, while `holds`; and tells where that ended.
    #[track_caller]
    fn search(
        &self,
        range: Range<usize>,
        side: usize,
        mut holds: impl FnMut(R::Fold) -> bool,
    ) -> (usize, R::Fold) {
        let mut fold = self.rules.identity();
        assert!(holds(fold.clone()), "the condition must hold for an empty range");
        let mut take = |next| {
            let (left, right) =
                if side == LEFT { (fold.clone(), next) } else { (next, fold.clone()) };
            let longer = self.rules.combine(left, right);
            let is_taken = holds(longer.clone());
            if is_taken {
                fold = longer;
            }
            is_taken
        };
        (View::gather(self.view(), range, side, &mut take), fold)
    }

    fn view(&self) -> Option<View<'_, T, R>> {
        let (node, rules) = (self.root.as_deref()?, &self.rules);
        Some(View { node, rules, flipped: false, change: rules.no_change() })
    }

    #[track_caller]
    fn check(&self, index: usize) {
        assert!(index < self.len(), "index {index} is not in 0..{}", self.len());
    }

    #[track_caller]
    fn check_gap(&self, index: usize) {
        assert!(index <= self.len(), "index {index} is not in 0..={}", self.len());
    }
}

impl<T: Clone> Default for Sequence<T> {
    fn default() -> Self {
        Self::new([])
    }
}

impl<T: Clone> FromIterator<T> for Sequence<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::new(items)
    }
}

impl<T: Clone + fmt::Debug, R: Rules<T>> fmt::Debug for Sequence<T, R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// An AVL tree: the heights of two siblings differ by at most 1, which keeps recursion shallow.
type Tree<T, R> = Option<Box<Node<T, R>>>;

fn len<T, R: Rules<T>>(tree: &Tree<T, R>) -> usize {
    tree.as_ref().map_or(0, |node| node.len as usize)
}

/// The taller side, and by how much.
fn taller<T, R: Rules<T>>([left, right]: &[Tree<T, R>; 2]) -> (usize, u8) {
    let [left, right] = [left, right].map(|tree| tree.as_ref().map_or(0, |node| node.height));
    (if left < right { RIGHT } else { LEFT }, left.abs_diff(right))
}

#[derive(Clone)]
struct Node<T, R: Rules<T>> {
    children: [Tree<T, R>; 2],
    item: T,
    /// The subtree's fold, and what that would be after a reversal.
    folds: [R::Fold; 2],
    /// The change and the reversal that this node has had and its children have not.
    change: R::Change,
    flipped: bool,
    height: u8,
    len: u32,
}

impl<T, R: Rules<T>> Node<T, R> {
    fn new(item: T, rules: &R) -> Box<Self> {
        let (folds, change) = ([rules.single(&item), rules.single(&item)], rules.no_change());
        Box::new(Self {
            children: [None, None],
            item,
            folds,
            change,
            flipped: false,
            height: 1,
            len: 1,
        })
    }

    fn build(len: usize, items: &mut impl Iterator<Item = T>, rules: &R) -> Tree<T, R> {
        let others = len.checked_sub(1)?;
        let left = Self::build(others / 2, items, rules);
        let node = Self::new(items.next()?, rules);
        Some(node.join([left, Self::build(others - others / 2, items, rules)], rules))
    }

    fn flip(&mut self) {
        self.children.reverse();
        self.folds.reverse();
        self.flipped ^= true;
    }

    fn give(&mut self, change: &R::Change, rules: &R) {
        rules.apply_to_item(change.clone(), &mut self.item);
        for fold in &mut self.folds {
            *fold = rules.apply(change.clone(), fold.clone(), self.len as usize);
        }
        self.change = rules.compose(self.change.clone(), change.clone());
    }

    /// Passes on what waits here. A node is pushed before its children are touched, and pulled after.
    fn push(&mut self, rules: &R) {
        let change = mem::replace(&mut self.change, rules.no_change());
        let flipped = mem::take(&mut self.flipped);
        for child in self.children.iter_mut().flatten() {
            child.give(&change, rules);
            if flipped {
                child.flip();
            }
        }
    }

    fn pull(&mut self, rules: &R) {
        let (mut forwards, mut backwards) = (rules.single(&self.item), rules.single(&self.item));
        (self.len, self.height) = (1, 1);
        if let Some(left) = &self.children[LEFT] {
            forwards = rules.combine(left.folds[0].clone(), forwards);
            backwards = rules.combine(backwards, left.folds[1].clone());
            (self.len, self.height) = (self.len + left.len, left.height + 1);
        }
        if let Some(right) = &self.children[RIGHT] {
            forwards = rules.combine(forwards, right.folds[0].clone());
            backwards = rules.combine(right.folds[1].clone(), backwards);
            (self.len, self.height) = (self.len + right.len, self.height.max(right.height + 1));
        }
        self.folds = [forwards, backwards];
    }

    /// The root of `tree`, pushed and parted from its children.
    fn open(tree: Tree<T, R>, rules: &R) -> (Box<Self>, [Tree<T, R>; 2]) {
        let mut node = tree.expect("the tree is not empty");
        node.push(rules);
        let children = mem::take(&mut node.children);
        (node, children)
    }

    fn adopt(mut self: Box<Self>, children: [Tree<T, R>; 2], rules: &R) -> Box<Self> {
        self.children = children;
        self.pull(rules);
        self
    }

    /// Adopts `children`, with a rotation that lifts the one on `side` to the top.
    fn rotate(self: Box<Self>, mut children: [Tree<T, R>; 2], side: usize, rules: &R) -> Box<Self> {
        let (top, mut below) = Self::open(children[side].take(), rules);
        children[side] = below[1 - side].take();
        below[1 - side] = Some(self.adopt(children, rules));
        top.adopt(below, rules)
    }

    /// The tree of this lone node between two trees of any heights.
    fn join(self: Box<Self>, mut trees: [Tree<T, R>; 2], rules: &R) -> Box<Self> {
        let (tall, lead) = taller(&trees);
        if lead <= 1 {
            return self.adopt(trees, rules);
        }
        // This node and the short tree sink along the inner edge of the tall one.
        let inner = 1 - tall;
        let (top, mut children) = Self::open(trees[tall].take(), rules);
        trees[tall] = children[inner].take();
        let joined = self.join(trees, rules);
        let leans_back = taller(&joined.children) == (tall, 1);
        children[inner] = Some(joined);
        if taller(&children).1 <= 1 {
            return top.adopt(children, rules);
        }
        if leans_back {
            let (joined, below) = Self::open(children[inner].take(), rules);
            children[inner] = Some(joined.rotate(below, tall, rules));
        }
        top.rotate(children, inner, rules)
    }

    fn concat([left, right]: [Tree<T, R>; 2], rules: &R) -> Tree<T, R> {
        if right.is_none() {
            return left;
        }
        let (rest, first) = Self::remove(right, 0, rules);
        Some(first.join([left, rest], rules))
    }

    /// The items before `index`, the lone node at it, and the items after it.
    fn split(tree: Tree<T, R>, index: usize, rules: &R) -> (Tree<T, R>, Box<Self>, Tree<T, R>) {
        let (top, [left, right]) = Self::open(tree, rules);
        let middle = len(&left);
        match index.cmp(&middle) {
            Ordering::Equal => (left, top, right),
            Ordering::Less => {
                let (before, node, after) = Self::split(left, index, rules);
                (before, node, Some(top.join([after, right], rules)))
            }
            Ordering::Greater => {
                let (before, node, after) = Self::split(right, index - middle - 1, rules);
                (Some(top.join([left, before], rules)), node, after)
            }
        }
    }

    fn insert_into(self: Box<Self>, tree: Tree<T, R>, index: usize, rules: &R) -> Box<Self> {
        if tree.is_none() {
            return self;
        }
        let (top, mut children) = Self::open(tree, rules);
        let (side, index) = descend(index, len(&children[LEFT]));
        children[side] = Some(self.insert_into(children[side].take(), index, rules));
        top.join(children, rules)
    }

    /// The other items, and the lone node at `index`.
    fn remove(tree: Tree<T, R>, index: usize, rules: &R) -> (Tree<T, R>, Box<Self>) {
        let (top, mut children) = Self::open(tree, rules);
        if index == len(&children[LEFT]) {
            return (Self::concat(children, rules), top);
        }
        let (side, index) = descend(index, len(&children[LEFT]));
        let (rest, node) = Self::remove(children[side].take(), index, rules);
        children[side] = rest;
        (Some(top.join(children, rules)), node)
    }

    fn apply(tree: &mut Tree<T, R>, range: Range<usize>, change: &R::Change, rules: &R) {
        let Some(node) = tree.as_mut().filter(|_| !range.is_empty()) else { return };
        if range.len() == node.len as usize {
            return node.give(change, rules);
        }
        node.push(rules);
        let [left, right] = &mut node.children;
        let middle = len(left);
        Self::apply(left, range.start..range.end.min(middle), change, rules);
        if range.contains(&middle) {
            rules.apply_to_item(change.clone(), &mut node.item);
        }
        let [start, end] = [range.start, range.end].map(|index| index.saturating_sub(middle + 1));
        Self::apply(right, start..end, change, rules);
        node.pull(rules);
    }
}

/// The child in which `index` lies, and the index there, below a node whose item is at `middle`.
fn descend(index: usize, middle: usize) -> (usize, usize) {
    if index <= middle {
        (LEFT, index)
    } else {
        (RIGHT, index - middle - 1)
    }
}

/// A node as it would be if all above it were pushed, so that reading needs no `&mut`.
struct View<'a, T, R: Rules<T>> {
    node: &'a Node<T, R>,
    rules: &'a R,
    flipped: bool,
    change: R::Change,
}

impl<T: Clone, R: Rules<T>> View<'_, T, R> {
    fn item(&self) -> T {
        let mut item = self.node.item.clone();
        self.rules.apply_to_item(self.change.clone(), &mut item);
        item
    }

    fn fold(&self) -> R::Fold {
        let fold = self.node.folds[usize::from(self.flipped)].clone();
        self.rules.apply(self.change.clone(), fold, self.node.len as usize)
    }

    fn child_len(&self, side: usize) -> usize {
        len(&self.node.children[side ^ usize::from(self.flipped)])
    }

    fn child(&self, side: usize) -> Option<Self> {
        Some(Self {
            node: self.node.children[side ^ usize::from(self.flipped)].as_deref()?,
            rules: self.rules,
            flipped: self.flipped ^ self.node.flipped,
            change: self.rules.compose(self.node.change.clone(), self.change.clone()),
        })
    }

    fn get(&self, index: usize) -> T {
        let middle = self.child_len(LEFT);
        if index == middle {
            return self.item();
        }
        let (side, index) = descend(index, middle);
        self.child(side).expect("the index is in the tree").get(index)
    }

    /// Offers `take` the folds that make up `range`, whose indices count from `side`. One that is
    /// refused is offered again in parts. Returns the index of the first item not taken.
    fn gather(
        view: Option<Self>,
        range: Range<usize>,
        side: usize,
        take: &mut impl FnMut(R::Fold) -> bool,
    ) -> usize {
        let Some(view) = view else { return range.start };
        if range.len() == view.node.len as usize && take(view.fold()) {
            return range.end;
        }
        let (middle, mut at) = (view.child_len(side), range.start);
        if at < middle.min(range.end) {
            at = Self::gather(view.child(side), at..middle.min(range.end), side, take);
        }
        if at == middle && at < range.end && take(view.rules.single(&view.item())) {
            at += 1;
        }
        if middle < at && at < range.end {
            let rest = at - (middle + 1)..range.end - (middle + 1);
            at = middle + 1 + Self::gather(view.child(1 - side), rest, side, take);
        }
        at
    }
}
