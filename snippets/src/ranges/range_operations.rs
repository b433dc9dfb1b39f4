//! Ready-made operations for range trees: add, assign or affine, with sum, minimum or maximum.
//!
//! | Operations | `apply(range, change)` | `fold(range)` | Items |
//! |---|---|---|---|
//! | [`AddSum`], [`AssignSum`] | adds or assigns a number | the sum | integers, floats, `ModInt` |
//! | [`AddMin`], [`AssignMin`] | the same | the least; of none, `MAX` or ∞ | integers, floats |
//! | [`AddMax`], [`AssignMax`] | the same | the greatest; of none, `MIN` or −∞ | integers, floats |
//! | [`AffineSum`] | `(a, b)` takes x to ax + b | the sum | integers, floats, `ModInt` |
//!
//! Every fold, and all the changes to an item composed, must fit the items' type: so under
//! addition, let "infinity" be `i64::MAX / 2`. A float is off by a few roundings of the largest
//! value that its tree has held. When pasting, ask for `modint` in the same block.
//!
//! A `Sequence` takes them too. For any others, give [`OwnOperations`] three closures.
//!
//! - Also called: range add, range assign, range affine
//! - Cost: O(1) an operation
//! - Verified by: lc-range-affine-range-sum-large-array, lc-persistent-range-affine-range-sum
//!
//! ```
//! use snippets::range_operations::{AssignMax, Changes, OwnOperations};
//! use snippets::{huge_range_tree::HugeRangeTree, range_tree::RangeTree};
//!
//! let mut heights = RangeTree::new(vec![3, 1, 4], AssignMax);
//! heights.apply(1.., 2);
//! assert_eq!(heights.fold(..), 3);
//!
//! // Switch ranges of lamps, and count those that are on.
//! let apply = |switch, on, count| if switch { count - on } else { on };
//! let compose = |Changes { earlier, later }| earlier ^ later;
//! let switches = OwnOperations::new(0, |a, b| a + b, false, apply, compose);
//! let mut lamps = HugeRangeTree::filled(1_000_000_000, 0, switches);
//! lamps.apply(10..80, true);
//! lamps.apply(..20, true);
//! assert_eq!(lamps.fold(..), 70);
//! ```

pub use super::operations::{Changes, Operations, OwnOperations};
use sealed::{Extremes, Number};

/// Add to a range, and sum a range.
#[derive(Clone, Copy, Debug, Default)]
pub struct AddSum;

/// Add to a range, and find the minimum of a range.
#[derive(Clone, Copy, Debug, Default)]
pub struct AddMin;

/// Add to a range, and find the maximum of a range.
#[derive(Clone, Copy, Debug, Default)]
pub struct AddMax;

/// Assign to a range, and sum a range.
#[derive(Clone, Copy, Debug, Default)]
pub struct AssignSum;

/// Assign to a range, and find the minimum of a range.
#[derive(Clone, Copy, Debug, Default)]
pub struct AssignMin;

/// Assign to a range, and find the maximum of a range.
#[derive(Clone, Copy, Debug, Default)]
pub struct AssignMax;

/// Map a range by x → ax + b, given as `(a, b)`, and sum a range. `(1, b)` adds; `(0, b)` assigns.
#[derive(Clone, Copy, Debug, Default)]
pub struct AffineSum;

/// The members that say how items `T` fold.
macro_rules! folds {
    ($identity:expr, $combine:expr) => {
        type Fold = T;

        fn identity(&self) -> T {
            $identity
        }

        fn single(&self, &item: &T) -> T {
            item
        }

        fn combine(&self, left: T, right: T) -> T {
            $combine(left, right)
        }
    };
}

/// The members that say how they change.
macro_rules! changes {
    ($Change:ty => $Waiting:ty, $no_change:expr, $compose:expr, $apply:expr) => {
        type Change = $Change;
        type Waiting = $Waiting;

        fn no_change(&self) -> $Waiting {
            $no_change
        }

        fn apply_to_item(&self, change: $Waiting, item: &mut T) {
            *item = self.apply(change, *item, 1);
        }

        fn apply(&self, change: $Waiting, fold: T, count: usize) -> T {
            $apply(change, fold, count)
        }

        fn compose(&self, changes: Changes<$Waiting>) -> $Waiting {
            $compose(changes)
        }
    };
}

