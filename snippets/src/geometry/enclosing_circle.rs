//! The smallest circle that encloses some points, by Welzl's randomised algorithm.
//!
//! Integers up to 4·10¹⁸ in size are decided exactly, and so are floats, as if rounded to 61 bits of
//! the greatest. Only the centre and radius that come out are rounded, and that circle `contains`
//! every point. `EnclosingCircle` also tells which integer points fix the circle, or lie on it.
//!
//! - Also called: minimum enclosing circle, MEC, bounding circle
//! - Cost: expected O(n)
//! - Verified by: lc-minimum-enclosing-circle
//! - Trick: a test in floats before the exact one saves 28% on lc-minimum-enclosing-circle
//!
//! ```
//! use snippets::enclosing_circle::{enclosing_circle, EnclosingCircle};
//! use snippets::point::Point;
//!
//! let points = [(0, 0), (3, 3), (6, 8)].map(Point::from);
//! let circle = enclosing_circle(&points).unwrap();
//! assert_eq!((circle.centre, circle.radius), (Point::new(3.0, 4.0), 5.0));
//!
//! let exact = EnclosingCircle::new(&points).unwrap();
//! assert_eq!(exact.fixed_by(), [0, 2]);
//! assert!(exact.passes_through(Point::new(6, 0)) && !exact.contains(Point::new(8, 5)));
//! ```

use super::circle::Circle;
use super::lattice::{compare_products, cross, dot, Lattice};
use super::point::{Coordinate, Point};
use super::random::Random;
use std::cmp::Ordering;

/// The smallest circle with no point outside it, unless there is no point.
#[doc(alias("mec", "minimum_enclosing_circle", "welzl"))]
#[track_caller]
pub fn enclosing_circle<T: Coordinate>(points: &[Point<T>]) -> Option<Circle<f64>> {
    Some(EnclosingCircle::of(points)?.circle)
}

/// The smallest circle round some integer points, with no rounding in what it decides.
#[derive(Clone, Debug)]
pub struct EnclosingCircle {
    exact: Exact,
    fixed_by: Vec<usize>,
    circle: Circle<f64>,
}

impl EnclosingCircle {
    /// The circle round `points`, unless there is none.
    #[track_caller]
    pub fn new(points: &[Point]) -> Option<Self> {
        Self::of(points)
    }

    /// The indices, ascending, of points that have this circle by themselves, and of which none can
    /// be spared: the ends of a diameter, the corners of an acute triangle, or the only point.
    #[doc(alias("support", "basis"))]
    pub fn fixed_by(&self) -> &[usize] {
        &self.fixed_by
    }

    /// The centre and radius, rounded.
    pub fn circle(&self) -> Circle<f64> {
        self.circle
    }

    /// Whether `point` is inside the circle or on it.
    #[track_caller]
    pub fn contains(&self, point: Point) -> bool {
        self.compare(point).is_le()
    }

    /// Whether `point` is on the circle.
    #[doc(alias("on_boundary", "touches"))]
    #[track_caller]
    pub fn passes_through(&self, point: Point) -> bool {
        self.compare(point).is_eq()
    }

    #[track_caller]
    fn compare(&self, point: Point) -> Ordering {
        self.exact.compare(Lattice::covering([point]).snap(point))
    }

    #[track_caller]
    fn of<T: Coordinate>(points: &[Point<T>]) -> Option<Self> {
        let lattice = Lattice::covering(points.iter().copied());
        let mut snapped = Vec::with_capacity(points.len());
        for &point in points {
            snapped.push(lattice.snap(point));
        }
        let fixed_by = fixing_points(&snapped, welzl(snapped.clone())?)?;
        // Starting again from these makes the rounding the same in every run.
        let exact = match fixed_by[..] {
            [a, b, c] => Exact::through(snapped[a], snapped[b], snapped[c]),
            _ => Exact::on_diameter(snapped[fixed_by[0]], snapped[*fixed_by.last()?]),
        };
        let to_centre = lattice.restore(exact.to_centre);
        let mut circle = Circle::new(points[fixed_by[0]].to_f64() + to_centre, to_centre.length());
        for point in points.iter().map(|point| point.to_f64()) {
            while !circle.contains(point) {
                circle.radius =
                    circle.centre.distance(point).max(circle.radius * (1.0 + f64::EPSILON));
            }
        }
        Some(Self { exact, fixed_by, circle })
    }
}

