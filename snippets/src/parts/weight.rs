//! Integers and floats as the weights of edges, with sums that never wrap in silence.
//!
//! - Cost: O(1)
//! - Verified by: lc-minimum-spanning-tree
//!
//! ```
//! use snippets::weight::Weight;
//!
//! assert_eq!((200u8.plus(50), 0.5.plus(0.25)), (250, 0.75));
//! assert!(1e300 < <f64 as Weight>::INFINITY);
//! ```

use std::{fmt::Debug, ops::Add};

/// A primitive number. Its default is zero.
pub trait Weight: Copy + Debug + Default + PartialOrd + Add<Output = Self> {
    /// Above every weight and sum: for an integer, its `MAX`.
    const INFINITY: Self;

    /// The sum, if it fits the type and is below [`INFINITY`](Self::INFINITY).
    fn finite_sum(self, other: Self) -> Option<Self>;

    /// The sum, which must be finite in a release build too.
    #[inline]
    #[track_caller]
    fn plus(self, other: Self) -> Self {
        let Some(sum) = self.finite_sum(other) else {
            panic!("{self:?} + {other:?} overflows {}", std::any::type_name::<Self>());
        };
        sum
    }

    /// A float as an `f64`, and `None` for a type whose sums are exact.
    #[doc(hidden)]
    fn float_of(_weight: Self) -> Option<f64> {
        None
    }

    /// More than a few roundings can have moved `weight`.
    #[doc(hidden)]
    fn tolerance_of(_weight: Self) -> Self {
        Self::default()
    }
}

macro_rules! integer_weights {
    ($($Integer:ty),+) => {$(
        impl Weight for $Integer {
            const INFINITY: Self = Self::MAX;

            #[inline]
            fn finite_sum(self, other: Self) -> Option<Self> {
                self.checked_add(other).filter(|&sum| sum < Self::MAX)
            }
        }
    )+};
}

macro_rules! float_weights {
    ($($Float:ty),+) => {$(
        impl Weight for $Float {
            const INFINITY: Self = <$Float>::INFINITY;

            #[inline]
            fn finite_sum(self, other: Self) -> Option<Self> {
                Some(self + other).filter(|sum| sum.is_finite())
            }

            fn float_of(weight: Self) -> Option<f64> {
                Some(weight.into())
            }

            fn tolerance_of(weight: Self) -> Self {
                weight.abs() * (4.0 * Self::EPSILON)
            }
        }
    )+};
}

integer_weights!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
float_weights!(f32, f64);
