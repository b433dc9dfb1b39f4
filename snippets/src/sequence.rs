//! A sequence that inserts, removes, splits and reverses anywhere, and may fold and change ranges.
//!
//! [`Sequence::new`] only moves items about. [`Sequence::with_fold`] takes the arguments of a
//! segment tree, and [`Sequence::with_changes`] those of a lazy one. `combine` need not be
//! commutative: a reversed range folds in its new order.
//!
//! - Also called: implicit treap, splay tree, rope, balanced binary search tree, AVL tree
//! - Cost: O(n) to build, O(log n) an operation at worst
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

/// Fewer than 2³² items `T`, which fold and change by the rules `R`.
#[derive(Clone)]
pub struct Sequence<T, R: Rules<T> = Plain> {
    root: Node<T, R>,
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
        Self { root: Node::build(&Vec::from_iter(items), &rules), rules }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.root.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at `index`.
    #[track_caller]
    pub fn get(&self, mut index: usize) -> T {
        self.check(index);
        let mut view = self.view();
        while let Some([left, right]) = view.children() {
            let middle = left.node.len();
            (view, index) = if index < middle { (left, index) } else { (right, index - middle) };
        }
        let item = view.items(index..index + 1, LEFT).next();
        item.expect("the range has one item")
    }

    /// Replaces the item at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        self.check(index);
        self.root.edit(index, &self.rules, |items, index| items[index] = item);
    }

    /// Adds `item` at the end.
    pub fn push(&mut self, item: T) {
        self.insert(self.len(), item);
    }

    /// Adds `item` so that it has `index` items before it.
    #[track_caller]
    pub fn insert(&mut self, index: usize, item: T) {
        self.check_gap(index);
        self.root.edit(index, &self.rules, |items, index| items.insert(index, item));
    }

    /// Removes and returns the item at `index`.
    #[track_caller]
    pub fn remove(&mut self, index: usize) -> T {
        self.check(index);
        self.root.edit(index, &self.rules, Vec::remove)
    }

    /// Removes and returns the items from `index` on.
    #[track_caller]
    pub fn split_off(&mut self, index: usize) -> Self {
        self.check_gap(index);
        let [before, after] = self.root.take(&self.rules).split(index, &self.rules);
        self.root = before;
        Self { root: after, rules: self.rules.clone() }
    }

    /// Adds the items of `other`, which has the same rules, at the end.
    pub fn append(&mut self, other: Self) {
        self.root = Node::concat([self.root.take(&self.rules), other.root], &self.rules);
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
        let range = range.within(self.len());
        let after = self.split_off(range.end);
        let mut piece = self.split_off(range.start);
        piece.root.flip();
        self.append(piece);
        self.append(after);
    }

    /// Makes `change` to every item in `range`.
    #[track_caller]
    pub fn apply(&mut self, range: impl IndexRange, change: R::Change) {
        let range = range.within(self.len());
        self.root.apply(range, &change, &self.rules);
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
        start + self.search((start..).within(self.len()), LEFT, holds).0
    }

    /// The least `start` for which `holds(fold(start..end))`: [`max_right`](Self::max_right)
    /// mirrored.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(R::Fold) -> bool) -> usize {
        let len = self.len();
        end - self.search(len - (..end).within(len).end..len, RIGHT, holds).0
    }

    /// How many items `holds` is true of. They must all come first, as when sorted. O(log² n).
    pub fn partition_point(&self, mut holds: impl FnMut(&T) -> bool) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = (low + high) / 2;
            (low, high) = if holds(&self.get(middle)) { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    /// Every item, in order.
    pub fn iter(&self) -> impl Iterator<Item = T> + '_ {
        let mut waiting = vec![self.view()];
        let leaves = std::iter::from_fn(move || loop {
            let view = waiting.pop()?;
            let Some([left, right]) = view.children() else { return Some(view) };
            waiting.extend([right, left]);
        });
        leaves.flat_map(|leaf| leaf.items(0..leaf.node.len(), LEFT))
    }

    /// Every item, in order.
    pub fn to_vec(&self) -> Vec<T> {
        self.iter().collect()
    }

    /// Folds `range`, whose indices count from `side`, while `holds`; and counts the items folded.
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
        (self.view().gather(range, side, &mut take), fold)
    }

    fn view(&self) -> View<'_, T, R> {
        View {
            node: &self.root,
            rules: &self.rules,
            flipped: false,
            change: self.rules.no_change(),
        }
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

/// How many items a leaf has, unless it is the root. Long leaves keep the tree within the cache.
const LEAF_MIN: usize = 16;
const LEAF_MAX: usize = 64;

/// An AVL tree: the heights of two siblings differ by at most 1, which keeps recursion shallow.
#[derive(Clone)]
struct Node<T, R: Rules<T>> {
    body: Body<T, R>,
    /// The fold of its items, and what that would be after a reversal.
    folds: [R::Fold; 2],
    /// The change and the reversal that this node has had and its body has not.
    change: R::Change,
    changed: bool,
    flipped: bool,
    height: u8,
    len: u32,
}

