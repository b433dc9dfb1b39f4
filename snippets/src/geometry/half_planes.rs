//! The region that half-planes have in common, and the part of a polygon that is in one.
//!
//! A half-plane is a `Line` with all that is on its left. Half-planes may be parallel or repeated.
//! On integers every decision is exact, and only the corners that come out are rounded. On floats,
//! a region thinner than the tolerance is a segment or a point. But near 10⁶, where the rounding of
//! the lines can add up to more, it may become a sliver or be lost.
//!
//! - Also called: half-plane intersection, HPI, polygon cut, convex cut, clipping, polygon kernel, 2D linear programming
//! - Cost: O(n log n) to intersect, O(n) to cut
//! - Verified by: tests only
//!
//! ```
//! use snippets::half_planes::{cut_polygon, half_plane_intersection, Region};
//! use snippets::{line::Line, point::Point, polygon::area};
//!
//! let (floor, wall) = (Line::new((0, 0), (1, 0)), Line::new((0, 1), (0, 0)));
//! assert_eq!(half_plane_intersection(&[floor, wall]), Region::Unbounded);
//! let region = half_plane_intersection(&[floor, wall, Line::new((4, 0), (0, 4))]);
//! let Region::Bounded(triangle) = region else { panic!() };
//! assert_eq!(triangle, [(0.0, 0.0), (4.0, 0.0), (0.0, 4.0)].map(Point::from));
//!
//! // Where 1x + 0y ≤ 2.
//! assert_eq!(area(&cut_polygon(&triangle, Line::from_inequality(1.0, 0.0, 2.0))), 6.0);
//! ```

use super::convex_hull::convex_hull;
use super::lattice::{compare_products, cross, dot, Lattice};
use super::line::Line;
use super::point::{Coordinate, Point};
use std::cmp::Ordering;
use std::collections::VecDeque;

/// What half-planes have in common.
#[derive(Clone, Debug, PartialEq)]
pub enum Region {
    /// No point at all.
    Empty,
    /// A convex polygon's corners, anticlockwise from the least. A segment has two, and a point one.
    Bounded(Vec<Point<f64>>),
    /// Something endless, if only a ray. For its shape, add the four sides of a box of up to 10⁹.
    Unbounded,
}

/// The points that are on the left of every line, or on it.
#[doc(alias("halfplane_intersection", "hpi"))]
#[track_caller]
pub fn half_plane_intersection<T: Coordinate>(lines: &[Line<T>]) -> Region {
    let lattice = Lattice::covering(lines.iter().map(|line| line.start()));
    let sides = sorted_sides(lines, lattice, 0.0);
    // A region can only be endless where the directions skip half a turn or more.
    for (a, b) in neighbours(&sides) {
        if dot(a.direction, b.direction) < 0 && a.line.is_parallel(b.line) {
            return if strip_is_empty(lines, a.line) { Region::Empty } else { Region::Unbounded };
        } else if cross(a.direction, b.direction) <= 0 {
            return Region::Unbounded;
        }
    }
    if sides.is_empty() {
        return Region::Unbounded;
    }
    let mut corners = corners(&boundary(sides), lattice);
    if T::TOLERANCE > 0.0 {
        corners = convex_hull(&corners);
        if corners.len() < 3 {
            // Rounding may have taken part of so thin a region, or all. Wider sides keep it whole.
            let sides = boundary(sorted_sides(lines, lattice, T::TOLERANCE));
            let meetings = neighbours(&sides).filter_map(|(a, b)| a.line.intersection(b.line));
            corners = convex_hull(&Vec::from_iter(meetings));
        }
    }
    if corners.is_empty() {
        Region::Empty
    } else {
        Region::Bounded(corners)
    }
}

/// The part of `polygon` that is on the left of `line`, or on it, with its corners in the same order.
///
/// If the polygon is not convex and falls apart, edges along the line join the pieces, which keeps
/// the area right. To cut the result again by an integer line, use [`Line::to_f64`].
#[doc(alias("polygon_cut", "convex_cut", "clip"))]
#[track_caller]
pub fn cut_polygon<T: Coordinate>(polygon: &[Point<T>], line: Line<T>) -> Vec<Point<f64>> {
    let mut kept = Vec::new();
    for (&corner, &next) in neighbours(polygon) {
        let (side, next_side) = (line.side(corner), line.side(next));
        if side >= 0 {
            kept.push(corner.to_f64());
        }
        if side * next_side < 0 {
            // The crossing divides the edge as the heights of its ends over the line do.
            let height = line.direction().cross(corner - line.start()).to_f64();
            let next_height = line.direction().cross(next - line.start()).to_f64();
            let weighted = next.to_f64() * height - corner.to_f64() * next_height;
            kept.push(weighted / (height - next_height));
        }
    }
    kept.dedup_by(|a, b| a.distance(*b) <= T::TOLERANCE);
    if kept.len() > 1 && kept[0].distance(kept[kept.len() - 1]) <= T::TOLERANCE {
        kept.pop();
    }
    kept
}

