//! A point or vector in the plane, exact on integers, and the orientation of three points.
//!
//! The y axis points up. Every geometry snippet follows one rule:
//!
//! - On `i64`, the default, nothing is forgiven. Up to 10⁹ in size every decision and area is exact;
//!   past that, it is still exact or else its overflow panics, in a release build too.
//! - On `f64`, two things touch if they are at most 10⁻⁹ apart, or 2·10⁻¹⁵ of their coordinates' size
//!   if that is more: 2·10⁻⁶ at 10⁹. Along an edge the tolerance runs from one end's to the other's.
//!   So three points are in line if one touches the segment between the other two. Sorting, and
//!   choosing the nearest or farthest, forgive nothing.
//!
//! - Also called: geometry, CCW, cross product, dot product, 2D vector
//! - Cost: O(1)
//! - Verified by: lc-closest-pair, lc-minimum-enclosing-circle, lc-sort-points-by-argument, lc-static-convex-hull
//!
//! ```
//! use snippets::point::{orientation, Point};
//!
//! let (a, b, c) = (Point::new(1, 1), Point::new(4, 5), Point::new(0, 9));
//! assert_eq!(orientation(a, b, c), 1);
//! assert_eq!(((b - a).cross(c - a), a.distance_squared(b), a.distance(b)), (28, 25, 5.0));
//! assert_eq!((a + b).to_f64() / 2.0, Point::new(2.5, 3.0));
//! ```

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

pub use super::coordinate::Coordinate;

/// What a few roundings come to, as a share of a float's size.
pub(super) const ROUNDING: f64 = 2e-15;

/// A point, or the vector to it from the origin. Points are ordered by `x` and then by `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point<T = i64> {
    /// How far to the right.
    pub x: T,
    /// How far up.
    pub y: T,
}

impl<T: Coordinate> Point<T> {
    /// The point at `x` and `y`.
    pub const fn new(x: T, y: T) -> Self {
        Self { x, y }
    }

    /// The dot product: positive if the angle to `other` is acute.
    #[track_caller]
    pub fn dot(self, other: Self) -> T {
        self.x.times(other.x).plus(self.y.times(other.y))
    }

    /// The cross product: positive if `other` points to the left of this vector.
    #[doc(alias = "det")]
    #[track_caller]
    pub fn cross(self, other: Self) -> T {
        self.x.times(other.y).minus(self.y.times(other.x))
    }

    /// The square of the distance from the origin.
    #[doc(alias("dist2", "norm2"))]
    #[track_caller]
    pub fn length_squared(self) -> T {
        self.dot(self)
    }

    /// The distance from the origin.
    #[doc(alias("abs", "norm", "hypot"))]
    pub fn length(self) -> f64 {
        self.to_f64().length_squared().sqrt()
    }

    /// The square of the distance to `other`.
    #[track_caller]
    pub fn distance_squared(self, other: Self) -> T {
        (other - self).length_squared()
    }

    /// The distance to `other`.
    #[doc(alias = "dist")]
    #[track_caller]
    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// Whether this is the same point as `other`, within the tolerance.
    #[track_caller]
    pub fn coincides(self, other: Self) -> bool {
        self.distance(other) <= T::TOLERANCE * self.tolerances().max(other.tolerances())
    }

    /// The angle from the x axis in radians, anticlockwise, in (-π, π]. The origin's is 0.
    #[doc(alias("arg", "atan2"))]
    pub fn angle(self) -> f64 {
        // Adding zero turns -0, which `atan2` tells apart, into 0.
        (self.y.to_f64() + 0.0).atan2(self.x.to_f64() + 0.0)
    }

    /// This vector, turned a quarter anticlockwise.
    #[doc(alias = "perp")]
    #[track_caller]
    pub fn perpendicular(self) -> Self {
        Self::new(T::default().minus(self.y), self.x)
    }

    /// This vector, turned anticlockwise by `radians`.
    #[doc(alias = "rotate")]
    pub fn rotated(self, radians: f64) -> Point<f64> {
        let (vector, (sin, cos)) = (self.to_f64(), radians.sin_cos());
        vector * cos + vector.perpendicular() * sin
    }

    /// The vector of length 1 in this direction. The zero vector has none.
    #[doc(alias = "normalize")]
    #[track_caller]
    pub fn unit(self) -> Point<f64> {
        assert!(self != Self::default(), "the zero vector has no direction");
        self.to_f64() / self.length()
    }

    /// The same point in floats.
    pub fn to_f64(self) -> Point<f64> {
        Point::new(self.x.to_f64(), self.y.to_f64())
    }

    /// The greater size of its coordinates.
    pub(super) fn size(self) -> f64 {
        self.x.to_f64().abs().max(self.y.to_f64().abs())
    }

    /// How many times the tolerance is forgiven here.
    pub(super) fn tolerances(self) -> f64 {
        tolerances(self.size())
    }
}

