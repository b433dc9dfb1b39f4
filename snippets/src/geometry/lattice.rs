//! Exact geometry of the fourth degree, for which even floats are first put on a fine lattice.
//!
//! Rounding in a test can send an algorithm anywhere. Moving the input by less than its own
//! rounding, and then testing exactly, cannot.

use super::point::{Coordinate, Point};
use std::cmp::Ordering;

/// Up to here, differences fit in `i64` and their cross and dot products in `i128`.
const LIMIT: u64 = 4_000_000_000_000_000_000;

/// Integers stay as they are. Floats are scaled by a power of two, until the greatest has 61 bits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    scale: f64,
}

impl Lattice {
    pub(super) fn covering<T: Coordinate>(points: impl IntoIterator<Item = Point<T>>) -> Self {
        if T::TOLERANCE == 0.0 {
            return Self { scale: 1.0 };
        }
        let greatest = points.into_iter().map(Point::size).fold(T::TOLERANCE, f64::max);
        Self { scale: 2f64.powi(60 - greatest.log2().floor() as i32) }
    }

    #[inline]
    #[track_caller]
    pub(super) fn snap<T: Coordinate>(self, point: Point<T>) -> Point {
        Point::new(self.snap_coordinate(point.x), self.snap_coordinate(point.y))
    }

    /// The distance between neighbours on the lattice.
    pub(super) fn step(self) -> f64 {
        1.0 / self.scale
    }

    /// A point in steps of the lattice, in the units of the input again.
    pub(super) fn restore(self, point: Point<f64>) -> Point<f64> {
        point / self.scale
    }

    #[inline]
    #[track_caller]
    fn snap_coordinate<T: Coordinate>(self, value: T) -> i64 {
        assert!(value.to_f64().is_finite(), "a coordinate is not finite");
        let steps = T::as_integer(value).unwrap_or((value.to_f64() * self.scale) as i64);
        assert!(steps.unsigned_abs() <= LIMIT, "the coordinate {value:?} is past 4e18");
        steps
    }
}

#[inline]
pub(super) fn cross(a: Point, b: Point) -> i128 {
    i128::from(a.x) * i128::from(b.y) - i128::from(a.y) * i128::from(b.x)
}

#[inline]
pub(super) fn dot(a: Point, b: Point) -> i128 {
    i128::from(a.x) * i128::from(b.x) + i128::from(a.y) * i128::from(b.y)
}

/// How the product of `left` compares with that of `right`, though neither need fit.
#[inline]
pub(super) fn compare_products(left: [i128; 2], right: [i128; 2]) -> Ordering {
    let sign = |[a, b]: [i128; 2]| a.signum() * b.signum();
    sign(left).cmp(&sign(right)).then_with(|| match sign(left) {
        1 => product_size(left).cmp(&product_size(right)),
        _ => product_size(right).cmp(&product_size(left)),
    })
}

/// The high and low 128 bits of a product without its sign.
#[inline]
fn product_size(factors: [i128; 2]) -> (u128, u128) {
    let halves = |size: u128| (size >> 64, u128::from(size as u64));
    let [(a_high, a_low), (b_high, b_low)] = factors.map(|factor| halves(factor.unsigned_abs()));
    // The high halves have 63 bits, so this sum fits.
    let middle = a_high * b_low + a_low * b_high;
    let (low, carry) = (a_low * b_low).overflowing_add(middle << 64);
    (a_high * b_high + (middle >> 64) + u128::from(carry), low)
}
