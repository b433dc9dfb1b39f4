//! A lazy segment tree: change every item in a range, fold a range, search the folds.
//!
//! - `combine(left, right)` folds items. It must be associative, and need not be commutative.
//! - `apply(change, fold, count)` is the fold of `count` items after `change` is made to each.
//! - `compose(Changes { earlier, later })` is the change that makes both in turn.
//!
//! `no_change` is passed to `apply` and `compose` like any other change. For assignment, let a
//! change be an `Option`, and `no_change` be `None`. For the usual operations on numbers,
//! `range_tree` is ready-made. `check_laws`, from `laws`, tries your own on samples.
//!
//! - Also called: lazy propagation, range update range query
//! - Cost: O(n) to build, O(log n) an operation; memory for 2n to 4n items and n to 2n changes
//! - Verified by: lc-range-affine-range-sum
//! - Trick: prefetching saves 20% on lc-range-affine-range-sum
//!
//! ```
//! use snippets::lazy_segtree::{Changes, LazySegtree};
//!
//! let add_to_each = |amount: i64, sum, count| sum + amount * count as i64;
//! let add_both = |Changes { earlier, later }| earlier + later;
//! let mut tree = LazySegtree::new(vec![3i64, 1, 4, 1], 0, |a, b| a + b, 0, add_to_each, add_both);
//! tree.apply(1..3, 10);
//! assert_eq!((tree.get(1), tree.fold(..3)), (11, 28));
//! assert_eq!(tree.max_right(0, |sum| sum < 20), 2);
//! ```

use super::index_range::IndexRange;
pub use super::operations::Changes;
use super::operations::{Operations, OwnOperations};
use std::{fmt, hint::black_box, ops::Range};

/// About how many of a large tree's lowest levels do not fit in the processor's nearer caches.
const UNCACHED_LEVELS: u32 = 6;

/// A sequence of items `T` that takes changes `C`. As a field, its type is `LazySegtree<T, C>`.
#[doc(alias("LazySegTree", "LazySegmentTree"))]
#[derive(Clone)]
pub struct LazySegtree<T, C, O = OwnOperations<T, C>> {
    /// Node `i` folds `2i` and `2i + 1`. The leaves are the second half, padded with the identity,
    /// which node 0 holds too.
    values: Vec<T>,
    /// What a node has had and its children have not. Node 0 holds `no_change`.
    changes: Vec<C>,
    len: usize,
    operations: O,
}

impl<T: Clone, C: Clone, Combine, Apply, Compose>
    LazySegtree<T, C, OwnOperations<T, C, Combine, Apply, Compose>>
where
    Combine: Fn(T, T) -> T,
    Apply: Fn(C, T, usize) -> T,
    Compose: Fn(Changes<C>) -> C, // Write `|Changes { earlier, later }| ...`.
{
    /// A tree of `items`. Combining with `identity`, on either side, changes nothing.
    pub fn new(
        items: Vec<T>,
        identity: T,
        combine: Combine,
        no_change: C,
        apply: Apply,
        compose: Compose,
    ) -> Self {
        Self::under(items, OwnOperations::new(identity, combine, no_change, apply, compose))
    }

    /// A tree of `len` items, each the identity. That suits sums; for minima under addition, give
    /// [`new`](Self::new) the true starting values.
    #[doc(alias = "with_size")]
    pub fn with_len(
        len: usize,
        identity: T,
        combine: Combine,
        no_change: C,
        apply: Apply,
        compose: Compose,
    ) -> Self {
        Self::new(vec![identity.clone(); len], identity, combine, no_change, apply, compose)
    }
}

