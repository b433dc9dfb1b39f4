//! Segment tree beats: chmin, chmax, add or assign on a range, and its sum, minimum or maximum.
//!
//! An item may be any `i64`, and an addition that takes one past that panics. A sum need fit only
//! if it is asked for; a checked build panics where it does not. For other changes, see
//! `beats_tree`.
//!
//! - Also called: Ji driver segment tree, range chmin chmax add range sum, range clamp
//! - Cost: O(n) to build, amortised O(log² n) an operation; 12 bytes an item
//! - Verified by: lc-range-chmin-chmax-add-range-sum
//! - Trick: longer blocks, in loops that vectorise, save 20% on lc-range-chmin-chmax-add-range-sum
//!
//! ```
//! use snippets::segtree_beats::SegtreeBeats;
//!
//! let mut tree = SegtreeBeats::new(vec![3, 1, 4, 1, 5]);
//! tree.chmin(.., 3);
//! tree.chmax(..2, 2);
//! tree.add(2.., 10);
//! assert_eq!((tree.sum(..), tree.min(1..), tree.max(..2), tree.get(3)), (42, 2, 3, 11));
//! ```

use super::beats_tree::{BeatsNode, BeatsTree};
use super::index_range::IndexRange;
use std::{fmt, num::Wrapping};

/// Wide enough for any sum in a checked build. Elsewhere sums wrap, and those that fit are right.
#[cfg(debug_assertions)]
type Sum = i128;
#[cfg(not(debug_assertions))]
type Sum = i64;

/// Fewer than 2³² integers.
#[doc(alias("SegmentTreeBeats", "Beats"))]
#[derive(Clone)]
pub struct SegtreeBeats {
    tree: BeatsTree<Node>,
}

/// Beside `added`, a chmin waits here if a child's maximum is above the node's; a chmax likewise.
#[derive(Clone)]
struct Node {
    sum: Wrapping<Sum>,
    min: i64,
    max: i64,
    /// The least item above `min` and the greatest below `max`. If all are equal, `MAX` and `MIN`.
    second_min: i64,
    second_max: i64,
    /// It wraps: with clamps between them, additions may come to any total.
    added: i64,
    min_count: u32,
    max_count: u32,
}

impl SegtreeBeats {
    /// A tree of `items`.
    pub fn new(items: Vec<i64>) -> Self {
        Self { tree: BeatsTree::new(items) }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.tree.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.tree.is_empty()
    }

    /// The item at `index`.
    #[track_caller]
    pub fn get(&mut self, index: usize) -> i64 {
        self.check(index);
        self.sum(index..=index)
    }

    /// Replaces the item at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: i64) {
        self.check(index);
        self.assign(index..=index, item);
    }

    /// Lowers each item in `range` that is above `limit` to it.
    #[doc(alias("range_chmin", "update_min"))]
    #[track_caller]
    pub fn chmin(&mut self, range: impl IndexRange, limit: i64) {
        self.tree.apply(range, |node, _| {
            let is_simple = node.second_max < limit || node.min == node.max;
            if is_simple {
                node.lower_max(limit);
            }
            is_simple
        });
    }

    /// Raises each item in `range` that is below `limit` to it.
    #[doc(alias("range_chmax", "update_max"))]
    #[track_caller]
    pub fn chmax(&mut self, range: impl IndexRange, limit: i64) {
        self.tree.apply(range, |node, _| {
            let is_simple = node.second_min > limit || node.min == node.max;
            if is_simple {
                node.raise_min(limit);
            }
            is_simple
        });
    }

    /// Adds `amount` to each item in `range`.
    #[doc(alias("range_add", "apply"))]
    #[track_caller]
    pub fn add(&mut self, range: impl IndexRange, amount: i64) {
        let mut fits = true;
        self.tree.apply(range, |node, count| {
            fits &= node.min.checked_add(amount).and(node.max.checked_add(amount)).is_some();
            node.add(amount, count);
            true
        });
        assert!(fits, "adding {amount} takes an item past the limits of i64");
    }

    /// Replaces each item in `range` by `item`.
    #[doc(alias = "fill")]
    #[track_caller]
    pub fn assign(&mut self, range: impl IndexRange, item: i64) {
        let range = range.within(self.len());
        self.chmin(&range, item);
        self.chmax(range, item);
    }

    /// The sum of the items in `range`.
    #[doc(alias("query", "prod", "fold"))]
    #[track_caller]
    pub fn sum(&mut self, range: impl IndexRange) -> i64 {
        let mut sum = Wrapping(0);
        self.tree.apply(range, |node, _| {
            sum += node.sum;
            true
        });
        let narrow = sum.0 as i64;
        assert!(wide(narrow) == sum, "the sum {sum} overflows i64");
        narrow
    }

    /// The least item in `range`, or `i64::MAX` if it is empty.
    #[track_caller]
    pub fn min(&mut self, range: impl IndexRange) -> i64 {
        self.tree.fold(range).map_or(i64::MAX, |node| node.min)
    }

    /// The greatest item in `range`, or `i64::MIN` if it is empty.
    #[track_caller]
    pub fn max(&mut self, range: impl IndexRange) -> i64 {
        self.tree.fold(range).map_or(i64::MIN, |node| node.max)
    }

    #[track_caller]
    fn check(&self, index: usize) {
        assert!(index < self.len(), "index {index} is not in 0..{}", self.len());
    }
}

