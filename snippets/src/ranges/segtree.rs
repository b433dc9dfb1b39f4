//! A segment tree: set one item, fold a range, search for where a fold stops being acceptable.
//!
//! `combine(left, right)` must be associative, and need not be commutative. `check_laws`, from
//! `laws`, tries it.
//!
//! - Also called: point update range query, monoid tree
//! - Cost: O(n) to build, O(log n) an operation, in the memory of 2n items
//! - Verified by: lc-point-set-range-composite
//!
//! ```
//! use snippets::segtree::Segtree;
//!
//! let mut tree = Segtree::new(vec![3, 1, 4, 1, 5], 0, u32::max);
//! tree.set(1, 2);
//! assert_eq!((tree.get(1), tree.fold(..2), tree.fold(..)), (2, 3, 5));
//! assert_eq!(tree.max_right(0, |max| max < 5), 4);
//! assert_eq!(tree.min_left(4, |max| max < 4), 3);
//! ```

use super::index_range::IndexRange;
use std::fmt;

/// A sequence of items under an associative operation. As a field, its type is `Segtree<T>`.
#[doc(alias("SegTree", "SegmentTree", "Tree"))]
#[derive(Clone)]
pub struct Segtree<T, F = fn(T, T) -> T> {
    /// The items are the second half, and node `i` combines `2i` and `2i + 1`. So 2^h items
    /// from a multiple `at` of 2^h fold to node `at >> h`. The other nodes, 0 among them, would
    /// join folds that are not neighbours, and stay the identity.
    nodes: Vec<T>,
    len: usize,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> Segtree<T, F> {
    /// A tree of `items`. Combining with `identity`, on either side, changes nothing.
    pub fn new(items: Vec<T>, identity: T, combine: F) -> Self {
        let (len, mut nodes) = (items.len(), items);
        nodes.splice(..0, std::iter::repeat(identity).take(len.max(1)));
        let mut level = len..2 * len;
        while level.len() > 1 {
            level = level.start.div_ceil(2)..level.end / 2;
            for node in level.clone() {
                nodes[node] = combine(nodes[2 * node].clone(), nodes[2 * node + 1].clone());
            }
        }
        Self { nodes, len, combine }
    }

    /// A tree of `len` items, each the identity.
    #[doc(alias = "with_size")]
    pub fn with_len(len: usize, identity: T, combine: F) -> Self {
        Self { nodes: vec![identity; (2 * len).max(1)], len, combine }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at `index`. O(1).
    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.node(self.leaf(index))
    }

    /// Replaces the item at `index`.
    #[doc(alias = "update")]
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        let (mut node, mut fold) = (self.leaf(index), item);
        // The highest node that is kept has neither the place before the items nor the one after.
        let height = (node ^ (self.len - 1)).min(node ^ (2 * self.len)).ilog2();
        for _ in 0..height {
            let sibling = self.node(node ^ 1);
            self.nodes[node] = fold.clone();
            let (left, right) = if node % 2 == 0 { (fold, sibling) } else { (sibling, fold) };
            (node, fold) = (node / 2, (self.combine)(left, right));
        }
        self.nodes[node] = fold;
    }

    /// The items in `range` combined from left to right, or the identity if there are none.
    #[doc(alias("query", "prod", "all_prod", "sum"))]
    #[track_caller]
    pub fn fold(&self, range: impl IndexRange) -> T {
        let (mut start, mut end) = self.leaves(range);
        let (mut left, mut right) = (self.node(0), self.node(0));
        while start < end {
            if start % 2 == 1 {
                left = (self.combine)(left, self.node(start));
            }
            if end % 2 == 1 {
                right = (self.combine)(self.node(end - 1), right);
            }
            (start, end) = (start.div_ceil(2), end / 2);
        }
        (self.combine)(left, right)
    }

    /// The greatest `end` for which `holds(fold(start..end))`. It must hold for the empty range,
    /// and for none longer than one where it fails.
    #[track_caller]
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
    #[track_caller]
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

    #[track_caller]
    fn leaf(&self, index: usize) -> usize {
        assert!(index < self.len, "index {index} is not in 0..{}", self.len);
        self.len + index
    }

    #[track_caller]
    fn leaves(&self, range: impl IndexRange) -> (usize, usize) {
        let range = range.within(self.len);
        (self.len + range.start, self.len + range.end)
    }
}

/// Lists the items.
impl<T: fmt::Debug, F> fmt::Debug for Segtree<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(&self.nodes[self.len..2 * self.len]).finish()
    }
}

/// The height of the tallest node that has an edge at `at` and at most `room` leaves.
fn tallest(at: usize, room: usize) -> u32 {
    at.trailing_zeros().min(room.ilog2())
}

mod laws {
    use super::{super::laws::inside::Folding, Segtree};

    impl<T: Clone, F: Fn(T, T) -> T> Folding<T> for Segtree<T, F> {
        fn identity(&self) -> Option<T> {
            Some(self.node(0))
        }

        fn combine(&self) -> &dyn Fn(T, T) -> T {
            &self.combine
        }

        fn item(&self, index: usize) -> Option<T> {
            (index < self.len()).then(|| self.get(index))
        }
    }
}
