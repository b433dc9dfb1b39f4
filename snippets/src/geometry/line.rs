//! An infinite line: sides, distances, projections, and where two lines meet.
//!
//! With floats, each of a line's two points is taken to be off by up to the tolerance, so what counts
//! as on the line widens far beyond them.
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

use super::point::{orientation, Coordinate, Point};

/// A line with a direction.
#[derive(Clone, Copy, Debug)]
pub struct Line<T = i64> {
    start: Point<T>,
    direction: Point<T>,
}

impl<T: Coordinate> Line<T> {
    /// The line from `start` through `next`, which differs from it. Each is a point or a pair.
    #[track_caller]
    pub fn new(start: impl Into<Point<T>>, next: impl Into<Point<T>>) -> Self {
        let (start, next) = (start.into(), next.into());
        assert!(start != next, "a line needs two different points");
        Self { start, direction: next - start }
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
    #[track_caller]
    pub fn side(self, point: Point<T>) -> i32 {
        orientation(self.start, self.start + self.direction, point)
    }

    /// Whether `point` is on the line.
    #[track_caller]
    pub fn contains(self, point: Point<T>) -> bool {
        self.side(point) == 0
    }

    /// Whether the two run the same way or opposite ways. A line is parallel to itself.
    #[track_caller]
    pub fn is_parallel(self, other: Self) -> bool {
        orientation(Point::default(), self.direction, other.direction) == 0
    }

    /// The one point where the two meet, unless they are parallel. Then they are the same line if
    /// this one contains `other.start()`.
    #[track_caller]
    pub fn intersection(self, other: Self) -> Option<Point<f64>> {
        if self.is_parallel(other) {
            return None;
        }
        let offset = (other.start - self.start).cross(other.direction);
        Some(self.at(offset, self.direction.cross(other.direction)))
    }

    /// The point of the line that is nearest to `point`.
    #[track_caller]
    pub fn projection(self, point: Point<T>) -> Point<f64> {
        self.at(self.direction.dot(point - self.start), self.direction.length_squared())
    }

    /// The mirror image of `point`.
    #[track_caller]
    pub fn reflection(self, point: Point<T>) -> Point<f64> {
        self.projection(point) * 2.0 - point.to_f64()
    }

    /// How far `point` is from the line.
    #[track_caller]
    pub fn distance(self, point: Point<T>) -> f64 {
        self.direction.cross(point - self.start).to_f64().abs() / self.direction.length()
    }

    /// The point that is a fraction of the way from the first point to the second.
    fn at(self, numerator: T, denominator: T) -> Point<f64> {
        self.start.to_f64() + self.direction.to_f64() * numerator.to_f64() / denominator.to_f64()
    }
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
