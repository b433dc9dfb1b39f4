//! A sequence that inserts, removes, splits and reverses anywhere, and may fold and change ranges.
//!
//! [`Sequence::new`] only moves items about. [`Sequence::with_fold`] takes the arguments of a
//! segment tree, and [`Sequence::with_changes`] those of a lazy one. `combine` need not be
//! commutative: a reversed range folds in its new order. [`Sequence::with_rules`] takes any
//! `Operations`, such as `AddSum`, and gives a type that can be a field.
//!
//! - Also called: implicit treap, splay tree, rope, balanced binary search tree, AVL tree
//! - Cost: O(n) to build, O(log n) an operation at worst
//! - Verified by: lc-dynamic-sequence-range-affine-range-sum
//! - Trick: leaves of up to 64 items save 55% on lc-dynamic-sequence-range-affine-range-sum
//! - Trick: a B-tree, mended once after a reversal, saves 35% of an AVL tree's time on it
//!
//! ```
//! use snippets::sequence::{Changes, Sequence};
//!
//! let mut text: Sequence<char> = "stressed".chars().collect();
//! text.reverse(..);
//! let front = text.cut(..3);
//! text.append(front);
//! assert_eq!(String::from_iter(text.iter()), "sertsdes");
//!
//! let add_to_each = |amount: i64, sum: i64, count| sum + amount * count as i64;
//! let add_both = |Changes { earlier, later }| earlier + later;
//! let mut numbers = Sequence::with_changes([3, 1, 4], 0, |a, b| a + b, 0, add_to_each, add_both);
//! numbers.insert(1, 5);
//! numbers.apply(1..3, 10);
//! assert_eq!((numbers.remove(0), numbers.fold(..2)), (3, 26));
//! ```

use super::index_range::IndexRange;
pub use super::operations::Changes;
use super::operations::{Operations, OwnOperations};
use super::sequence_tree::Node;
use super::sequence_view::{Items, View, LEFT, RIGHT};
use std::{fmt, ops::Range};

/// Fewer than 2³² items `T`, which fold and change by the operations `O`.
#[doc(alias("Treap", "ImplicitTreap", "SplayTree", "Rope"))]
#[derive(Clone)]
pub struct Sequence<T, O: Operations<T> = Plain> {
    root: Node<T, O>,
    operations: O,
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
    ) -> Sequence<T, impl Operations<T, Fold = T, Change = (), Waiting = ()> + Clone> {
        Self::with_changes(items, identity, combine, (), |_, fold, _| fold, |_| ())
    }

    /// A sequence that folds and changes ranges. `apply(change, fold, count)` is the fold of
    /// `count` items after `change` is made to each; `compose` makes two changes in turn.
    pub fn with_changes<C: Clone>(
        items: impl IntoIterator<Item = T>,
        identity: T,
        combine: impl Fn(T, T) -> T + Clone,
        no_change: C,
        apply: impl Fn(C, T, usize) -> T + Clone,
        compose: impl Fn(Changes<C>) -> C + Clone, // Write `|Changes { earlier, later }| ...`.
    ) -> Sequence<T, impl Operations<T, Fold = T, Change = C, Waiting = C> + Clone> {
        Sequence::with_rules(
            items,
            OwnOperations::new(identity, combine, no_change, apply, compose),
        )
    }
}

impl<T: Clone, O: Operations<T> + Clone> Sequence<T, O> {
    /// A sequence that folds and changes by `operations`.
    pub fn with_rules(items: impl IntoIterator<Item = T>, operations: O) -> Self {
        Self { root: Node::build(&Vec::from_iter(items), &operations), operations }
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
    pub fn get(&self, index: usize) -> T {
        self.check(index);
        self.view().get(index)
    }

    /// Replaces the item at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        self.check(index);
        self.edit(index, |items, index| items[index] = item);
    }

    /// Adds `item` at the end.
    #[doc(alias = "push_back")]
    pub fn push(&mut self, item: T) {
        self.insert(self.len(), item);
    }

    /// Removes and returns the last item.
    #[doc(alias = "pop_back")]
    pub fn pop(&mut self) -> Option<T> {
        Some(self.remove(self.len().checked_sub(1)?))
    }

    /// Adds `item` so that it has `index` items before it.
    #[track_caller]
    pub fn insert(&mut self, index: usize, item: T) {
        self.check_gap(index);
        self.edit(index, |items, index| items.insert(index, item));
    }

    /// Removes and returns the item at `index`.
    #[doc(alias = "erase")]
    #[track_caller]
    pub fn remove(&mut self, index: usize) -> T {
        self.check(index);
        self.edit(index, Vec::remove)
    }

