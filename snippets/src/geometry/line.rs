//! An infinite line: sides, distances, projections, and where two lines meet.
//!
//! With floats, a point is on a line within the tolerance of `point`. But far beyond its two points a
//! line is only as sure as their rounding lets it be, and that much is forgiven too. A line that is
//! level or upright, or steps by whole numbers, is sure all the way.
//!
//! - Also called: line intersection, foot of the perpendicular, reflection, point-line distance
//! - Cost: O(1)
//! - Verified by: tests only
//!
//! ```
//! use snippets::{line::Line, point::Point};
//!
//! let diagonal = Line::new((0, 0), (1, 1));
//! assert_eq!(diagonal.intersection(Line::new((0, 3), (3, 0))), Some(Point::new(1.5, 1.5)));
//! assert_eq!(diagonal.projection(Point::new(4, 0)), Point::new(2.0, 2.0));
//! assert_eq!(diagonal.side(Point::new(4, 0)), -1);
//! ```

use super::point::{Coordinate, Point, ROUNDING};

/// A line with a direction.
#[derive(Clone, Copy, Debug)]
pub struct Line<T = i64> {
    start: Point<T>,
    direction: Point<T>,
    /// The angle by which rounding may have turned it.
    wobble: f64,
}

impl<T: Coordinate> Line<T> {
    /// The line from `start` through `next`, which differs from it. Each is a point or a pair.
    #[track_caller]
    pub fn new(start: impl Into<Point<T>>, next: impl Into<Point<T>>) -> Self {
        let (start, next) = (start.into(), next.into());
        assert!(start != next, "a line needs two different points");
        let direction = next - start;
        assert!(direction.length().is_finite(), "a coordinate is not finite");
        let size = start.size().max(next.size());
        let wobble = if T::TOLERANCE > 0.0 { wobble(direction.to_f64(), size) } else { 0.0 };
        Self { start, direction, wobble }
    }

    /// The first of its two points.
    pub fn start(self) -> Point<T> {
        self.start
    }

    /// The vector from its first point to its second.
    pub fn direction(self) -> Point<T> {
        self.direction
    }

    /// 1 if `point` is on the left, -1 if it is on the right, and 0 if it is on the line.
    #[doc(alias("side_of", "ccw"))]
    #[track_caller]
    pub fn side(self, point: Point<T>) -> i32 {
        self.side_within(point, self.tolerances_at(point))
    }

    /// Whether `point` is on the line.
    #[track_caller]
    pub fn contains(self, point: Point<T>) -> bool {
        self.side(point) == 0
    }

    /// Whether the two run the same way or opposite ways. A line is parallel to itself. On floats,
    /// the shorter direction may stray from the longer by the tolerance, and each by its rounding.
    #[track_caller]
    pub fn is_parallel(self, other: Self) -> bool {
        let longer = self.direction.length().max(other.direction.length());
        self.direction.cross(other.direction).sign(longer) == 0 || self.may_align(other, f64::MAX)
    }

    /// The one point where the two meet, unless they are parallel. Then they are the same line if
    /// this one contains `other.start()`.
    #[doc(alias("line_inter", "cross_point", "intersect"))]
    #[track_caller]
    pub fn intersection(self, other: Self) -> Option<Point<f64>> {
        if self.is_parallel(other) {
            return None;
        }
        // Made from the smaller numbers, the point is on both.
        let (a, b) =
            if other.start.size() < self.start.size() { (other, self) } else { (self, other) };
        Some(a.at((b.start - a.start).cross(b.direction), a.direction.cross(b.direction)))
    }

    /// The point of the line that is nearest to `point`.
    #[doc(alias("project", "line_proj", "foot"))]
    #[track_caller]
    pub fn projection(self, point: Point<T>) -> Point<f64> {
        self.at(self.direction.dot(point - self.start), self.direction.length_squared())
    }

    /// The mirror image of `point`.
    #[doc(alias = "reflect")]
    #[track_caller]
    pub fn reflection(self, point: Point<T>) -> Point<f64> {
        self.projection(point) * 2.0 - point.to_f64()
    }

    /// How far `point` is from the line.
    #[doc(alias = "line_dist")]
    #[track_caller]
    pub fn distance(self, point: Point<T>) -> f64 {
        self.direction.cross(point - self.start).to_f64().abs() / self.direction.length()
    }

    /// The same line in floats.
    pub fn to_f64(self) -> Line<f64> {
        Line::along(self.start.to_f64(), self.direction.to_f64(), self.wobble)
    }

    pub(super) fn along(start: Point<T>, direction: Point<T>, wobble: f64) -> Self {
        Self { start, direction, wobble }
    }

    pub(super) fn wobble(self) -> f64 {
        self.wobble
    }

    /// Whether rounding alone may have parted their directions, and by at most `limit` radians.
    #[track_caller]
    pub(super) fn may_align(self, other: Self, limit: f64) -> bool {
        let lengths = self.direction.length() * other.direction.length();
        let angle = (self.wobble + other.wobble).min(limit);
        self.direction.cross(other.direction).sign(lengths * angle / f64::TOLERANCE) == 0
    }

    #[track_caller]
    pub(super) fn side_within(self, point: Point<T>, tolerances: f64) -> i32 {
        self.direction.cross(point - self.start).sign(self.direction.length() * tolerances)
    }

    /// How many times the tolerance is forgiven where the line passes `point`.
    pub(super) fn tolerances_at(self, point: Point<T>) -> f64 {
        let drift = self.wobble * self.start.to_f64().distance(point.to_f64());
        (drift / f64::TOLERANCE).max(self.start.tolerances()).max(point.tolerances())
    }

    /// The point that is a fraction of the way from the first point to the second.
    fn at(self, numerator: T, denominator: T) -> Point<f64> {
        self.start.to_f64() + self.direction.to_f64() * numerator.to_f64() / denominator.to_f64()
    }
}

impl Line<f64> {
    /// The line with the points where `a·x + b·y ≤ c` on it and on its left.
    #[doc(alias("from_equation", "from_coefficients", "half_plane"))]
    #[track_caller]
    pub fn from_inequality(a: f64, b: f64, c: f64) -> Self {
        let outwards = Point::new(a, b);
        assert!(outwards != Point::default(), "a line needs a or b to differ from 0");
        let start = outwards * c / outwards.length_squared();
        // A short direction would be parallel to too much. A power of two lengthens it exactly.
        let stretch = (start.length().max(1.0) / outwards.length()).log2().ceil().exp2();
        Self::along(
            start,
            outwards.perpendicular() * stretch.max(1.0),
            wobble(outwards, outwards.size()),
        )
    }
}

/// The angle by which `step` may be off, if it is made of numbers of this `size`.
fn wobble(step: Point<f64>, size: f64) -> f64 {
    // Rounding would hardly leave a whole number, or a short binary fraction.
    let is_round = |value: f64| (256.0 * value) as i64 as f64 == 256.0 * value;
    if step.x == 0.0 || step.y == 0.0 || is_round(step.x) && is_round(step.y) {
        return 0.0;
    }
    ROUNDING / 2.0 * size / step.size()
}

mod scan {
    use super::super::point::{Coordinate, Point};
    use super::super::scanner::{Scan, Scanner};

    impl<T: Coordinate + Scan> Scan for super::Line<T> {
        #[track_caller]
        fn scan(input: &mut Scanner<impl std::io::Read>) -> Self {
            Self::new(input.read::<Point<T>>(), input.read::<Point<T>>())
        }
    }
}
