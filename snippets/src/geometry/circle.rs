//! A circle: where it meets a line or a circle, its tangents, and the circle through three points.
//!
//! On integers, with a radius up to 10⁹, the numbers of meeting points and of tangents are
//! exact. A radius may be 0, and then the circle is a point.
//!
//! - Also called: circle intersection, circle-line intersection, circumcircle, lens area, common tangents, bitangents
//! - Cost: O(1)
//! - Verified by: tests only
//!
//! ```
//! use snippets::{circle::Circle, line::Line, point::Point};
//!
//! let circle = Circle::new((0, 0), 5);
//! let chord = circle.line_intersections(Line::new((0, 3), (1, 3)));
//! assert_eq!(chord, [Point::new(-4.0, 3.0), Point::new(4.0, 3.0)]);
//! assert_eq!(circle.intersections(Circle::new((8, 0), 3)), Some(vec![Point::new(5.0, 0.0)]));
//! assert_eq!(circle.intersections(circle), None);
//!
//! assert_eq!(circle.tangent_points(Point::new(5, 5)), [Point::new(5.0, 0.0), Point::new(0.0, 5.0)]);
//! let tangents = circle.common_tangents(Circle::new((20, 0), 5)).unwrap();
//! assert_eq!(tangents.iter().filter(|tangent| tangent.is_inner).count(), 2);
//! assert_eq!(tangents[0].touches, [Point::new(0.0, -5.0), Point::new(20.0, -5.0)]);
//! ```

use super::line::Line;
use super::point::{orientation, tolerances, Coordinate, Point, ROUNDING};
use std::f64::consts::PI;

/// The points at one distance from a centre. It reads as `x y radius`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Circle<T = i64> {
    /// Its centre.
    pub centre: Point<T>,
    /// Its radius, which is not negative.
    pub radius: T,
}

/// A line that touches two circles.
#[derive(Clone, Copy, Debug)]
pub struct CommonTangent {
    /// Where it touches the first circle, and the second: one point, if they touch each other there.
    pub touches: [Point<f64>; 2],
    /// The line, which runs from the first of those points towards the second.
    pub line: Line<f64>,
    /// Whether the circles are on opposite sides of it.
    pub is_inner: bool,
}

impl<T: Coordinate> Circle<T> {
    /// The circle round `centre`, a point or a pair.
    #[track_caller]
    pub fn new(centre: impl Into<Point<T>>, radius: T) -> Self {
        assert!(radius >= T::default(), "the radius {radius:?} is negative");
        Self { centre: centre.into(), radius }
    }

    /// The area inside it.
    pub fn area(self) -> f64 {
        PI * self.radius.to_f64().powi(2)
    }

    /// Whether `point` is inside the circle or on it.
    #[track_caller]
    pub fn contains(self, point: Point<T>) -> bool {
        clearance(self.centre.distance_squared(point), self.radius, self.tolerances()) <= 0.0
    }

    /// The 0, 1 or 2 points where `line` meets the circle, in the line's direction.
    #[doc(alias = "circle_line")]
    #[track_caller]
    pub fn line_intersections(self, line: Line<T>) -> Vec<Point<f64>> {
        let (direction, radius) = (line.direction(), self.radius);
        let (length_squared, height) =
            (direction.length_squared(), direction.cross(line.start() - self.centre));
        // Pythagoras gives the square of half the chord, here times the direction's squared length.
        let squares =
            [(radius.times(radius), length_squared), (height, T::default().minus(height))];
        let excess = T::sum_of_products(&squares);
        let step = direction.to_f64() / length_squared.to_f64();
        let middle = self.centre.to_f64() + step.perpendicular() * height.to_f64();
        let tolerance = T::TOLERANCE * line.tolerances_at(self.centre).max(self.tolerances());
        let lengths = radius.to_f64() + line.distance(self.centre);
        if excess.abs() <= tolerance * lengths * length_squared.to_f64() {
            if let Some(touch) = self.to_f64().touch_near(middle, line.to_f64()) {
                return vec![touch];
            }
        }
        let mut points = chord_ends(middle, step, excess);
        // Put on the one that is made of smaller numbers, a point is on both.
        if line.start().tolerances() < self.tolerances() {
            points.iter_mut().for_each(|point| *point = line.to_f64().projection(*point));
        }
        points
    }

