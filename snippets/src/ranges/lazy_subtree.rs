//! Reading a tree whose changes wait in its nodes, with no push and so no `&mut`.
//!
//! `HugeRangeTree` and `PersistentRangeTree` keep their nodes differently, and read them alike.

use super::operations::{Changes, Operations};
use std::ops::Range;

pub(super) const LEFT: usize = 0;
pub(super) const RIGHT: usize = 1;

/// What lies below a node `S`.
pub(super) enum Below<T, C, S> {
    /// Copies of one item.
    Run(T),
    /// Two children, and the change that the node has had and they have not.
    Fork(C, [S; 2]),
}

/// A reference to a node.
pub(super) trait Subtree<T: Clone, C: Clone>: Copy {
    fn len(self) -> usize;
    fn whole_fold(self) -> T;
    fn below(self) -> Below<T, C, Self>;

    fn fold(
        self,
        range: Range<usize>,
        operations: &impl Operations<T, Fold = T, Waiting = C>,
    ) -> T {
        let count = range.len();
        if count == 0 {
            return operations.identity();
        } else if count == self.len() {
            return self.whole_fold();
        }
        match self.below() {
            Below::Run(item) => repeated(&item, count, operations),
            Below::Fork(change, [left, right]) => {
                let fold = match parts(range, left.len()) {
                    [near, far] if far.is_empty() => left.fold(near, operations),
                    [near, far] if near.is_empty() => right.fold(far, operations),
                    [near, far] => {
                        operations.combine(left.fold(near, operations), right.fold(far, operations))
                    }
                };
                operations.apply(change, fold, count)
            }
        }
    }

    /// How many items can be folded while `holds`, going away from `side`, after `skipped` there.
    #[track_caller]
    fn reach(
        self,
        side: usize,
        skipped: usize,
        operations: &impl Operations<T, Fold = T, Waiting = C>,
        mut holds: impl FnMut(T) -> bool,
    ) -> usize {
        let mut fold = operations.identity();
        assert!(holds(fold.clone()), "the condition must hold for an empty range");
        self.gather(side, skipped, operations.no_change(), operations, &mut |next| {
            let (left, right) =
                if side == LEFT { (fold.clone(), next) } else { (next, fold.clone()) };
            let longer = operations.combine(left, right);
            let is_taken = holds(longer.clone());
            if is_taken {
                fold = longer;
            }
            is_taken
        })
    }

    /// Offers `take` the folds past the `skipped` items, after the `change` that waits above. One
    /// that is refused is offered again in parts. Returns how many items were taken.
    fn gather(
        self,
        side: usize,
        skipped: usize,
        change: C,
        operations: &impl Operations<T, Fold = T, Waiting = C>,
        take: &mut impl FnMut(T) -> bool,
    ) -> usize {
        let count = self.len().saturating_sub(skipped);
        if count == 0
            || skipped == 0 && take(operations.apply(change.clone(), self.whole_fold(), count))
        {
            return count;
        }
        match self.below() {
            Below::Run(item) => {
                let powers = powers(operations.apply(change, item, 1), count, operations);
                let mut taken = 0;
                for (height, fold) in powers.into_iter().enumerate().rev() {
                    if 1 << height <= count - taken && take(fold) {
                        taken += 1 << height;
                    }
                }
                taken
            }
            Below::Fork(earlier, children) => {
                let (near, far) = (children[side], children[1 - side]);
                let change = operations.compose(Changes { earlier, later: change });
                let taken = near.gather(side, skipped, change.clone(), operations, take);
                if skipped + taken < near.len() {
                    return taken;
                }
                taken + far.gather(side, skipped + taken - near.len(), change, operations, take)
            }
        }
    }
}

/// The parts of `range` before and after `middle`, the second counted from there.
#[inline]
pub(super) fn parts(Range { start, end }: Range<usize>, middle: usize) -> [Range<usize>; 2] {
    [start.min(middle)..end.min(middle), start.saturating_sub(middle)..end.saturating_sub(middle)]
}

/// The fold of `count` copies of `item`, by doubling.
pub(super) fn repeated<T: Clone>(
    item: &T,
    count: usize,
    operations: &impl Operations<T, Fold = T>,
) -> T {
    let Some(top) = count.checked_ilog2() else { return operations.identity() };
    (0..top).rev().fold(item.clone(), |half, bit| {
        let even = operations.combine(half.clone(), half);
        if count >> bit & 1 == 1 {
            operations.combine(even, item.clone())
        } else {
            even
        }
    })
}

/// The folds of 1, 2, 4… copies of `item`, up to `count`.
fn powers<T: Clone>(item: T, count: usize, operations: &impl Operations<T, Fold = T>) -> Vec<T> {
    let mut powers = vec![item];
    for height in 0..count.ilog2() as usize {
        powers.push(operations.combine(powers[height].clone(), powers[height].clone()));
    }
    powers
}
