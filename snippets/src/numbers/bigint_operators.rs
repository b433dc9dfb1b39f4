//! The operators and comparisons of `bigint`, in all their forms, and its sums and products.

use super::bigint::Form::{Large, Small};
use super::bigint::{BigInt, Operand};
use super::limbs;
use std::borrow::Cow;
use std::cmp::Ordering;
use std::iter::{Product, Sum};
use std::ops::{Add, Div, Mul, Neg, Rem, Sub};
use std::ops::{AddAssign, DivAssign, MulAssign, RemAssign, SubAssign};

impl Operand for BigInt {
    #[inline]
    fn big(&self) -> Cow<'_, BigInt> {
        Cow::Borrowed(self)
    }
}

impl<T: Operand> Operand for &T {
    #[inline]
    fn big(&self) -> Cow<'_, BigInt> {
        T::big(self)
    }
}

macro_rules! operands {
    ($($Integer:ty)+) => {$(
        impl Operand for $Integer {
            #[inline]
            fn big(&self) -> Cow<'_, BigInt> {
                Cow::Owned(BigInt::from(*self))
            }
        }
    )+};
}

operands!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// An operator in all its forms: on a value or a reference, assigning, and on a primitive integer.
macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $method:ident) => {
        operator!($Op $op $method for BigInt, &BigInt);
        operator!($Op $op $method after u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

        impl<T: Operand> $Assign<T> for BigInt {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$method(&other.big());
            }
        }
    };
    ($Op:ident $op:ident $method:ident for $($Big:ty),+) => {$(
        impl<T: Operand> $Op<T> for $Big {
            type Output = BigInt;

            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> BigInt {
                self.$method(&other.big())
            }
        }
    )+};
    ($Op:ident $op:ident $method:ident after $($Integer:ty)+) => {$(
        operator!($Op $op $method between $Integer, BigInt);
        operator!($Op $op $method between $Integer, &BigInt);
    )+};
    ($Op:ident $op:ident $method:ident between $Integer:ty, $Big:ty) => {
        impl $Op<$Big> for $Integer {
            type Output = BigInt;

            #[inline]
            #[track_caller]
            fn $op(self, other: $Big) -> BigInt {
                BigInt::from(self).$method(&other)
            }
        }
    };
}

operator!(Add add, AddAssign add_assign, plus);
operator!(Sub sub, SubAssign sub_assign, minus);
operator!(Mul mul, MulAssign mul_assign, times);
operator!(Div div, DivAssign div_assign, over);
operator!(Rem rem, RemAssign rem_assign, modulo);

impl Neg for BigInt {
    type Output = Self;

    fn neg(self) -> Self {
        Self(match self.0 {
            Small(value) => Small(-value),
            Large { is_negative, magnitude } => Large { is_negative: !is_negative, magnitude },
        })
    }
}

impl Neg for &BigInt {
    type Output = BigInt;

    fn neg(self) -> BigInt {
        -self.clone()
    }
}

// Primitive integers get no comparisons in return: a second impl for them would break the
// inference of `n == input.read()` in every program that uses this library.
impl<T: Operand> PartialEq<T> for BigInt {
    fn eq(&self, other: &T) -> bool {
        self.0 == other.big().0
    }
}

impl<T: Operand> PartialOrd<T> for BigInt {
    fn partial_cmp(&self, other: &T) -> Option<Ordering> {
        Some(self.cmp(&other.big()))
    }
}

impl Ord for BigInt {
    fn cmp(&self, other: &Self) -> Ordering {
        let by_magnitude = match (&self.0, &other.0) {
            (Small(a), Small(b)) => return a.cmp(b),
            (Small(_), Large { .. }) => Ordering::Less,
            (Large { .. }, Small(_)) => Ordering::Greater,
            (Large { magnitude: a, .. }, Large { magnitude: b, .. }) => limbs::compare(a, b),
        };
        match (self.is_negative(), other.is_negative()) {
            (false, false) => by_magnitude,
            (true, true) => by_magnitude.reverse(),
            (false, true) => Ordering::Greater,
            (true, false) => Ordering::Less,
        }
    }
}

impl std::hash::Hash for BigInt {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl<T: Operand> Sum<T> for BigInt {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}

impl<T: Operand> Product<T> for BigInt {
    /// Multiplies in pairs, so that a factorial takes O(n log² n) and not O(n²).
    #[track_caller]
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        let mut factors: Vec<_> = factors.map(|factor| factor.big().into_owned()).collect();
        while factors.len() > 1 {
            let upper = factors.split_off(factors.len().div_ceil(2));
            for (factor, other) in factors.iter_mut().zip(upper) {
                *factor *= other;
            }
        }
        factors.pop().unwrap_or(Self::ONE)
    }
}
