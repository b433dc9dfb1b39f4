//! A disjoint sparse table: any associative fold of any range of a sequence that never changes.
//!
//! `combine(left, right)` need not be commutative, and may mind overlap: sums, products and
//! compositions work as gcds do. For minima, `range_min` is smaller and quicker to build.
//!
//! - Also called: static range query, range gcd, static range product
//! - Cost: one `combine` a query; time and memory for n log n items to build
//! - Verified by: tests only
//!
//! ```
//! use snippets::sparse_table::SparseTable;
//!
//! let products = SparseTable::new(vec![3, 1, 4, 1, 5], 1, |a, b| a * b % 7);
//! assert_eq!((products.fold(0..3), products.fold(2..), products.fold(1..1)), (5, 6, 1));
//! ```

use super::index_range::IndexRange;
use std::fmt;

/// A fixed sequence under an associative operation. As a field, its type is `SparseTable<T>`.
#[doc(alias = "DisjointSparseTable")]
#[derive(Clone)]
pub struct SparseTable<T, F = fn(T, T) -> T> {
    /// Level `h` cuts the items into pairs of blocks of 2^h, and folds from each item to the
    /// border inside its pair. So level 0 is the items.
    levels: Vec<Vec<T>>,
    identity: T,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> SparseTable<T, F> {
    /// A table of `items`. An empty range folds to `identity`, which has no other use.
    pub fn new(items: Vec<T>, identity: T, combine: F) -> Self {
        let (len, mut levels) = (items.len(), vec![items]);
        while 1 << levels.len() < len {
            let (block, mut folds) = (1 << levels.len(), levels[0].clone());
            for border in (block..len).step_by(2 * block) {
                for i in (border - block..border - 1).rev() {
                    folds[i] = combine(folds[i].clone(), folds[i + 1].clone());
                }
                for i in border + 1..len.min(border + block) {
                    folds[i] = combine(folds[i - 1].clone(), folds[i].clone());
                }
            }
            levels.push(folds);
        }
        Self { levels, identity, combine }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.levels[0].len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The items in `range` combined from left to right, or the identity if there are none.
    #[doc(alias("query", "prod"))]
    #[track_caller]
    pub fn fold(&self, range: impl IndexRange) -> T {
        let range = range.within(self.len());
        if range.is_empty() {
            return self.identity.clone();
        }
        // The highest bit in which the ends differ gives the level with one border between them.
        let (first, last) = (range.start, range.end - 1);
        let Some(level) = (first ^ last).checked_ilog2() else {
            return self.levels[0][first].clone();
        };
        let folds = &self.levels[level as usize];
        (self.combine)(folds[first].clone(), folds[last].clone())
    }
}

/// Lists the items.
impl<T: fmt::Debug, F> fmt::Debug for SparseTable<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.levels[0].fmt(f)
    }
}

mod laws {
    use super::{super::laws::inside::Folding, SparseTable};

    impl<T: Clone, F: Fn(T, T) -> T> Folding<T> for SparseTable<T, F> {
        fn identity(&self) -> Option<T> {
            None
        }

        fn combine(&self) -> &dyn Fn(T, T) -> T {
            &self.combine
        }

        fn item(&self, index: usize) -> Option<T> {
            (index < self.len()).then(|| self.fold(index..=index))
        }
    }
}
