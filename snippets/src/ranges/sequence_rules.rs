//! How the items of a `Sequence` fold and change, as a trait.
//!
//! Closures are enough, unless a sequence is to be a field, or its folds are of another type than
//! its items.
//!
//! - Cost: O(1)
//! - Verified by: lc-dynamic-sequence-range-affine-range-sum
//!
//! ```
//! use snippets::{sequence::Sequence, sequence_rules::Rules};
//!
//! /// Count the lamps that are on, and switch ranges of them.
//! #[derive(Clone)]
//! struct Lamps;
//!
//! impl Rules<bool> for Lamps {
//!     type Fold = usize;
//!     type Change = bool;
//!
//!     fn identity(&self) -> usize { 0 }
//!     fn single(&self, &is_on: &bool) -> usize { is_on.into() }
//!     fn combine(&self, left: usize, right: usize) -> usize { left + right }
//!     fn no_change(&self) -> bool { false }
//!     fn apply_to_item(&self, switch: bool, is_on: &mut bool) { *is_on ^= switch }
//!     fn apply(&self, switch: bool, on: usize, count: usize) -> usize {
//!         if switch { count - on } else { on }
//!     }
//!     fn compose(&self, first: bool, second: bool) -> bool { first ^ second }
//! }
//!
//! let mut lamps: Sequence<bool, Lamps> = Sequence::with_rules([false; 100], Lamps);
//! lamps.apply(10..80, true);
//! lamps.apply(..20, true);
//! assert_eq!((lamps.fold(..), lamps.get(15)), (70, false));
//! ```

/// The operations on items `T`, for `Sequence::with_rules`.
pub trait Rules<T>: Clone {
    /// What a range of items folds to.
    type Fold: Clone;
    /// What can be done to every item in a range.
    type Change: Clone;

    /// The fold of no items.
    fn identity(&self) -> Self::Fold;
    /// The fold of one item.
    fn single(&self, item: &T) -> Self::Fold;
    /// The fold of two neighbouring ranges. It must be associative.
    fn combine(&self, left: Self::Fold, right: Self::Fold) -> Self::Fold;
    /// The change that does nothing.
    fn no_change(&self) -> Self::Change;
    /// Makes `change` to one item.
    fn apply_to_item(&self, change: Self::Change, item: &mut T);
    /// The fold of `count` items after `change` is made to each.
    fn apply(&self, change: Self::Change, fold: Self::Fold, count: usize) -> Self::Fold;
    /// The change that makes `first` and then `second`.
    fn compose(&self, first: Self::Change, second: Self::Change) -> Self::Change;
}

/// The rules of a sequence that neither folds nor changes, at no cost.
#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl<T> Rules<T> for Plain {
    type Fold = ();
    type Change = ();

    fn identity(&self) {}
    fn single(&self, _: &T) {}
    fn combine(&self, _: (), _: ()) {}
    fn no_change(&self) {}
    fn apply_to_item(&self, _: (), _: &mut T) {}
    fn apply(&self, _: (), _: (), _: usize) {}
    fn compose(&self, _: (), _: ()) {}
}

/// Rules from the arguments of a lazy segment tree, where an item is its own fold.
#[derive(Clone)]
pub(super) struct Closures<T, C, Combine, Apply, Compose> {
    pub(super) identity: T,
    pub(super) combine: Combine,
    pub(super) no_change: C,
    pub(super) apply: Apply,
    pub(super) compose: Compose,
}

impl<T: Clone, C: Clone, Combine, Apply, Compose> Rules<T>
    for Closures<T, C, Combine, Apply, Compose>
where
    Combine: Fn(T, T) -> T + Clone,
    Apply: Fn(C, T, usize) -> T + Clone,
    Compose: Fn(C, C) -> C + Clone,
{
    type Fold = T;
    type Change = C;

    fn identity(&self) -> T {
        self.identity.clone()
    }

    fn single(&self, item: &T) -> T {
        item.clone()
    }

    fn combine(&self, left: T, right: T) -> T {
        (self.combine)(left, right)
    }

    fn no_change(&self) -> C {
        self.no_change.clone()
    }

    fn apply_to_item(&self, change: C, item: &mut T) {
        *item = (self.apply)(change, item.clone(), 1);
    }

    fn apply(&self, change: C, fold: T, count: usize) -> T {
        (self.apply)(change, fold, count)
    }

    fn compose(&self, first: C, second: C) -> C {
        (self.compose)(first, second)
    }
}
