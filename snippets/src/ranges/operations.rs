//! How the items of a tree fold and change: the one trait of every lazy tree and of `Sequence`.
//!
//! `range_operations` has ready-made ones, and [`OwnOperations`] makes one of closures. Implement
//! the trait yourself to give the operations a name, or for a `Sequence` whose folds are of another
//! type than its items. `check_laws`, from `laws`, tries them on samples.
//!
//! - Also called: monoid action, MapMonoid, sequence rules
//! - Cost: O(1)
//! - Verified by: lc-range-affine-range-sum, lc-dynamic-sequence-range-affine-range-sum
//!
//! ```
//! use snippets::operations::{Changes, Operations};
//! use snippets::sequence::Sequence;
//!
//! /// Count the lamps that are on, and switch ranges of them.
//! #[derive(Clone)]
//! struct Lamps;
//!
//! impl Operations<bool> for Lamps {
//!     type Fold = usize;
//!     type Change = bool;
//!     type Waiting = bool;
//!
//!     fn identity(&self) -> usize { 0 }
//!     fn single(&self, &is_on: &bool) -> usize { is_on.into() }
//!     fn combine(&self, left: usize, right: usize) -> usize { left + right }
//!     fn no_change(&self) -> bool { false }
//!     fn apply_to_item(&self, switch: bool, is_on: &mut bool) { *is_on ^= switch }
//!     fn apply(&self, switch: bool, on: usize, count: usize) -> usize {
//!         if switch { count - on } else { on }
//!     }
//!     fn compose(&self, Changes { earlier, later }: Changes<bool>) -> bool { earlier ^ later }
//! }
//!
//! let mut lamps: Sequence<bool, Lamps> = Sequence::with_rules([false; 100], Lamps);
//! lamps.apply(10..80, true);
//! lamps.apply(..20, true);
//! assert_eq!((lamps.fold(..), lamps.get(15)), (70, false));
//! ```

/// What `compose` takes. Libraries disagree on the order of two changes, so they go by name, and
/// two bare parameters do not compile:
///
/// ```compile_fail,E0593
/// snippets::operations::OwnOperations::new(0, i64::max, 0, |add, max, _| max + add, |f, g| f + g);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Changes<C> {
    /// The change that is made first: `g` in the AtCoder Library's `composition(f, g)`.
    pub earlier: C,
    /// The change that is made to its result.
    pub later: C,
}

/// How items `T` fold and change.
#[doc(alias("MapMonoid", "Rules"))]
pub trait Operations<T> {
    /// What a range of items folds to. In every tree but `Sequence`, it is `T`.
    type Fold: Clone;
    /// What can be done to every item in a range.
    type Change;
    /// A change as it waits in a tree: `Change` itself or, if every change does something, as an
    /// assignment does, an `Option` of it.
    type Waiting: Clone + From<Self::Change>;

    /// The fold of no items.
    fn identity(&self) -> Self::Fold;
    /// The fold of one item.
    fn single(&self, item: &T) -> Self::Fold;
    /// The fold of two neighbouring ranges. It must be associative, and need not be commutative.
    fn combine(&self, left: Self::Fold, right: Self::Fold) -> Self::Fold;
    /// The change that does nothing. It is applied and composed like any other.
    fn no_change(&self) -> Self::Waiting;
    /// Makes `change` to one item.
    fn apply_to_item(&self, change: Self::Waiting, item: &mut T);
    /// The fold of `count` items after `change` is made to each.
    fn apply(&self, change: Self::Waiting, fold: Self::Fold, count: usize) -> Self::Fold;
    /// The change that makes `changes.earlier` and then `changes.later`.
    fn compose(&self, changes: Changes<Self::Waiting>) -> Self::Waiting;
}

/// Closures as operations on items `T` and changes `C`. In a field, it is `OwnOperations<T, C>`.
#[derive(Clone)]
pub struct OwnOperations<
    T,
    C,
    Combine = fn(T, T) -> T,
    Apply = fn(C, T, usize) -> T,
    Compose = fn(Changes<C>) -> C,
> {
    identity: T,
    combine: Combine,
    no_change: C,
    apply: Apply,
    compose: Compose,
}

impl<T, C, Combine, Apply, Compose> OwnOperations<T, C, Combine, Apply, Compose>
where
    Combine: Fn(T, T) -> T,
    Apply: Fn(C, T, usize) -> T,
    Compose: Fn(Changes<C>) -> C, // Write `|Changes { earlier, later }| ...`.
{
    /// Takes `combine(left, right)`, `apply(change, fold, count)` and
    /// `compose(Changes { earlier, later })`, as [`Operations`] has them. An item is its own fold.
    pub fn new(
        identity: T,
        combine: Combine,
        no_change: C,
        apply: Apply,
        compose: Compose,
    ) -> Self {
        Self { identity, combine, no_change, apply, compose }
    }
}

impl<T: Clone, C: Clone, Combine, Apply, Compose> Operations<T>
    for OwnOperations<T, C, Combine, Apply, Compose>
where
    Combine: Fn(T, T) -> T,
    Apply: Fn(C, T, usize) -> T,
    Compose: Fn(Changes<C>) -> C,
{
    type Fold = T;
    type Change = C;
    type Waiting = C;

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

    fn compose(&self, changes: Changes<C>) -> C {
        (self.compose)(changes)
    }
}