#[derive(Clone)]
enum Body<T, R: Rules<T>> {
    Leaf(Vec<T>),
    Fork(Box<[Node<T, R>; 2]>),
}

impl<T: Clone, R: Rules<T>> Node<T, R> {
    fn new(body: Body<T, R>, rules: &R) -> Self {
        let (folds, change) = ([rules.identity(), rules.identity()], rules.no_change());
        let mut node =
            Self { body, folds, change, changed: false, flipped: false, height: 0, len: 0 };
        node.pull(rules);
        node
    }

    fn fork(children: [Self; 2], rules: &R) -> Self {
        Self::new(Body::Fork(Box::new(children)), rules)
    }

    fn build(items: &[T], rules: &R) -> Self {
        if items.len() <= LEAF_MAX {
            return Self::new(Body::Leaf(items.to_vec()), rules);
        }
        let (left, right) = items.split_at(items.len() / 2);
        Self::fork([Self::build(left, rules), Self::build(right, rules)], rules)
    }

    fn len(&self) -> usize {
        self.len as usize
    }

    fn take(&mut self, rules: &R) -> Self {
        mem::replace(self, Self::build(&[], rules))
    }

    fn flip(&mut self) {
        self.folds.reverse();
        self.flipped ^= true;
    }

    fn give(&mut self, change: &R::Change, rules: &R) {
        for fold in &mut self.folds {
            *fold = rules.apply(change.clone(), fold.clone(), self.len as usize);
        }
        self.change = rules.compose(self.change.clone(), change.clone());
        self.changed = true;
    }