    /// The 0, 1 or 2 points where the two circles meet, first the one on the right as seen from
    /// this centre towards the other. `None` means infinitely many: the circles are the same.
    #[doc(alias("circle_inter", "intersection"))]
    #[track_caller]
    pub fn intersections(self, other: Self) -> Option<Vec<Point<f64>>> {
        // Made from the smaller numbers, a point is on both.
        if other.tolerances() < self.tolerances() {
            return Some(other.intersections(self)?.into_iter().rev().collect());
        }
        let (sum, difference) = (self.radius.plus(other.radius), self.radius.minus(other.radius));
        if self.coincides(other) {
            return (sum.sign(other.tolerances()) == 0).then(|| vec![self.centre.to_f64()]);
        }
        let is_outer = self.clearance(other, sum) == 0.0;
        if is_outer || self.clearance(other, difference) == 0.0 {
            let is_away = !is_outer && difference < T::default();
            let between = (other.centre - self.centre).to_f64();
            let touch = self.towards(if is_away { -between } else { between });
            // At the edge of the tolerance, rounding may part them after all.
            if other.to_f64().passes(touch) {
                return Some(vec![touch]);
            }
        }
        let apart = self.centre.distance_squared(other.centre);
        let outer = apart.minus(sum.times(sum)).to_f64();
        let inner = apart.minus(difference.times(difference)).to_f64();
        if outer > 0.0 || inner < 0.0 {
            return Some(Vec::new());
        }
        let step = (other.centre - self.centre).to_f64() / (2.0 * apart.to_f64());
        let to_middle = step * apart.plus(sum.times(difference)).to_f64();
        let spokes = chord_ends(to_middle, step.perpendicular(), -outer * inner);
        Some(spokes.into_iter().map(|spoke| self.towards(spoke)).collect())
    }

    /// The area that is inside both circles.
    #[doc(alias = "intersection_area")]
    #[track_caller]
    pub fn overlap_area(self, other: Self) -> f64 {
        let (sum, difference) = (self.radius.plus(other.radius), self.radius.minus(other.radius));
        let apart = self.centre.distance_squared(other.centre);
        let (outer, inner) = (self.clearance(other, sum), self.clearance(other, difference));
        if outer >= 0.0 {
            return 0.0;
        } else if inner <= 0.0 {
            return self.area().min(other.area());
        }
        // The common chord cuts a cap from each circle. Both sides of `atan2` are scaled by twice
        // the distance between the centres.
        let half_chord = (-outer * inner).sqrt();
        let cap = |radius: T, to_chord: T| {
            radius.to_f64().powi(2) * unit_cap_area(2.0 * half_chord.atan2(to_chord.to_f64()))
        };
        let shift = sum.times(difference);
        cap(self.radius, apart.plus(shift)) + cap(other.radius, apart.minus(shift))
    }

    /// Where the tangents from `point` touch: two points from outside, first the one on the right
    /// as seen from the centre; one from the circle itself, or if the radius is 0; none from inside.
    #[doc(alias = "tangents")]
    #[track_caller]
    pub fn tangent_points(self, point: Point<T>) -> Vec<Point<f64>> {
        match self.common_tangents(Self::new(point, T::default())) {
            Some(tangents) => tangents.iter().map(|tangent| tangent.touches[0]).collect(),
            None => vec![point.to_f64()],
        }
    }

    /// The 0 to 4 different lines that touch both circles: the outer ones and then the inner, each
    /// first on this circle's right as seen from its centre towards the other. A line through a
    /// circle of radius 0 counts as outer. `None` means infinitely many: the circles are the same.
    #[doc(alias("tangents", "circle_tangents", "bitangents"))]
    #[track_caller]
    pub fn common_tangents(self, other: Self) -> Option<Vec<CommonTangent>> {
        if self.coincides(other) {
            return None;
        }
        let mut tangents = self.tangents_of_kind(other, false);
        match (self.radius.sign(1.0), other.radius.sign(1.0)) {
            (0, 0) => tangents.truncate(1),
            (0, _) | (_, 0) => {}
            _ => tangents.extend(self.tangents_of_kind(other, true)),
        }
        Some(tangents)
    }

    #[track_caller]
    fn tangents_of_kind(self, other: Self, is_inner: bool) -> Vec<CommonTangent> {
        let other_radius = if is_inner { T::default().minus(other.radius) } else { other.radius };
        let (between, drop) = (other.centre - self.centre, self.radius.minus(other_radius));
        // The spoke to a touch has the part `drop` along `between`, and Pythagoras gives the rest.
        let length_squared = self.clearance(other, drop);
        let between = between.to_f64();
        let tangent = |spoke: Point<f64>| {
            let touch = |centre: Point<T>, radius: T| {
                centre.to_f64() + spoke * radius.to_f64() / spoke.length()
            };
            let touches = [touch(self.centre, self.radius), touch(other.centre, other_radius)];
            let direction = spoke.unit().perpendicular() * touches[0].length().max(1.0);
            let runs_back = direction.dot(between) < 0.0;
            let line =
                Line::along(touches[0], if runs_back { -direction } else { direction }, ROUNDING);
            CommonTangent { touches, line, is_inner }
        };
        let spokes = chord_ends(between * drop.to_f64(), between.perpendicular(), length_squared);
        spokes.into_iter().map(tangent).collect()
    }

