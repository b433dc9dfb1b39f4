//! A segment tree: set one item, fold a range, search for where a fold stops being acceptable.
//!
//! `combine(left, right)` must be associative, and need not be commutative. It may be called on
//! folds that are not neighbours, whose result is never used.
//!
//! - Cost: O(n) to build, O(log n) an operation, in the memory of 2n items
//! - Verified by: lc-point-set-range-composite
//!
//! ```
//! use snippets::segtree::Segtree;
//!
//! let mut tree = Segtree::new(vec![3, 1, 4, 1, 5], 0, u32::max);
//! tree.set(1, 2);
//! assert_eq!((tree.get(1), tree.fold(0..2)), (2, 3));
//! assert_eq!(tree.max_right(0, |max| max < 5), 4);
//! assert_eq!(tree.min_left(4, |max| max < 4), 3);
//! ```

use std::ops::Range;

/// A sequence of items under an associative operation.
#[derive(Clone)]
pub struct Segtree<T, F> {
    /// The items are the second half, and node `i` combines `2i` and `2i + 1`. So 2^h items
    /// from a multiple `at` of 2^h fold to node `at >> h`. Node 0 is the identity.
    nodes: Vec<T>,
    len: usize,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> Segtree<T, F> {
    /// A tree of `items`. Combining with `identity`, on either side, changes nothing.
    pub fn new(items: Vec<T>, identity: T, combine: F) -> Self {
        let (len, mut nodes) = (items.len(), items);
        nodes.splice(..0, std::iter::repeat(identity).take(len.max(1)));
        let mut tree = Self { nodes, len, combine };
        (1..len).rev().for_each(|node| tree.pull(node));
        tree
    }

    /// The item at `index`. O(1).
    pub fn get(&self, index: usize) -> T {
        self.node(self.leaf(index))
    }

    /// Replaces the item at `index`.
    pub fn set(&mut self, index: usize, item: T) {
        let mut node = self.leaf(index);
        self.nodes[node] = item;
        while node > 1 {
            node /= 2;
            self.pull(node);
        }
    }

    /// The items in `range` combined from left to right, or the identity if there are none.
    pub fn fold(&self, range: Range<usize>) -> T {
        let (mut at, end) = self.leaves(range);
        let mut fold = self.node(0);
        while at < end {
            let height = tallest(at, end - at);
            fold = (self.combine)(fold, self.node(at >> height));
            at += 1 << height;
        }
        fold
    }

    /// The greatest `end` for which `holds(fold(start..end))`. It must hold for the empty range,
    /// and for none longer than one where it fails.
    pub fn max_right(&self, start: usize, mut holds: impl FnMut(T) -> bool) -> usize {
        let (mut low, mut high) = self.leaves(start..self.len);
        let mut fold = self.node(0);
        assert!(holds(fold.clone()), "the condition must hold for an empty range");
        while low < high {
            let height = tallest(low, high - low);
            let longer = (self.combine)(fold.clone(), self.node(low >> height));
            if holds(longer.clone()) {
                (low, fold) = (low + (1 << height), longer);
            } else {
                high = low + (1 << height) - 1;
            }
        }
        low - self.len
    }

    /// The least `start` for which `holds(fold(start..end))`: [`max_right`](Self::max_right)
    /// mirrored.
    pub fn min_left(&self, end: usize, mut holds: impl FnMut(T) -> bool) -> usize {
        let (mut low, mut high) = self.leaves(0..end);
        let mut fold = self.node(0);
        assert!(holds(fold.clone()), "the condition must hold for an empty range");
        while low < high {
            let height = tallest(high, high - low);
            let longer = (self.combine)(self.node((high - 1) >> height), fold.clone());
            if holds(longer.clone()) {
                (high, fold) = (high - (1 << height), longer);
            } else {
                low = high - (1 << height) + 1;
            }
        }
        high - self.len
    }

    fn node(&self, node: usize) -> T {
        self.nodes[node].clone()
    }

    fn pull(&mut self, node: usize) {
        self.nodes[node] = (self.combine)(self.node(2 * node), self.node(2 * node + 1));
    }

    fn leaf(&self, index: usize) -> usize {
        assert!(index < self.len, "index {index} is not in 0..{}", self.len);
        self.len + index
    }

    fn leaves(&self, range: Range<usize>) -> (usize, usize) {
        let len = self.len;
        assert!(range.start <= range.end && range.end <= len, "{range:?} is not in 0..{len}");
        (len + range.start, len + range.end)
    }
}

/// The height of the tallest node that has an edge at `at` and at most `room` leaves.
fn tallest(at: usize, room: usize) -> u32 {
    at.trailing_zeros().min(room.ilog2())
}
