//! A line segment: whether and where two meet, and distances to one.
//!
//! A segment includes its ends. If they are equal, it is that one point.
//!
//! - Also called: segment intersection, point on segment, point-segment distance
//! - Cost: O(1)
//! - Verified by: tests only
//!
//! ```
//! use snippets::point::Point;
//! use snippets::segment::{Intersection, Segment};
//!
//! let (wall, path) = (Segment::new((0, 0), (4, 0)), Segment::new((1, -1), (2, 1)));
//! assert!(wall.intersects(path));
//! assert_eq!(wall.intersection(path), Some(Intersection::Point(Point::new(1.5, 0.0))));
//! assert_eq!(wall.distance(Point::new(7, 4)), 5.0);
//! ```

use super::point::{height, orientation, Coordinate, Point};

/// The points from one end to the other. It reads as `x₁ y₁ x₂ y₂`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment<T = i64> {
    /// One end.
    pub start: Point<T>,
    /// The other end.
    pub end: Point<T>,
}

/// What two segments have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intersection<T = i64> {
    /// Exactly one point.
    Point(Point<f64>),
    /// A segment of some length, with its lesser end first.
    Segment(Segment<T>),
}

impl<T: Coordinate> Segment<T> {
    /// The segment between two points or pairs.
    pub fn new(start: impl Into<Point<T>>, end: impl Into<Point<T>>) -> Self {
        Self { start: start.into(), end: end.into() }
    }

    /// The distance between its ends.
    #[track_caller]
    pub fn length(self) -> f64 {
        self.start.distance(self.end)
    }

    /// Whether `point` is on the segment.
    #[doc(alias = "on_segment")]
    #[track_caller]
    pub fn contains(self, point: Point<T>) -> bool {
        self.side(point) == 0
            && match self.end_facing(point) {
                Some(end) => end.coincides(point),
                // A segment that is nearly a point is in line with everything.
                None => {
                    let tolerances = self.start.tolerances().max(self.end.tolerances());
                    self.distance(point) <= T::TOLERANCE * tolerances
                }
            }
    }

    /// Whether the two have any point in common.
    #[doc(alias = "intersect")]
    #[track_caller]
    pub fn intersects(self, other: Self) -> bool {
        let (a, b) = (self.side(other.start), self.side(other.end));
        let (c, d) = (other.side(self.start), other.side(self.end));
        match a * b * c * d {
            0 => self.shared_ends(other) != [None; 4],
            _ => a != b && c != d,
        }
    }

    /// Whether the two meet in just one point, which is an end of neither.
    #[track_caller]
    pub fn crosses(self, other: Self) -> bool {
        self.side(other.start) * self.side(other.end) < 0
            && other.side(self.start) * other.side(self.end) < 0
    }

    /// All that the two have in common, if anything.
    #[doc(alias("seg_inter", "cross_point"))]
    #[track_caller]
    pub fn intersection(self, other: Self) -> Option<Intersection<T>> {
        if self.crosses(other) {
            // Made from the smaller numbers, the point is on both.
            let (own, others) = (self.crossing(other), other.crossing(self));
            return Some(Intersection::Point(if own.1 <= others.1 { own.0 } else { others.0 }));
        }
        let ends = self.shared_ends(other).into_iter().flatten();
        // On floats, three or four ends may be shared that all differ.
        let farthest = |from: Point<T>| {
            ends.clone().max_by(|&a, &b| from.distance(a).total_cmp(&from.distance(b)))
        };
        let second = farthest(ends.clone().next()?)?;
        Some(match farthest(second)? {
            first if first.coincides(second) => Intersection::Point(first.to_f64()),
            first if first < second => Intersection::Segment(Self::new(first, second)),
            first => Intersection::Segment(Self::new(second, first)),
        })
    }

    /// The point of the segment that is nearest to `point`.
    #[track_caller]
    pub fn closest_point(self, point: Point<T>) -> Point<f64> {
        if let Some(end) = self.end_facing(point) {
            return end.to_f64();
        }
        // Measuring from the end that is farther out would lose digits.
        let Self { start, end } = self;
        let (start, end) = if end.size() < start.size() { (end, start) } else { (start, end) };
        let direction = end - start;
        let fraction = direction.dot(point - start).to_f64() / direction.length_squared().to_f64();
        start.to_f64() + direction.to_f64() * fraction
    }

    /// How far `point` is from the segment.
    #[doc(alias = "seg_dist")]
    #[track_caller]
    pub fn distance(self, point: Point<T>) -> f64 {
        // Measuring to the closest point would lose digits far from the origin.
        match self.end_facing(point) {
            Some(end) => end.distance(point),
            None => height(self.start, self.end, point).to_f64().abs() / self.length(),
        }
    }

    /// The least distance between a point of each.
    #[track_caller]
    pub fn distance_to_segment(self, other: Self) -> f64 {
        if self.crosses(other) {
            return 0.0;
        }
        let to_self = self.distance(other.start).min(self.distance(other.end));
        to_self.min(other.distance(self.start)).min(other.distance(self.end))
    }

    #[track_caller]
    fn side(self, point: Point<T>) -> i32 {
        orientation(self.start, self.end, point)
    }

    /// Where `other` crosses this, and the size of the terms that made that point.
    #[track_caller]
    fn crossing(self, other: Self) -> (Point<f64>, f64) {
        // The crossing divides this segment as the heights of its ends over the other do.
        let start_height = height(other.start, other.end, self.start).to_f64().abs();
        let end_height = height(other.start, other.end, self.end).to_f64().abs();
        let terms = [self.end.to_f64() * start_height, self.start.to_f64() * end_height];
        let weight = start_height + end_height;
        ((terms[0] + terms[1]) / weight, (terms[0].size() + terms[1].size()) / weight)
    }

    /// The ends of either that lie on the other.
    #[track_caller]
    fn shared_ends(self, other: Self) -> [Option<Point<T>>; 4] {
        [
            other.contains(self.start).then_some(self.start),
            other.contains(self.end).then_some(self.end),
            self.contains(other.start).then_some(other.start),
            self.contains(other.end).then_some(other.end),
        ]
    }

    /// The end that is nearest to `point`, unless a point between the ends is nearer.
    #[track_caller]
    fn end_facing(self, point: Point<T>) -> Option<Point<T>> {
        let direction = self.end - self.start;
        if direction.dot(point - self.start) <= T::default() {
            Some(self.start)
        } else {
            (direction.dot(point - self.end) >= T::default()).then_some(self.end)
        }
    }
}

mod scan {
    use super::super::scanner::{Scan, Scanner};

    impl<T: Scan> Scan for super::Segment<T> {
        #[track_caller]
        fn scan(input: &mut Scanner<impl std::io::Read>) -> Self {
            Self { start: input.read(), end: input.read() }
        }
    }
}
