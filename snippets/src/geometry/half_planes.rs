//! The region that half-planes have in common, and the part of a polygon that is in one.
//!
//! A half-plane is a `Line` with all that is on its left. Half-planes may be parallel or repeated.
//! On integers every decision is exact, and only the corners that come out are rounded. On floats,
//! lines are parallel if only rounding parts them, and a region thinner than the tolerance is a
//! segment or a point.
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

use super::aligned_lines::aligned;
use super::convex_hull::convex_hull;
use super::lattice::{compare_products, cross, dot, Lattice};
use super::line::Line;
use super::point::{tolerances, Coordinate, Point};
use std::cmp::Ordering;
use std::collections::VecDeque;

/// A corner is forgiven at most so many times the tolerance, however unsure a line is where it passes.
const MOST_DRIFT: f64 = 100.0;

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
    if T::TOLERANCE == 0.0 {
        return region_of(lines, corners);
    }
    let lines = aligned(lines.iter().map(|line| line.to_f64()));
    region_of(&lines, |sides, lattice| rounded_corners(&lines, sides, lattice))
}

/// What the lines have in common. If that is not endless, `corners` gets the sides that touch it.
#[track_caller]
fn region_of<T: Coordinate>(
    lines: &[Line<T>],
    corners: impl FnOnce(&[Side<T>], Lattice) -> Vec<Point<f64>>,
) -> Region {
    let (sides, lattice) = sorted_sides(lines, Line::start);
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
    match corners(&boundary(sides), lattice) {
        corners if corners.is_empty() => Region::Empty,
        corners => Region::Bounded(corners),
    }
}

/// The corners of a region of floats, without those that rounding has made, and with those it has lost.
fn rounded_corners(lines: &[Line<f64>], sides: &[Side<f64>], lattice: Lattice) -> Vec<Point<f64>> {
    let meetings = |sides: &[Side<f64>]| {
        let meeting =
            |(a, b): (&Side<f64>, &Side<f64>)| Some((a.line, a.line.intersection(b.line)?, b.line));
        without_twins(neighbours(sides).filter_map(meeting), lattice)
    };
    let widened = |tolerances: &dyn Fn(Line<f64>) -> f64| {
        let moved = |line: Line<f64>| {
            let margin = f64::TOLERANCE * tolerances(line) + 2.0 * lattice.step();
            line.start() - line.direction().unit().perpendicular() * margin
        };
        boundary(sorted_sides(lines, moved).0)
    };
    let corner = |(a, b): (&Side<f64>, &Side<f64>)| {
        // A lattice that covers a large box is coarser than the floats near the origin.
        let is_finer =
            a.line.start().size().max(b.line.start().size()) * f64::EPSILON < lattice.step();
        let fine = a.line.intersection(b.line).filter(|_| is_finer);
        (a.line, fine.unwrap_or_else(|| lattice.restore(b.meeting(a))), b.line)
    };
    let found = convex_hull(&without_twins(neighbours(sides).map(corner), lattice));
    if found.len() >= 3 {
        return found;
    }
    // Rounding may have taken part of so thin a region, or all. Far wider sides show where it would
    // be, and sides that are wider by the tolerance there keep it whole.
    let far_out = |line: Line<f64>| tolerances(line.start().size().max(1e9));
    let roughly = meetings(&widened(&|line| MOST_DRIFT * far_out(line)));
    match found.iter().chain(&roughly).min_by(|a, b| a.size().total_cmp(&b.size())) {
        Some(&place) => convex_hull(&meetings(&widened(&|line| forgiven(line, place)))),
        None => Vec::new(),
    }
}

/// A point between the line that comes to it and the line that leaves it.
type Corner = (Line<f64>, Point<f64>, Line<f64>);

/// Lines through one point meet in several, which are only as sure as the lines. This keeps one.
fn without_twins(ring: impl Iterator<Item = Corner>, lattice: Lattice) -> Vec<Point<f64>> {
    let merged = |a: Corner, b: Corner| {
        let lines = [a.0, a.2, b.0, b.2];
        let most = lines.iter().map(|&line| forgiven(line, a.1)).fold(0.0, f64::max);
        let tolerances = most + 2.0 * lattice.step() / f64::TOLERANCE;
        let is_near = a.1.distance(b.1) <= MOST_DRIFT * tolerances * f64::TOLERANCE;
        let is_on_all = |point| lines.iter().all(|line| line.side_within(point, tolerances) == 0);
        [a.1, b.1].into_iter().find(|&point| is_near && is_on_all(point)).map(|it| (a.0, it, b.2))
    };
    let mut kept: Vec<Corner> = Vec::new();
    for mut corner in ring {
        while let Some(both) = kept.last().and_then(|&last| merged(last, corner)) {
            corner = both;
            kept.pop();
        }
        kept.push(corner);
    }
    while let [first, .., last] = kept[..] {
        let Some(both) = merged(last, first) else { break };
        kept[0] = both;
        kept.pop();
    }
    kept.into_iter().map(|(_, point, _)| point).collect()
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
        let (side, next_side) = (side_of(line, corner), side_of(line, next));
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
    let are_one = |a: Point<f64>, b| a == b || T::TOLERANCE > 0.0 && a.coincides(b);
    kept.dedup_by(|a, b| are_one(*a, *b));
    if kept.len() > 1 && are_one(kept[0], kept[kept.len() - 1]) {
        kept.pop();
    }
    kept
}

/// How many times the tolerance `corner` may be off `line` and still be on it.
fn forgiven<T: Coordinate>(line: Line<T>, corner: Point<T>) -> f64 {
    let nearby = line.start().tolerances().max(corner.tolerances());
    line.tolerances_at(corner).min(MOST_DRIFT * nearby)
}

#[track_caller]
fn side_of<T: Coordinate>(line: Line<T>, corner: Point<T>) -> i32 {
    line.side_within(corner, forgiven(line, corner))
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

/// The innermost side of each direction, with each line moved to its `start`. They turn anticlockwise
/// from just past straight down, so that the first starts at the least corner.
#[track_caller]
fn sorted_sides<T: Coordinate>(
    lines: &[Line<T>],
    start: impl Fn(Line<T>) -> Point<T>,
) -> (Vec<Side<T>>, Lattice) {
    let lattice = Lattice::covering(lines.iter().map(|&line| start(line)));
    let mut sides = Vec::with_capacity(lines.len());
    for &line in lines {
        let direction = Lattice::covering([line.direction()]).snap(line.direction());
        sides.push(Side { line, start: lattice.snap(start(line)), direction });
    }
    let runs_back = |side: &Side<T>| side.direction < Point::default();
    let by_angle = |a: &Side<T>, b: &Side<T>| {
        runs_back(a).cmp(&runs_back(b)).then(cross(b.direction, a.direction).cmp(&0))
    };
    sides.sort_unstable_by(|a, b| {
        by_angle(a, b).then_with(|| cross(a.direction, b.start - a.start).cmp(&0))
    });
    sides.dedup_by(|a, b| by_angle(a, b).is_eq());
    (sides, lattice)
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
