//! A queue that folds its contents, oldest first, under any associative operation.
//!
//! `combine(older, newer)` need not be commutative or have an inverse, so this gives the gcd, the
//! maximum or the composition of a sliding window.
//!
//! - Also called: SWAG, sliding window aggregation, two-stack queue, monoid queue
//! - Cost: amortised O(1) an operation
//! - Verified by: lc-queue-operate-all-composite
//!
//! ```
//! use snippets::fold_queue::FoldQueue;
//!
//! let mut window = FoldQueue::new(0, |a, b| a | b);
//! window.extend([1, 4, 6]);
//! assert_eq!((window.fold(), window.pop(), window.fold()), (7, Some(1), 6));
//! ```

use std::fmt;

/// Items that leave in the order that they came. As a field, its type is `FoldQueue<T>`.
#[doc(alias = "Swag")]
#[derive(Clone)]
pub struct FoldQueue<T, F = fn(T, T) -> T> {
    /// A stack with the oldest on top. Each item has the fold from it down to the bottom.
    older: Vec<(T, T)>,
    /// A stack with the newest on top, which is turned over when `older` runs out.
    newer: Vec<T>,
    newer_fold: T,
    identity: T,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> FoldQueue<T, F> {
    /// An empty queue. Combining with `identity`, on either side, changes nothing.
    pub fn new(identity: T, combine: F) -> Self {
        Self {
            older: Vec::new(),
            newer: Vec::new(),
            newer_fold: identity.clone(),
            identity,
            combine,
        }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.older.len() + self.newer.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The oldest item.
    pub fn front(&self) -> Option<&T> {
        self.older.last().map(|(item, _)| item).or(self.newer.first())
    }

    /// Adds `item` as the newest.
    #[doc(alias = "push_back")]
    pub fn push(&mut self, item: T) {
        self.newer_fold = (self.combine)(self.newer_fold.clone(), item.clone());
        self.newer.push(item);
    }

    /// Removes and returns the oldest item.
    #[doc(alias = "pop_front")]
    pub fn pop(&mut self) -> Option<T> {
        if self.older.is_empty() {
            let mut fold = self.identity.clone();
            self.older.extend(self.newer.drain(..).rev().map(|item| {
                fold = (self.combine)(item.clone(), fold.clone());
                (item, fold.clone())
            }));
            self.newer_fold = self.identity.clone();
        }
        self.older.pop().map(|(item, _)| item)
    }

    /// The items combined from oldest to newest, or the identity if there are none.
    #[doc(alias("prod", "all_prod"))]
    pub fn fold(&self) -> T {
        let older_fold = self.older.last().map_or(&self.identity, |(_, fold)| fold);
        (self.combine)(older_fold.clone(), self.newer_fold.clone())
    }
}

impl<T: Clone, F: Fn(T, T) -> T> Extend<T> for FoldQueue<T, F> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

/// Lists the items, oldest first.
impl<T: fmt::Debug, F> fmt::Debug for FoldQueue<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let older = self.older.iter().rev().map(|(item, _)| item);
        f.debug_list().entries(older).entries(&self.newer).finish()
    }
}