impl<T: Clone, C: Clone, O: Operations<T, Fold = T, Waiting = C>> LazySegtree<T, C, O> {
    pub(super) fn under(items: Vec<T>, operations: O) -> Self {
        let (len, width) = (items.len(), items.len().next_power_of_two());
        let mut values = vec![operations.identity(); 2 * width];
        values[width..].iter_mut().zip(items).for_each(|(leaf, item)| *leaf = item);
        let mut tree =
            Self { values, changes: vec![operations.no_change(); width], len, operations };
        (1..width).rev().for_each(|node| tree.pull(node));
        tree
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at `index`.
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        let leaf = self.leaf(index);
        self.lift(leaf, self.value(leaf), 1)
    }

    /// Replaces the item at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        let leaf = self.leaf(index);
        self.push_down_to(leaf);
        self.values[leaf] = item;
        (1..=leaf.ilog2()).for_each(|height| self.pull(leaf >> height));
    }

    /// Makes `change` to every item in `range`.
    #[doc(alias("update", "apply_range", "add"))]
    #[track_caller]
    pub fn apply(&mut self, range: impl IndexRange, change: C) {
        let Some((first, last)) = self.ends(range.within(self.len)) else { return };
        self.prefetch(first, last);
        let (start, end) = (first, last + 1);
        // The nodes that the range covers in part are those above an end, and not flush with it.
        let cuts = |edge: usize, height: u32| edge.trailing_zeros() < height;
        for height in (1..first.ilog2() + 1).rev() {
            if cuts(start, height) {
                self.push(first >> height, height);
            }
            if cuts(end, height) {
                self.push(last >> height, height);
            }
        }
        let mut at = start;
        while at < end {
            let height = tallest(at, end - at);
            self.give(at >> height, height, change.clone());
            at += 1 << height;
        }
        for height in 1..first.ilog2() + 1 {
            if cuts(start, height) {
                self.pull(first >> height);
            }
            if cuts(end, height) {
                self.pull(last >> height);
            }
        }
    }

    /// The items in `range` combined from left to right, or the identity if there are none.
    #[doc(alias("query", "prod", "all_prod", "sum"))]
    #[track_caller]
    pub fn fold(&self, range: impl IndexRange) -> T {
        let range = range.within(self.len);
        let count = range.len();
        let Some((mut first, mut last)) = self.ends(range) else { return self.value(0) };
        if first == last {
            return self.lift(first, self.value(first), 1);
        }
        let (mut left, mut left_count) = (self.value(first), 1);
        let (mut right, mut right_count) = (self.value(last), 1);
        // Nothing is pushed. Both ends climb until they are siblings, and take what waits on the
        // way.
        for height in 0..(first ^ last).ilog2() {
            if first % 2 == 0 {
                left = self.operations.combine(left, self.value(first + 1));
                left_count += 1 << height;
            }
            if last % 2 == 1 {
                right = self.operations.combine(self.value(last - 1), right);
                right_count += 1 << height;
            }
            (first, last) = (first / 2, last / 2);
            left = self.operations.apply(self.change(first), left, left_count);
            right = self.operations.apply(self.change(last), right, right_count);
        }
        self.lift(first, self.operations.combine(left, right), count)
    }

    /// The greatest `end` for which `holds(fold(start..end))`. It must hold for the empty range,
    /// and for none longer than one where it fails.
    #[track_caller]
    pub fn max_right(&mut self, start: usize, mut holds: impl FnMut(T) -> bool) -> usize {
        let mut fold = self.value(0);
        assert!(holds(fold.clone()), "the condition must hold for an empty range");
        let Some((first, last)) = self.ends((start..).within(self.len)) else { return start };
        self.push_down_to(first);
        let (mut low, mut high) = (first, last + 1);
        while low < high {
            let height = tallest(low, high - low);
            self.push(low >> height >> 1, height + 1);
            let longer = self.operations.combine(fold.clone(), self.value(low >> height));
            if holds(longer.clone()) {
                (low, fold) = (low + (1 << height), longer);
            } else {
                high = low + (1 << height) - 1;
            }
        }
        start + (low - first)
    }

    /// The least `start` for which `holds(fold(start..end))`: [`max_right`](Self::max_right)
    /// mirrored.
    #[track_caller]
    pub fn min_left(&mut self, end: usize, mut holds: impl FnMut(T) -> bool) -> usize {
        let mut fold = self.value(0);
        assert!(holds(fold.clone()), "the condition must hold for an empty range");
        let Some((first, last)) = self.ends((..end).within(self.len)) else { return 0 };
        self.push_down_to(last);
        let (mut low, mut high) = (first, last + 1);
        while low < high {
            let height = tallest(high, high - low);
            self.push((high - 1) >> height >> 1, height + 1);
            let longer = self.operations.combine(self.value((high - 1) >> height), fold.clone());
            if holds(longer.clone()) {
                (high, fold) = (high - (1 << height), longer);
            } else {
                low = high - (1 << height) + 1;
            }
        }
        high - first
    }

    fn value(&self, node: usize) -> T {
        self.values[node].clone()
    }

    fn change(&self, node: usize) -> C {
        self.changes[node].clone()
    }

    #[inline(always)]
    fn give(&mut self, node: usize, height: u32, change: C) {
        self.values[node] = self.operations.apply(change.clone(), self.value(node), 1 << height);
        if height > 0 {
            self.changes[node] =
                self.operations.compose(Changes { earlier: self.change(node), later: change });
        }
    }

    fn push(&mut self, node: usize, height: u32) {
        // Nothing waits above the padding, and `apply` may not be made for the identity.
        if node > 0 && (node + 1) << height <= self.changes.len() + self.len {
            let no_change = self.change(0);
            let change = std::mem::replace(&mut self.changes[node], no_change);
            self.give(2 * node, height - 1, change.clone());
            self.give(2 * node + 1, height - 1, change);
        }
    }

    fn pull(&mut self, node: usize) {
        self.values[node] = self.operations.combine(self.value(2 * node), self.value(2 * node + 1));
    }

    fn push_down_to(&mut self, leaf: usize) {
        (1..=leaf.ilog2()).rev().for_each(|height| self.push(leaf >> height, height));
    }

    /// Reads the lowest nodes above two leaves early, so that their cache misses overlap.
    fn prefetch(&self, first: usize, last: usize) {
        for node in (0..UNCACHED_LEVELS).flat_map(|height| [first >> height, last >> height]) {
            black_box((self.value(node), self.change(node / 2)));
        }
    }

    /// A fold of `count` items, after the changes that wait above `node`.
    fn lift(&self, node: usize, fold: T, count: usize) -> T {
        (1..=node.ilog2())
            .fold(fold, |fold, up| self.operations.apply(self.change(node >> up), fold, count))
    }

    #[track_caller]
    fn leaf(&self, index: usize) -> usize {
        assert!(index < self.len, "index {index} is not in 0..{}", self.len);
        self.values.len() / 2 + index
    }

    /// The first and last leaves of `range`, unless it is empty.
    fn ends(&self, range: Range<usize>) -> Option<(usize, usize)> {
        let width = self.values.len() / 2;
        let (first, last) = (width + range.start, width + range.end - 1);
        (first <= last).then_some((first, last))
    }
}

/// Lists the items.
impl<T, C: Clone, O> fmt::Debug for LazySegtree<T, C, O>
where
    T: Clone + fmt::Debug,
    O: Operations<T, Fold = T, Waiting = C>,
{
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries((0..self.len).map(|index| self.get(index))).finish()
    }
}

/// The height of the tallest node that has an edge at `at` and at most `room` leaves.
fn tallest(at: usize, room: usize) -> u32 {
    at.trailing_zeros().min(room.ilog2())
}

mod laws {
    use super::{super::laws::inside::Changing, LazySegtree, Operations};

    impl<T: Clone, O: Operations<T, Fold = T>> Changing<T> for LazySegtree<T, O::Waiting, O> {
        type Operations = O;

        fn operations(&self) -> &O {
            &self.operations
        }

        fn item(&self, index: usize) -> Option<T> {
            (index < self.len()).then(|| self.get(index))
        }
    }
}