fn welzl(mut points: Vec<Point>) -> Option<Exact> {
    // In a random order, the i-th point is outside the circle of the earlier ones 3 times in i.
    Random::unpredictable().shuffle(&mut points);
    let mut best = Exact::on_diameter(*points.first()?, points[0]);
    for (i, &a) in points.iter().enumerate() {
        if best.compare(a).is_le() {
            continue;
        }
        best = Exact::on_diameter(a, a);
        for (j, &b) in points[..i].iter().enumerate() {
            if best.compare(b).is_le() {
                continue;
            }
            best = Exact::on_diameter(a, b);
            for &c in &points[..j] {
                if best.compare(c).is_gt() {
                    best = Exact::through(a, b, c);
                }
            }
        }
    }
    Some(best)
}

/// If more than three points are on the circle, those that Welzl's algorithm ends with may lie in
/// one half of it. But any one and the farthest from it make a diameter, or with some third point a
/// triangle that is not obtuse.
fn fixing_points(points: &[Point], circle: Exact) -> Option<Vec<usize>> {
    let on_circle =
        Vec::from_iter((0..points.len()).filter(|&i| circle.compare(points[i]).is_eq()));
    let dot_at = |i: usize, j: usize, k: usize| dot(points[j] - points[i], points[k] - points[i]);
    let a = *on_circle.first()?;
    let b = *on_circle.iter().min_by_key(|&&b| -dot_at(a, b, b))?;
    let is_third = |&c: &usize| dot_at(a, b, c) >= 0 && dot_at(b, c, a) > 0 && dot_at(c, a, b) > 0;
    let mut indices = match on_circle.into_iter().find(is_third) {
        None => vec![a, b],
        Some(c) if dot_at(a, b, c) == 0 => vec![b, c],
        Some(c) => vec![a, b, c],
    };
    indices.sort_unstable();
    indices.dedup();
    Some(indices)
}

/// The circle from which the chord `a`, `b` is seen at an angle whose cotangent is `dot / cross`.
#[derive(Clone, Copy, Debug)]
struct Exact {
    a: Point,
    b: Point,
    dot: i128,
    /// Positive.
    cross: i128,
    /// The vector from `a` to the centre, right to within a few roundings of its length.
    to_centre: Point<f64>,
}

impl Exact {
    fn on_diameter(a: Point, b: Point) -> Self {
        Self::new(a, b, 0, 1)
    }

    fn through(a: Point, b: Point, c: Point) -> Self {
        let (dot, cross) = (dot(a - c, b - c), cross(a - c, b - c));
        Self::new(a, b, dot * cross.signum(), cross.abs())
    }

    fn new(a: Point, b: Point, dot: i128, cross: i128) -> Self {
        let half_chord = (b - a).to_f64() / 2.0;
        let to_centre = half_chord + half_chord.perpendicular() * dot as f64 / cross as f64;
        Self { a, b, dot, cross, to_centre }
    }

    /// How the distance of `point` from the centre compares with the radius.
    #[inline]
    fn compare(&self, point: Point) -> Ordering {
        // Most points are so far inside that rounding cannot matter.
        let rough = self.to_centre.distance_squared((point - self.a).to_f64());
        if rough < (1.0 - 1e-12) * self.to_centre.length_squared() {
            return Ordering::Less;
        }
        let (to_a, to_b) = (self.a - point, self.b - point);
        compare_products([dot(to_a, to_b), self.cross], [self.dot, cross(to_a, to_b)])
    }
}
