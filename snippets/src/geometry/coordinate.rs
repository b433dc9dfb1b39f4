//! The numbers that a `Point` is made of.

use std::{fmt::Debug, ops::Add};

/// `i64`, whose arithmetic here never wraps, or `f64`.
pub trait Coordinate: Copy + Default + PartialOrd + Debug {
    /// The distance within which things near the origin count as touching.
    const TOLERANCE: f64;

    /// The sum.
    fn plus(self, other: Self) -> Self;

    /// The difference.
    fn minus(self, other: Self) -> Self;

    /// The product.
    fn times(self, other: Self) -> Self;

    /// The nearest float.
    fn to_f64(self) -> f64;

    /// The sum of `terms`. Only the whole needs to fit.
    fn total(terms: impl Iterator<Item = Self>) -> Self;

    /// The sum of the pairs' products, which need not fit. Integers are rounded only at the end, so
    /// the sign is exact.
    fn sum_of_products(pairs: &[(Self, Self)]) -> f64;

    /// -1, 0 or 1, where a value within `scale` times the tolerance counts as zero.
    fn sign(self, scale: f64) -> i32;

    /// The value itself, if the type is an integer.
    fn as_integer(_value: Self) -> Option<i64> {
        None
    }
}

const OVERFLOW: &str = "the coordinates are too large for exact arithmetic";

impl Coordinate for i64 {
    const TOLERANCE: f64 = 0.0;

    #[inline]
    #[track_caller]
    fn plus(self, other: Self) -> Self {
        self.checked_add(other).expect(OVERFLOW)
    }

    #[inline]
    #[track_caller]
    fn minus(self, other: Self) -> Self {
        self.checked_sub(other).expect(OVERFLOW)
    }

    #[inline]
    #[track_caller]
    fn times(self, other: Self) -> Self {
        self.checked_mul(other).expect(OVERFLOW)
    }

    #[inline]
    fn to_f64(self) -> f64 {
        self as f64
    }

    #[track_caller]
    fn total(terms: impl Iterator<Item = Self>) -> Self {
        let Ok(total) = terms.map(i128::from).sum::<i128>().try_into() else {
            panic!("{OVERFLOW}")
        };
        total
    }

    #[inline]
    #[track_caller]
    fn sum_of_products(pairs: &[(Self, Self)]) -> f64 {
        let mut products = pairs.iter().map(|&(a, b)| i128::from(a) * i128::from(b));
        products.try_fold(0, i128::checked_add).expect(OVERFLOW) as f64
    }

    #[inline]
    fn sign(self, _: f64) -> i32 {
        self.signum() as i32
    }

    #[inline]
    fn as_integer(value: Self) -> Option<i64> {
        Some(value)
    }
}

impl Coordinate for f64 {
    const TOLERANCE: f64 = 1e-9;

    fn plus(self, other: Self) -> Self {
        self + other
    }

    fn minus(self, other: Self) -> Self {
        self - other
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn to_f64(self) -> f64 {
        self
    }

    fn total(terms: impl Iterator<Item = Self>) -> Self {
        terms.fold(0.0, Self::add)
    }

    fn sum_of_products(pairs: &[(Self, Self)]) -> f64 {
        Self::total(pairs.iter().map(|(a, b)| a * b))
    }

    #[inline]
    #[track_caller]
    fn sign(self, scale: f64) -> i32 {
        assert!(!self.is_nan(), "a coordinate is not finite");
        let slack = scale * Self::TOLERANCE;
        i32::from(self > slack) - i32::from(self < -slack)
    }
}