impl Node {
    #[inline]
    fn add(&mut self, amount: i64, count: usize) {
        if self.min < self.max {
            self.second_min = self.second_min.wrapping_add(amount);
            self.second_max = self.second_max.wrapping_add(amount);
        }
        let max = self.max.wrapping_add(amount);
        self.sum += (wide(max) - wide(self.max)) * wide(count as i64);
        (self.min, self.max) = (self.min.wrapping_add(amount), max);
        self.added = self.added.wrapping_add(amount);
    }

    /// A chmin that touches only the greatest items.
    #[inline]
    fn lower_max(&mut self, limit: i64) {
        if limit >= self.max {
            return;
        } else if self.min == self.max {
            self.min = limit;
        } else if self.second_min == self.max {
            self.second_min = limit;
        }
        self.sum += (wide(limit) - wide(self.max)) * wide(self.max_count.into());
        self.max = limit;
    }

    /// A chmax that touches only the least items.
    #[inline]
    fn raise_min(&mut self, limit: i64) {
        if limit <= self.min {
            return;
        } else if self.max == self.min {
            self.max = limit;
        } else if self.second_max == self.min {
            self.second_max = limit;
        }
        self.sum += (wide(limit) - wide(self.min)) * wide(self.min_count.into());
        self.min = limit;
    }
}

impl BeatsNode for Node {
    type Item = i64;

    const BLOCK: usize = 32;

    #[inline]
    fn single(item: i64) -> Self {
        Self {
            sum: wide(item),
            min: item,
            max: item,
            second_min: i64::MAX,
            second_max: i64::MIN,
            added: 0,
            min_count: 1,
            max_count: 1,
        }
    }

    #[inline]
    fn into_item(self) -> i64 {
        self.max
    }

    #[inline]
    fn combine(left: &Self, right: &Self) -> Self {
        let (min, max) = (left.min.min(right.min), left.max.max(right.max));
        let above_min =
            |it: &Self| if it.min == min { (it.second_min, it.min_count) } else { (it.min, 0) };
        let below_max =
            |it: &Self| if it.max == max { (it.second_max, it.max_count) } else { (it.max, 0) };
        let (lows, highs) = ([left, right].map(above_min), [left, right].map(below_max));
        Self {
            sum: left.sum + right.sum,
            min,
            max,
            second_min: lows[0].0.min(lows[1].0),
            second_max: highs[0].0.max(highs[1].0),
            added: 0,
            min_count: lows[0].1 + lows[1].1,
            max_count: highs[0].1 + highs[1].1,
        }
    }

    #[inline]
    fn push(&self, child: &mut Self, count: usize) {
        // Clamping comes first, since an item that has been clamped may not have had room to move.
        child.lower_max(self.max.wrapping_sub(self.added));
        child.raise_min(self.min.wrapping_sub(self.added));
        if self.added != 0 {
            child.add(self.added, count);
        }
    }

    #[inline]
    fn pushed(&self, item: i64) -> i64 {
        let [low, high] = [self.min, self.max].map(|limit| limit.wrapping_sub(self.added));
        item.min(high).max(low).wrapping_add(self.added)
    }

    /// Two plain passes, which vectorise where a chain of `combine`s would not.
    #[inline(always)]
    fn of_items(items: &[i64]) -> Self {
        let mut node = Self { sum: wide(0), min_count: 0, max_count: 0, ..Self::single(items[0]) };
        for &item in items {
            node.sum += wide(item);
            (node.min, node.max) = (node.min.min(item), node.max.max(item));
        }
        for &item in items {
            let (is_min, is_max) = (item == node.min, item == node.max);
            node.min_count += u32::from(is_min);
            node.max_count += u32::from(is_max);
            node.second_min = node.second_min.min(if is_min { i64::MAX } else { item });
            node.second_max = node.second_max.max(if is_max { i64::MIN } else { item });
        }
        node
    }
}

#[inline]
fn wide(number: i64) -> Wrapping<Sum> {
    Wrapping(number as Sum)
}

/// Lists the items.
impl fmt::Debug for SegtreeBeats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut copy = self.clone();
        f.debug_list().entries((0..self.len()).map(|index| copy.get(index))).finish()
    }
}
