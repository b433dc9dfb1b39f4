//! A ready-made lazy segment tree: add, assign or affine, with sum, minimum or maximum.
//!
//! Choose `AddSum`, `AddMin`, `AddMax`, `AssignSum`, `AssignMin`, `AssignMax` or `AffineSum` from
//! `range_operations`. Items are integers or floats, or for sums `ModInt`. To assign and add in one
//! tree, take `AffineSum` or `segtree_beats`; for other operations, `lazy_segtree`.
//!
//! - Also called: range add range sum, range assign range minimum, starry sky tree
//! - Cost: O(n) to build, O(log n) an operation
//! - Verified by: tests only
//!
//! ```
//! use snippets::range_operations::{AddSum, AssignMin};
//! use snippets::range_tree::RangeTree;
//!
//! let mut sums = RangeTree::new(vec![3i64, 1, 4, 1], AddSum);
//! sums.apply(1..3, 10);
//! assert_eq!((sums.get(1), sums.fold(..3)), (11, 28));
//!
//! let mut minima: RangeTree<f64, AssignMin> = RangeTree::new(vec![0.0; 9], AssignMin);
//! minima.apply(..5, 2.5);
//! assert_eq!((minima.fold(1..=4), minima.max_right(0, |min| min > 1.0)), (2.5, 5));
//! ```

// They come with the tree, in a pasted block too.
pub use super::range_operations::{AddMax, AddMin, AddSum, AffineSum};
pub use super::range_operations::{AssignMax, AssignMin, AssignSum};

use super::{index_range::IndexRange, lazy_segtree::LazySegtree, range_operations::Operations};
use std::fmt;

/// A sequence of items `T` under the operations `O`, as in `RangeTree<i64, AddSum>`.
#[derive(Clone)]
pub struct RangeTree<T, O: Operations<T>> {
    tree: LazySegtree<T, O::Waiting, O>,
}

impl<T: Clone, O: Operations<T, Fold = T>> RangeTree<T, O> {
    /// A tree of `items`, such as `vec![0i64; n]`.
    pub fn new(items: Vec<T>, operations: O) -> Self {
        Self { tree: LazySegtree::under(items, operations) }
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
    pub fn get(&self, index: usize) -> T {
        self.tree.get(index)
    }

    /// Replaces the item at `index`.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: T) {
        self.tree.set(index, item);
    }

    /// Makes `change` to every item in `range`: the number to add or assign, or an affine `(a, b)`.
    #[doc(alias("update", "apply_range", "add", "assign"))]
    #[track_caller]
    pub fn apply(&mut self, range: impl IndexRange, change: O::Change) {
        self.tree.apply(range, change.into());
    }

    /// The sum, minimum or other fold of the items in `range`, or the identity if there are none.
    #[doc(alias("query", "prod", "all_prod", "sum", "min", "max"))]
    #[track_caller]
    pub fn fold(&self, range: impl IndexRange) -> T {
        self.tree.fold(range)
    }

    /// The greatest `end` for which `holds(fold(start..end))`. It must hold for the empty range,
    /// and for none longer than one where it fails.
    #[track_caller]
    pub fn max_right(&mut self, start: usize, holds: impl FnMut(T) -> bool) -> usize {
        self.tree.max_right(start, holds)
    }

    /// The least `start` for which `holds(fold(start..end))`: [`max_right`](Self::max_right)
    /// mirrored.
    #[track_caller]
    pub fn min_left(&mut self, end: usize, holds: impl FnMut(T) -> bool) -> usize {
        self.tree.min_left(end, holds)
    }
}

/// Lists the items.
impl<T: Clone + fmt::Debug, O: Operations<T, Fold = T>> fmt::Debug for RangeTree<T, O> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.tree.fmt(f)
    }
}

mod laws {
    use super::{super::laws::inside::Changing, Operations, RangeTree};

    impl<T: Clone, O: Operations<T, Fold = T>> Changing<T> for RangeTree<T, O> {
        type Operations = O;

        fn operations(&self) -> &O {
            self.tree.operations()
        }

        fn item(&self, index: usize) -> Option<T> {
            self.tree.item(index)
        }
    }
}