/// How the path through `a`, `b` and `c` turns: 1 anticlockwise, -1 clockwise, 0 not at all.
#[doc(alias("ccw", "side_of"))]
#[inline]
#[track_caller]
pub fn orientation<T: Coordinate>(a: Point<T>, b: Point<T>, c: Point<T>) -> i32 {
    // Most turns are so clear that a generous bound on the slack settles them.
    let sum = |point: Point<T>| point.x.to_f64().abs() + point.y.to_f64().abs();
    let size = sum(a) + sum(b) + sum(c);
    let turn = (b - a).cross(c - a).sign(size + size * size * (ROUNDING / f64::TOLERANCE));
    if turn != 0 || T::TOLERANCE == 0.0 {
        return turn;
    }
    // The cross product is any side times the distance from it of the corner that it faces.
    let slack =
        |corner: Point<T>, from: Point<T>, to: Point<T>| from.distance(to) * corner.tolerances();
    height(a, b, c).sign(slack(a, b, c).max(slack(b, c, a)).max(slack(c, a, b)))
}

/// How far `point` is to the left of the line from `start` to `end`, times their distance.
#[inline]
#[track_caller]
pub(super) fn height<T: Coordinate>(start: Point<T>, end: Point<T>, point: Point<T>) -> T {
    // Floats lose fewest digits when measured from the end that is nearer to the origin.
    let base = if T::TOLERANCE > 0.0 && end.size() < start.size() { end } else { start };
    (end - start).cross(point - base)
}

/// How many times the tolerance is forgiven among numbers of this `size`.
#[inline]
pub(super) fn tolerances(size: f64) -> f64 {
    (size * (ROUNDING / f64::TOLERANCE)).max(1.0)
}

/// The order of coordinates, or of what is made of them.
#[inline]
pub(super) fn compare<T: PartialOrd>(a: &T, b: &T) -> Ordering {
    a.partial_cmp(b).expect("a coordinate is NaN")
}

impl<T: Coordinate> Add for Point<T> {
    type Output = Self;

    #[track_caller]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.plus(other.x), self.y.plus(other.y))
    }
}

impl<T: Coordinate> Sub for Point<T> {
    type Output = Self;

    #[track_caller]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.minus(other.x), self.y.minus(other.y))
    }
}

impl<T: Coordinate> AddAssign for Point<T> {
    #[track_caller]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<T: Coordinate> SubAssign for Point<T> {
    #[track_caller]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<T: Coordinate> Neg for Point<T> {
    type Output = Self;

    #[track_caller]
    fn neg(self) -> Self {
        Self::default() - self
    }
}

impl<T: Coordinate> Mul<T> for Point<T> {
    type Output = Self;

    #[track_caller]
    fn mul(self, factor: T) -> Self {
        Self::new(self.x.times(factor), self.y.times(factor))
    }
}

impl<T: Coordinate> MulAssign<T> for Point<T> {
    #[track_caller]
    fn mul_assign(&mut self, factor: T) {
        *self = *self * factor;
    }
}

impl Mul<Point> for i64 {
    type Output = Point;

    #[track_caller]
    fn mul(self, point: Point) -> Point {
        point * self
    }
}

impl Mul<Point<f64>> for f64 {
    type Output = Point<f64>;

    fn mul(self, point: Point<f64>) -> Point<f64> {
        point * self
    }
}

/// Integers are rounded towards zero.
impl<T: Coordinate + Div<Output = T>> Div<T> for Point<T> {
    type Output = Self;

    #[track_caller]
    fn div(self, divisor: T) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl<T: Coordinate + Div<Output = T>> DivAssign<T> for Point<T> {
    #[track_caller]
    fn div_assign(&mut self, divisor: T) {
        *self = *self / divisor;
    }
}

impl<'a, T: Coordinate + 'a> Sum<&'a Self> for Point<T> {
    fn sum<I: Iterator<Item = &'a Self>>(points: I) -> Self {
        points.copied().sum()
    }
}

impl<T: Coordinate> Sum for Point<T> {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::default(), Self::add)
    }
}

impl<T: Coordinate> From<(T, T)> for Point<T> {
    fn from((x, y): (T, T)) -> Self {
        Self { x, y }
    }
}

impl<T> From<Point<T>> for (T, T) {
    fn from(point: Point<T>) -> Self {
        (point.x, point.y)
    }
}

/// As judges want it, `x y`. A precision applies to both.
impl<T: Display> Display for Point<T> {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        self.x.fmt(formatter)?;
        formatter.write_str(" ")?;
        self.y.fmt(formatter)
    }
}

mod scan {
    use super::super::scanner::{Scan, Scanner};

    impl<T: Scan> Scan for super::Point<T> {
        #[inline(always)]
        #[track_caller]
        fn scan(input: &mut Scanner<impl std::io::Read>) -> Self {
            Self { x: input.read(), y: input.read() }
        }
    }
}

mod print {
    use super::super::writer::{Print, Writer};

    impl<T: Print> Print for super::Point<T> {
        #[inline(always)]
        fn print(&self, out: &mut Writer<impl std::io::Write>) {
            out.put((&self.x, &self.y));
        }
    }
}