impl<T: Number> Operations<T> for AddSum {
    folds!(T::default(), T::add);
    changes!(T => T, T::default(), add_both, |amount: T, sum, count| sum + amount.repeated(count));
}

impl<T: Extremes> Operations<T> for AddMin {
    folds!(T::GREATEST, T::lesser);
    changes!(T => T, T::default(), add_both, |amount, min, _| min + amount);
}

impl<T: Extremes> Operations<T> for AddMax {
    folds!(T::LEAST, T::greater);
    changes!(T => T, T::default(), add_both, |amount, max, _| max + amount);
}

impl<T: Number> Operations<T> for AssignSum {
    folds!(T::default(), T::add);
    changes!(T => Option<T>, None, last_assigned,
        |new: Option<T>, sum, count| new.map_or(sum, |item| item.repeated(count)));
}

impl<T: Extremes> Operations<T> for AssignMin {
    folds!(T::GREATEST, T::lesser);
    changes!(T => Option<T>, None, last_assigned, |new: Option<T>, min, _| new.unwrap_or(min));
}

impl<T: Extremes> Operations<T> for AssignMax {
    folds!(T::LEAST, T::greater);
    changes!(T => Option<T>, None, last_assigned, |new: Option<T>, max, _| new.unwrap_or(max));
}

impl<T: Number> Operations<T> for AffineSum {
    folds!(T::default(), T::add);
    changes!((T, T) => (T, T), (T::one(), T::default()),
        |Changes { earlier: (a, b), later: (c, d) }: Changes<(T, T)>| (c * a, c * b + d),
        |(a, b): (T, T), sum, count| a * sum + b.repeated(count));
}

fn add_both<T: Number>(Changes { earlier, later }: Changes<T>) -> T {
    earlier + later
}

fn last_assigned<T>(Changes { earlier, later }: Changes<Option<T>>) -> Option<T> {
    later.or(earlier)
}

mod sealed {
    use std::ops::{Add, Mul};

    /// An integer, a float or a `ModInt`. Its default is zero.
    pub trait Number: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
        fn one() -> Self;
        /// The sum of `count` copies.
        fn repeated(self, count: usize) -> Self;
    }

    /// An integer or a float.
    pub trait Extremes: Number {
        const LEAST: Self;
        const GREATEST: Self;

        fn lesser(self, other: Self) -> Self;
        fn greater(self, other: Self) -> Self;
    }

    macro_rules! primitives {
        ($($Type:ty)+: $least:ident, $greatest:ident) => {$(
            impl Number for $Type {
                fn one() -> Self {
                    1 as Self
                }

                #[inline]
                fn repeated(self, count: usize) -> Self {
                    // The cast would hide an overflow from a checked build.
                    debug_assert!(
                        count as u128 <= Self::MAX as u128 || self == Self::default(),
                        "{count} times {self} overflows {}",
                        stringify!($Type)
                    );
                    self * count as Self
                }
            }

            impl Extremes for $Type {
                const LEAST: Self = Self::$least;
                const GREATEST: Self = Self::$greatest;

                #[inline]
                fn lesser(self, other: Self) -> Self {
                    self.min(other)
                }

                #[inline]
                fn greater(self, other: Self) -> Self {
                    self.max(other)
                }
            }
        )+};
    }

    primitives!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize: MIN, MAX);
    primitives!(f32 f64: NEG_INFINITY, INFINITY);
}

mod residues {
    use super::super::modint::ModInt;

    impl<const M: u32, const ID: usize> super::sealed::Number for ModInt<M, ID> {
        fn one() -> Self {
            Self::new(1)
        }

        #[inline]
        fn repeated(self, count: usize) -> Self {
            self * count
        }
    }
}
