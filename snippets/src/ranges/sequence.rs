//! A sequence that inserts, removes, splits and reverses anywhere, and may fold and change ranges.
//!
//! [`Sequence::new`] only moves items about. [`Sequence::with_fold`] takes the arguments of a
//! segment tree, and [`Sequence::with_changes`] those of a lazy one. `combine` need not be
//! commutative: a reversed range folds in its new order. For a sequence that folds and is a field,
//! see `sequence_rules`.
//!
//! - Also called: implicit treap, splay tree, rope, balanced binary search tree, AVL tree
//! - Cost: O(n) to build, O(log n) an operation at worst
//! - Verified by: lc-dynamic-sequence-range-affine-range-sum
//! - Trick: leaves of up to 64 items save 55% on lc-dynamic-sequence-range-affine-range-sum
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
use super::sequence_rules::{Closures, Plain, Rules};
use super::sequence_tree::{Items, Node, View, LEFT, RIGHT};
use std::{fmt, ops::Range};

/// Fewer than 2³² items `T`, which fold and change by the rules `R`.
#[doc(alias("Treap", "ImplicitTreap", "SplayTree", "Rope"))]
#[derive(Clone)]
pub struct Sequence<T, R: Rules<T> = Plain> {
    root: Node<T, R>,
    rules: R,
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

    /// A sequence that folds and changes ranges. `apply(change, fold, count)` is the fold of
    /// `count` items after `change` is made to each; `compose(first, second)` makes both in turn.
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
    pub fn get(&self, index: usize) -> T {
        self.check(index);
        self.view().get(index)
    }

    /// Replaces the item at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        self.check(index);
        self.root.edit(index, &self.rules, |items, index| items[index] = item);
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
        self.root.edit(index, &self.rules, |items, index| items.insert(index, item));
    }

    /// Removes and returns the item at `index`.
    #[doc(alias = "erase")]
    #[track_caller]
    pub fn remove(&mut self, index: usize) -> T {
        self.check(index);
        self.root.edit(index, &self.rules, Vec::remove)
    }

    /// Removes and returns the items from `index` on.
    #[doc(alias = "split")]
    #[track_caller]
    pub fn split_off(&mut self, index: usize) -> Self {
        self.check_gap(index);
        let [before, after] = self.root.take(&self.rules).split(index, &self.rules);
        self.root = before;
        Self { root: after, rules: self.rules.clone() }
    }

    /// Adds the items of `other`, which has the same rules, at the end.
    #[doc(alias("merge", "concat"))]
    pub fn append(&mut self, other: Self) {
        self.root = Node::concat([self.root.take(&self.rules), other.root], &self.rules);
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
    #[doc(alias("update", "apply_range"))]
    #[track_caller]
    pub fn apply(&mut self, range: impl IndexRange, change: R::Change) {
        let range = range.within(self.len());
        self.root.apply(range, &change, &self.rules);
    }

    /// The items in `range` combined from left to right, or the identity if there are none.
    #[doc(alias("query", "prod", "all_prod", "sum"))]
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
    pub fn iter(&self) -> Items<'_, T, R> {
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
        View::new(&self.root, &self.rules)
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

impl<T: Clone, R: Rules<T>> Extend<T> for Sequence<T, R> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        self.append(Self::with_rules(items, self.rules.clone()));
    }
}

impl<T: Clone + fmt::Debug, R: Rules<T>> fmt::Debug for Sequence<T, R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

mod laws {
    use super::super::laws::{agree, check_changes, first_few, sealed::Sealed, CheckChanges};
    use super::{fmt::Debug, Rules, Sequence};

    impl<T, R: Rules<T>> Sealed for Sequence<T, R> {}

    impl<T: Clone + Debug, R: Rules<T>> CheckChanges<T, R::Change> for Sequence<T, R>
    where
        R::Fold: Debug + PartialEq + 'static,
        R::Change: Debug + 'static,
    {
        fn check_laws(&self, items: impl AsRef<[T]>, changes: impl AsRef<[R::Change]>) {
            if !cfg!(debug_assertions) {
                return;
            }
            let (items, changes) = (first_few(items.as_ref()), first_few(changes.as_ref()));
            let rules = &self.rules;
            let folds = Vec::from_iter(items.iter().map(|item| rules.single(item)));
            check_changes(
                (&folds, changes),
                &rules.identity(),
                &|left, right| rules.combine(left, right),
                &rules.no_change(),
                &|change, fold, count| rules.apply(change, fold, count),
                &|first, second| rules.compose(first, second),
            );
            for (item, fold) in items.iter().zip(folds) {
                for change in changes {
                    let mut changed = item.clone();
                    rules.apply_to_item(change.clone(), &mut changed);
                    let by_item = rules.single(&changed);
                    let by_fold = rules.apply(change.clone(), fold.clone(), 1);
                    assert!(
                        agree(&by_item, &by_fold),
                        "`apply_to_item` must match `apply`, but {change:?} takes {item:?} to \
                         {changed:?}, which folds to {by_item:?}, while apply({change:?}, \
                         {fold:?}, 1) is {by_fold:?}"
                    );
                }
            }
        }
    }
}