    /// Removes and returns the items from `index` on.
    #[doc(alias = "split")]
    #[track_caller]
    pub fn split_off(&mut self, index: usize) -> Self {
        self.check_gap(index);
        let mut after = self.root.cut(index, &self.operations);
        self.root.mend_root(&self.operations);
        after.mend_root(&self.operations);
        Self { root: after, operations: self.operations.clone() }
    }

    /// Adds the items of `other`, which has the same operations, at the end.
    #[doc(alias("merge", "concat"))]
    pub fn append(&mut self, other: Self) {
        self.root.glue(other.root, &self.operations);
        self.root.mend_root(&self.operations);
    }

    /// Removes and returns the items in `range`.
    #[doc(alias = "drain")]
    #[track_caller]
    pub fn cut(&mut self, range: impl IndexRange) -> Self {
        let range = range.within(self.len());
        let after = self.split_off(range.end);
        let piece = self.split_off(range.start);
        self.append(after);
        piece
    }

    /// Adds the items of `other`, which has the same operations, after the first `index`.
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
        let Self { root, operations } = self;
        let after = root.cut(range.end, operations);
        let mut piece = root.cut(range.start, operations);
        piece.flip();
        root.glue(piece, operations);
        root.glue(after, operations);
        root.mend_root(operations);
    }

    /// Makes `change` to every item in `range`.
    #[doc(alias("update", "apply_range"))]
    #[track_caller]
    pub fn apply(&mut self, range: impl IndexRange, change: O::Change) {
        let range = range.within(self.len());
        self.root.apply(range, &change.into(), &self.operations);
    }

    /// The items in `range` combined from left to right, or the identity if there are none.
    #[doc(alias("query", "prod", "all_prod", "sum"))]
    #[track_caller]
    pub fn fold(&self, range: impl IndexRange) -> O::Fold {
        self.search(range.within(self.len()), LEFT, |_| true).1
    }

    /// The greatest `end` for which `holds(fold(start..end))`. It must hold for the empty range,
    /// and for none longer than one where it fails.
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(O::Fold) -> bool) -> usize {
        start + self.search((start..).within(self.len()), LEFT, holds).0
    }

    /// The least `start` for which `holds(fold(start..end))`: [`max_right`](Self::max_right)
    /// mirrored.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(O::Fold) -> bool) -> usize {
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
    pub fn iter(&self) -> Items<'_, T, O> {
        self.view().into_items()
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
        mut holds: impl FnMut(O::Fold) -> bool,
    ) -> (usize, O::Fold) {
        let mut fold = self.operations.identity();
        assert!(holds(fold.clone()), "the condition must hold for an empty range");
        let mut take = |next| {
            let (left, right) =
                if side == LEFT { (fold.clone(), next) } else { (next, fold.clone()) };
            let longer = self.operations.combine(left, right);
            let is_taken = holds(longer.clone());
            if is_taken {
                fold = longer;
            }
            is_taken
        };
        (self.view().gather(range, side, &mut take), fold)
    }

    fn edit<U>(&mut self, index: usize, action: impl FnOnce(&mut Vec<T>, usize) -> U) -> U {
        let result = self.root.edit(index, &self.operations, action);
        self.root.mend_root(&self.operations);
        result
    }

    fn view(&self) -> View<'_, T, O> {
        View::new(&self.root, &self.operations)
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

impl<T: Clone> From<Vec<T>> for Sequence<T> {
    fn from(items: Vec<T>) -> Self {
        Self::new(items)
    }
}

impl<T: Clone, O: Operations<T> + Clone> Extend<T> for Sequence<T, O> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.append(Self::with_rules(items, self.operations.clone()));
    }
}

impl<T: Clone + fmt::Debug, O: Operations<T> + Clone> fmt::Debug for Sequence<T, O> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// The operations of a sequence that neither folds nor changes, at no cost.
#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl<T> Operations<T> for Plain {
    type Fold = ();
    type Change = ();
    type Waiting = ();

    fn identity(&self) {}
    fn single(&self, _: &T) {}
    fn combine(&self, _: (), _: ()) {}
    fn no_change(&self) {}
    fn apply_to_item(&self, _: (), _: &mut T) {}
    fn apply(&self, _: (), _: (), _: usize) {}
    fn compose(&self, _: Changes<()>) {}
}

mod laws {
    use super::{super::laws::inside::Changing, Operations, Sequence};

    impl<T: Clone, O: Operations<T> + Clone> Changing<T> for Sequence<T, O> {
        type Operations = O;

        fn operations(&self) -> &O {
            &self.operations
        }

        fn item(&self, index: usize) -> Option<T> {
            (index < self.len()).then(|| self.get(index))
        }
    }
}