    /// Passes on what waits here. A node is pushed before its body is touched, and pulled after.
    fn push(&mut self, rules: &R) {
        if mem::take(&mut self.changed) {
            let change = mem::replace(&mut self.change, rules.no_change());
            match &mut self.body {
                Body::Leaf(items) => {
                    items.iter_mut().for_each(|item| rules.apply_to_item(change.clone(), item))
                }
                Body::Fork(children) => {
                    children.iter_mut().for_each(|child| child.give(&change, rules))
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

    fn pull(&mut self, rules: &R) {
        let combine = |[left, left_reversed]: [R::Fold; 2],
                       [right, right_reversed]: [R::Fold; 2]| {
            [rules.combine(left, right), rules.combine(right_reversed, left_reversed)]
        };
        match &self.body {
            Body::Leaf(items) => {
                let singles = items.iter().map(|item| [rules.single(item), rules.single(item)]);
                self.folds = singles.fold([rules.identity(), rules.identity()], combine);
                self.len = items.len() as u32;
            }
            Body::Fork(children) => {
                let [left, right] = &**children;
                self.folds = combine(left.folds.clone(), right.folds.clone());
                (self.len, self.height) = (left.len + right.len, left.height.max(right.height) + 1);
            }
        }
    }

    fn into_body(mut self, rules: &R) -> Body<T, R> {
        self.push(rules);
        self.body
    }

    fn into_children(self, rules: &R) -> [Self; 2] {
        let Body::Fork(children) = self.into_body(rules) else {
            unreachable!("a leaf is not tall")
        };
        *children
    }

    fn into_items(self, rules: &R) -> Vec<T> {
        let Body::Leaf(items) = self.into_body(rules) else { unreachable!("a fork has a height") };
        items
    }

    fn may_be_siblings([left, right]: &[Self; 2]) -> bool {
        left.height.abs_diff(right.height) <= 1 && left.len().min(right.len()) >= LEAF_MIN
    }

    /// One tree from two of any sizes.
    fn concat(pair: [Self; 2], rules: &R) -> Self {
        if Self::may_be_siblings(&pair) {
            return Self::fork(pair, rules);
        }
        let [left, right] = pair;
        // The shorter tree sinks along the near edge of the taller.
        match left.height.cmp(&right.height) {
            Ordering::Equal => {
                let mut items = left.into_items(rules);
                items.append(&mut right.into_items(rules));
                Self::build(&items, rules)
            }
            Ordering::Less => {
                let [near, far] = right.into_children(rules);
                Self::balance([Self::concat([left, near], rules), far], rules)
            }
            Ordering::Greater => {
                let [far, near] = left.into_children(rules);
                Self::balance([far, Self::concat([near, right], rules)], rules)
            }
        }
    }

    /// One tree from two whose heights differ by at most 2, by a single or double rotation.
    fn balance([left, right]: [Self; 2], rules: &R) -> Self {
        let fork = |left, right| Self::fork([left, right], rules);
        if left.height > right.height + 1 {
            let [far, near] = left.into_children(rules);
            if far.height >= near.height {
                return fork(far, fork(near, right));
            }
            let [first, second] = near.into_children(rules);
            fork(fork(far, first), fork(second, right))
        } else if right.height > left.height + 1 {
            let [near, far] = right.into_children(rules);
            if far.height >= near.height {
                return fork(fork(left, near), far);
            }
            let [first, second] = near.into_children(rules);
            fork(fork(left, first), fork(second, far))
        } else {
            fork(left, right)
        }
    }

    /// The items before `index`, and the others.
    fn split(self, index: usize, rules: &R) -> [Self; 2] {
        let [left, right] = match self.into_body(rules) {
            Body::Leaf(items) => {
                return [&items[..index], &items[index..]].map(|part| Self::build(part, rules))
            }
            Body::Fork(children) => *children,
        };
        if index < left.len() {
            let [before, after] = left.split(index, rules);
            [before, Self::concat([after, right], rules)]
        } else {
            let [before, after] = right.split(index - left.len(), rules);
            [Self::concat([left, before], rules), after]
        }
    }

    /// Calls `action` with the leaf that holds `index`, and the index there. Then mends the tree.
    fn edit<U>(
        &mut self,
        index: usize,
        rules: &R,
        action: impl FnOnce(&mut Vec<T>, usize) -> U,
    ) -> U {
        self.push(rules);
        let (result, is_sound) = match &mut self.body {
            Body::Leaf(items) => (action(items, index), items.len() <= LEAF_MAX),
            Body::Fork(children) => {
                let middle = children[LEFT].len();
                let (side, index) =
                    if index < middle { (LEFT, index) } else { (RIGHT, index - middle) };
                (children[side].edit(index, rules, action), Self::may_be_siblings(children))
            }
        };
        if is_sound {
            self.pull(rules);
        } else {
            *self = match self.take(rules).body {
                Body::Leaf(items) => Self::build(&items, rules),
                Body::Fork(children) => Self::concat(*children, rules),
            };
        }
        result
    }

    fn apply(&mut self, range: Range<usize>, change: &R::Change, rules: &R) {
        if range.is_empty() {
            return;
        } else if range.len() == self.len() {
            return self.give(change, rules);
        }
        self.push(rules);
        match &mut self.body {
            Body::Leaf(items) => {
                items[range].iter_mut().for_each(|item| rules.apply_to_item(change.clone(), item));
            }
            Body::Fork(children) => {
                let [left_part, right_part] = parts(range, children[LEFT].len());
                children[LEFT].apply(left_part, change, rules);
                children[RIGHT].apply(right_part, change, rules);
            }
        }
        self.pull(rules);
    }
}

/// The parts of `range` before and after `middle`, the second counted from there.
fn parts(Range { start, end }: Range<usize>, middle: usize) -> [Range<usize>; 2] {
    [start.min(middle)..end.min(middle), start.saturating_sub(middle)..end.saturating_sub(middle)]
}

/// A node with what waits above it, so that reading needs no push and no `&mut`.
struct View<'a, T, R: Rules<T>> {
    node: &'a Node<T, R>,
    rules: &'a R,
    flipped: bool,
    change: R::Change,
}

impl<'a, T: Clone, R: Rules<T>> View<'a, T, R> {
    fn fold(&self) -> R::Fold {
        let fold = self.node.folds[usize::from(self.flipped)].clone();
        self.rules.apply(self.change.clone(), fold, self.node.len())
    }

    /// The reversal and the change that the node's body has yet to get.
    fn owed(&self) -> (bool, R::Change) {
        let change = self.rules.compose(self.node.change.clone(), self.change.clone());
        (self.flipped ^ self.node.flipped, change)
    }

    fn children(&self) -> Option<[Self; 2]> {
        let Body::Fork(children) = &self.node.body else { return None };
        let ((flipped, change), rules) = (self.owed(), self.rules);
        let child = |side: usize| Self {
            node: &children[side ^ usize::from(flipped)],
            rules,
            flipped,
            change: change.clone(),
        };
        Some([child(LEFT), child(RIGHT)])
    }

    /// The items in `range` of a leaf, both counted and listed from `side`.
    fn items(&self, range: Range<usize>, side: usize) -> impl Iterator<Item = T> + 'a {
        let Body::Leaf(items) = &self.node.body else { unreachable!("a fork has children") };
        let ((flipped, change), rules) = (self.owed(), self.rules);
        let is_backwards = flipped != (side == RIGHT);
        range.map(move |index| {
            let mut item =
                items[if is_backwards { items.len() - 1 - index } else { index }].clone();
            rules.apply_to_item(change.clone(), &mut item);
            item
        })
    }

    /// Offers `take` the folds that make up `range`, whose indices count from `side`. One that is
    /// refused is offered again in parts. Returns how many items were taken.
    fn gather(
        &self,
        range: Range<usize>,
        side: usize,
        take: &mut impl FnMut(R::Fold) -> bool,
    ) -> usize {
        if range.is_empty() || range.len() == self.node.len() && take(self.fold()) {
            return range.len();
        }
        let Some(children) = self.children() else {
            return self
                .items(range, side)
                .take_while(|item| take(self.rules.single(item)))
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