/// A line, and its copy on the lattice.
#[derive(Clone, Copy)]
struct Side<T> {
    line: Line<T>,
    start: Point,
    direction: Point,
}

impl<T> Side<T> {
    /// Where `other` crosses this side: so many directions from its start, as a fraction.
    fn crossing(&self, other: &Self) -> (i128, i128) {
        (cross(other.start - self.start, other.direction), cross(self.direction, other.direction))
    }

    /// Where `other` crosses this side, measured from the nearer start to keep most digits.
    fn meeting(&self, other: &Self) -> Point<f64> {
        let [own, others] = [(self, other), (other, self)].map(|(a, b)| {
            let (steps, denominator) = a.crossing(b);
            (a.start.to_f64(), a.direction.to_f64() * steps as f64 / denominator as f64)
        });
        let (start, offset) = if own.1.length() <= others.1.length() { own } else { others };
        start + offset
    }

    /// `Greater` if the corner where `a` turns left into `b` is on the left of this side.
    fn locate_corner(&self, a: &Self, b: &Self) -> Ordering {
        let ((steps, denominator), (height, descent)) = (a.crossing(b), a.crossing(self));
        compare_products([height, denominator], [steps, descent])
    }
}

/// The innermost side of each direction, moved outwards by `margin`. They turn anticlockwise from
/// just past straight down, so that the first starts at the least corner.
#[track_caller]
fn sorted_sides<T: Coordinate>(lines: &[Line<T>], lattice: Lattice, margin: f64) -> Vec<Side<T>> {
    let mut sides = Vec::with_capacity(lines.len());
    for &line in lines {
        let direction = Lattice::covering([line.direction()]).snap(line.direction());
        let shift = lattice.snap(direction.unit().perpendicular() * margin);
        sides.push(Side { line, start: lattice.snap(line.start()) - shift, direction });
    }
    let runs_back = |side: &Side<T>| side.direction < Point::default();
    let by_angle = |a: &Side<T>, b: &Side<T>| {
        runs_back(a).cmp(&runs_back(b)).then(cross(b.direction, a.direction).cmp(&0))
    };
    sides.sort_unstable_by(|a, b| {
        by_angle(a, b).then_with(|| cross(a.direction, b.start - a.start).cmp(&0))
    });
    sides.dedup_by(|a, b| by_angle(a, b).is_eq());
    sides
}

/// Whether the lines that are parallel to `along` leave no room between them.
#[track_caller]
fn strip_is_empty<T: Coordinate>(lines: &[Line<T>], along: Line<T>) -> bool {
    let is_outside = |line: Line<T>, other: Line<T>| line.side(other.start()) < 0;
    let innermost = |runs_along: bool| {
        let is_wall = |line: &Line<T>| {
            line.is_parallel(along)
                && (line.direction().dot(along.direction()) > T::default()) == runs_along
        };
        let walls = lines.iter().copied().filter(is_wall);
        walls.reduce(|a, b| if is_outside(b, a) { b } else { a })
    };
    innermost(true).zip(innermost(false)).is_some_and(|(a, b)| is_outside(a, b) && is_outside(b, a))
}

/// The sides that touch the region, in order, or none if it is empty. The region is not endless.
fn boundary<T>(sorted: Vec<Side<T>>) -> Vec<Side<T>> {
    let mut kept: VecDeque<Side<T>> = VecDeque::new();
    let cuts = |side: &Side<T>, kept: &VecDeque<Side<T>>, corner: usize| {
        side.locate_corner(&kept[corner], &kept[corner + 1]).is_lt()
    };
    for side in sorted {
        while kept.len() > 1 && cuts(&side, &kept, kept.len() - 2) {
            kept.pop_back();
        }
        while kept.len() > 1 && cuts(&side, &kept, 0) {
            kept.pop_front();
        }
        if kept.back().is_some_and(|last| cross(last.direction, side.direction) <= 0) {
            return Vec::new();
        }
        kept.push_back(side);
    }
    while kept.len() > 2 && cuts(&kept[0], &kept, kept.len() - 2) {
        kept.pop_back();
    }
    let closes = cross(kept[kept.len() - 1].direction, kept[0].direction) > 0;
    if closes {
        kept.into()
    } else {
        Vec::new()
    }
}

/// Where each side of some length starts; or the one point, if none has a length.
fn corners<T>(sides: &[Side<T>], lattice: Lattice) -> Vec<Point<f64>> {
    let mut corners = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        let before = &sides[(index + sides.len() - 1) % sides.len()];
        let has_length = sides[(index + 1) % sides.len()].locate_corner(before, side).is_gt();
        if has_length || corners.is_empty() && index + 1 == sides.len() {
            corners.push(lattice.restore(side.meeting(before)));
        }
    }
    corners
}

/// Each item with the next, and the last with the first.
fn neighbours<T>(ring: &[T]) -> impl Iterator<Item = (&T, &T)> {
    ring.iter().zip(ring.iter().cycle().skip(1))
}
