//! A float that is `Ord` and `Hash`: for heaps, sort keys, sets and maps.
//!
//! The two zeros are equal. Every NaN equals every other, and is greater than any number.
//!
//! - Also called: total order f64, OrdF64, NotNan
//! - Cost: O(1)
//! - Verified by: tests only
//!
//! ```
//! use snippets::ordered_float::OrderedFloat;
//! use std::collections::BinaryHeap;
//!
//! let mut ratios = vec![2.5, -1.0, 0.5];
//! ratios.sort_by_key(|&ratio| OrderedFloat(ratio));
//! assert_eq!(ratios, [-1.0, 0.5, 2.5]);
//!
//! let mut heap = BinaryHeap::from([OrderedFloat(1.5), OrderedFloat(0.5) * 4.0]);
//! assert_eq!(heap.pop().unwrap().0, 2.0);
//! ```

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};
use std::hash::{Hash, Hasher};
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// An `f64` with a total order.
#[derive(Clone, Copy, Debug, Default)]
pub struct OrderedFloat(pub f64);

impl Ord for OrderedFloat {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).unwrap_or_else(|| self.0.is_nan().cmp(&other.0.is_nan()))
    }
}

impl PartialOrd for OrderedFloat {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for OrderedFloat {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for OrderedFloat {}

impl Hash for OrderedFloat {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // Equal values must have equal bits, and adding zero turns -0 into 0.
        let canonical = if self.0.is_nan() { f64::NAN } else { self.0 + 0.0 };
        canonical.to_bits().hash(hasher);
    }
}

impl From<f64> for OrderedFloat {
    fn from(value: f64) -> Self {
        Self(value)
    }
}

impl From<OrderedFloat> for f64 {
    fn from(value: OrderedFloat) -> Self {
        value.0
    }
}

impl Display for OrderedFloat {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Neg for OrderedFloat {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sum for OrderedFloat {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        values.fold(Self(0.0), Self::add)
    }
}

/// The right side may be an `OrderedFloat` or a plain `f64`.
macro_rules! float_operator {
    ($Operator:ident $method:ident, $Assign:ident $assign:ident) => {
        impl<T: Into<f64>> $Operator<T> for OrderedFloat {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                Self(self.0.$method(other.into()))
            }
        }

        impl<T: Into<f64>> $Assign<T> for OrderedFloat {
            fn $assign(&mut self, other: T) {
                self.0.$assign(other.into());
            }
        }
    };
}

float_operator!(Add add, AddAssign add_assign);
float_operator!(Sub sub, SubAssign sub_assign);
float_operator!(Mul mul, MulAssign mul_assign);
float_operator!(Div div, DivAssign div_assign);

mod scan {
    use super::super::scanner::{Scan, Scanner};

    impl Scan for super::OrderedFloat {
        #[track_caller]
        fn scan(input: &mut Scanner<impl std::io::Read>) -> Self {
            Self(input.read())
        }
    }
}

mod print {
    use super::super::writer::{Print, Writer};

    impl Print for super::OrderedFloat {
        fn print(&self, out: &mut Writer<impl std::io::Write>) {
            out.put(self.0);
        }
    }
}
