//! The smallest circle that encloses some points, by Welzl's randomised algorithm.
//!
//! On integers the points that fix the circle are chosen exactly, and only the result is rounded.
//!
//! - Also called: minimum enclosing circle, MEC, bounding circle
//! - Cost: expected O(n)
//! - Verified by: tests only
//!
//! ```
//! use snippets::{enclosing_circle::enclosing_circle, point::Point};
//!
//! let circle = enclosing_circle(&[(0, 0), (6, 8), (3, 3)].map(Point::from)).unwrap();
//! assert_eq!((circle.centre, circle.radius), (Point::new(3.0, 4.0), 5.0));
//! ```

use super::circle::{circumcircle, Circle};
use super::point::{orientation, Coordinate, Point};
use super::random::Random;

/// The smallest circle with no point outside it, unless there is no point.
#[track_caller]
pub fn enclosing_circle<T: Coordinate>(points: &[Point<T>]) -> Option<Circle<f64>> {
    let mut points = points.to_vec();
    // In a random order, the i-th point is outside the circle of the earlier ones 3 times in i.
    Random::unpredictable().shuffle(&mut points);
    let mut best = Candidate::on_diameter(*points.first()?, points[0]);
    for (i, &a) in points.iter().enumerate() {
        if best.covers(a) {
            continue;
        }
        best = Candidate::on_diameter(a, a);
        for (j, &b) in points[..i].iter().enumerate() {
            if best.covers(b) {
                continue;
            }
            best = Candidate::on_diameter(a, b);
            for &c in &points[..j] {
                if !best.covers(c) {
                    best = Candidate::through(a, b, c).unwrap_or(best);
                }
            }
        }
    }
    Some(Circle::new(best.a.to_f64() + best.from_a.centre, best.from_a.radius))
}

/// The circle through `a`, `b` and `c`, or else the one whose diameter is from `a` to `b`.
struct Candidate<T> {
    a: Point<T>,
    b: Point<T>,
    c: Option<Point<T>>,
    /// The circle with `a` as the origin, so that a small one far out keeps its digits.
    from_a: Circle<f64>,
}

impl<T: Coordinate> Candidate<T> {
    #[track_caller]
    fn on_diameter(a: Point<T>, b: Point<T>) -> Self {
        let centre = (b - a).to_f64() / 2.0;
        Self { a, b, c: None, from_a: Circle::new(centre, centre.length()) }
    }

    #[track_caller]
    fn through(a: Point<T>, b: Point<T>, c: Point<T>) -> Option<Self> {
        Some(Self { a, b, c: Some(c), from_a: circumcircle(Point::default(), b - a, c - a)? })
    }

    #[track_caller]
    fn covers(&self, point: Point<T>) -> bool {
        if T::TOLERANCE > 0.0 {
            let Circle { centre, radius } = self.from_a;
            return centre.distance((point - self.a).to_f64()) <= radius * (1.0 + T::TOLERANCE);
        }
        let (a, b) = (self.a - point, self.b - point);
        let Some(c) = self.c else { return a.dot(b) <= T::default() };
        let c = c - point;
        // The in-circle determinant, which has the triangle's orientation for a point inside.
        let determinant = T::sum_of_products(&[
            (a.length_squared(), b.cross(c)),
            (b.length_squared(), c.cross(a)),
            (c.length_squared(), a.cross(b)),
        ]);
        determinant * f64::from(orientation(a, b, c)) >= 0.0
    }
}