    /// Whether the centres touch, and so do the radii.
    #[track_caller]
    fn coincides(self, other: Self) -> bool {
        let tolerances = self.tolerances().max(other.tolerances());
        self.centre.distance(other.centre) <= T::TOLERANCE * tolerances
            && self.radius.minus(other.radius).sign(tolerances) == 0
    }

    /// The [`clearance`] of the distance between the centres.
    #[track_caller]
    fn clearance(self, other: Self, reach: T) -> f64 {
        let tolerances = self.tolerances().max(other.tolerances());
        clearance(self.centre.distance_squared(other.centre), reach, tolerances)
    }

    fn to_f64(self) -> Circle<f64> {
        Circle { centre: self.centre.to_f64(), radius: self.radius.to_f64() }
    }

    fn tolerances(self) -> f64 {
        tolerances(self.centre.size() + self.radius.to_f64())
    }

    /// The point of the circle in a `direction` from the centre; or the centre, given none.
    fn towards(self, direction: Point<f64>) -> Point<f64> {
        let length = direction.length().max(f64::MIN_POSITIVE);
        self.centre.to_f64() + direction * self.radius.to_f64() / length
    }
}

impl Circle<f64> {
    /// Whether `point` is on the circle.
    #[track_caller]
    fn passes(self, point: Point<f64>) -> bool {
        clearance(self.centre.distance_squared(point), self.radius, self.tolerances()) == 0.0
    }

    /// A point on both the circle and `line`, whose nearest point to the centre is `foot`.
    #[track_caller]
    fn touch_near(self, foot: Point<f64>, line: Line<f64>) -> Option<Point<f64>> {
        let is_on_both = |&point: &Point<f64>| self.passes(point) && line.contains(point);
        let nearest = [line.projection(foot), self.towards(foot - self.centre)];
        // Rounding may have turned a short line about its start, and so moved the foot.
        let turned = || self.tangent_points(line.start()).into_iter().find(is_on_both);
        nearest.into_iter().find(is_on_both).or_else(turned)
    }
}

/// The circle through three points, unless they are in line.
#[doc(alias("cc_center", "cc_radius", "circumcenter"))]
#[track_caller]
pub fn circumcircle<T: Coordinate>(a: Point<T>, b: Point<T>, c: Point<T>) -> Option<Circle<f64>> {
    if orientation(a, b, c) == 0 {
        return None;
    }
    // Floats lose fewest digits when measured from the corner that faces the longest side.
    let (ab, bc, ca) = (a.distance(b), b.distance(c), c.distance(a));
    let (a, b, c) = match bc.max(ca).max(ab) {
        longest if longest == bc => (a, b, c),
        longest if longest == ca => (b, c, a),
        _ => (c, a, b),
    };
    let (ab, ac) = (b - a, c - a);
    let (u, v) = (ab.perpendicular(), -ac.perpendicular());
    let x = T::sum_of_products(&[(u.x, ac.length_squared()), (v.x, ab.length_squared())]);
    let y = T::sum_of_products(&[(u.y, ac.length_squared()), (v.y, ab.length_squared())]);
    let offset = Point::new(x, y) / (2.0 * ab.cross(ac).to_f64());
    Some(Circle::new(a.to_f64() + offset, offset.length()))
}

/// What a chord that spans `angle` cuts from a circle of radius 1.
fn unit_cap_area(angle: f64) -> f64 {
    // A small angle shares most digits with its sine, so their difference comes from a series.
    if angle < 0.01 {
        angle.powi(3) / 12.0 - angle.powi(5) / 240.0
    } else {
        (angle - angle.sin()) / 2.0
    }
}

/// How much a squared distance exceeds the square of `reach`: 0 if the distances agree within so
/// many `tolerances`.
#[track_caller]
fn clearance<T: Coordinate>(distance_squared: T, reach: T, tolerances: f64) -> f64 {
    let excess = distance_squared.minus(reach.times(reach));
    // A difference of squares is the difference of the sides times their sum.
    match excess.sign((distance_squared.to_f64().sqrt() + reach.to_f64().abs()) * tolerances) {
        0 => 0.0,
        _ => excess.to_f64(),
    }
}

/// The points that are √`steps_squared` steps before and after `middle`.
fn chord_ends(middle: Point<f64>, step: Point<f64>, steps_squared: f64) -> Vec<Point<f64>> {
    if steps_squared > 0.0 {
        let half = step * steps_squared.sqrt();
        vec![middle - half, middle + half]
    } else {
        Vec::from_iter((steps_squared == 0.0).then_some(middle))
    }
}

mod scan {
    use super::super::point::{Coordinate, Point};
    use super::super::scanner::{Scan, Scanner};

    impl<T: Coordinate + Scan> Scan for super::Circle<T> {
        #[track_caller]
        fn scan(input: &mut Scanner<impl std::io::Read>) -> Self {
            Self::new(input.read::<Point<T>>(), input.read())
        }
    }
}
