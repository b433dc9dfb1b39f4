//! A polygon's area and perimeter, and whether a point is inside it.
//!
//! A polygon is a slice of its corners, in order either way round. Corners may repeat or lie in
//! line, and fewer than three enclose nothing. Where edges cross, the even–odd rule decides what is
//! inside.
//!
//! - Also called: shoelace formula, point in polygon, ray casting, point in convex polygon
//! - Cost: O(n); O(log n) to locate a point in a convex polygon
//! - Verified by: tests only
//!
//! ```
//! use snippets::point::Point;
//! use snippets::polygon::{area, doubled_signed_area, locate, Location};
//!
//! let triangle = [(0, 0), (0, 3), (3, 0)].map(Point::from);
//! assert_eq!((area(&triangle), doubled_signed_area(&triangle)), (4.5, -9));
//! assert_eq!(locate(&triangle, Point::new(1, 1)), Location::Inside);
//! assert_eq!(locate(&triangle, Point::new(1, 2)), Location::Boundary);
//! ```

use super::point::{orientation, Coordinate, Point};
use super::segment::Segment;
use std::iter::{Chain, Map, Skip, Zip};
use std::{option, slice::Iter};

type Edges<'a, T> =
    Map<Zip<Iter<'a, Point<T>>, Ends<'a, T>>, fn((&Point<T>, &Point<T>)) -> Segment<T>>;
type Ends<'a, T> = Chain<Skip<Iter<'a, Point<T>>>, option::IntoIter<&'a Point<T>>>;

/// Where a point is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// Strictly inside.
    Inside,
    /// On an edge or a corner.
    Boundary,
    /// Strictly outside.
    Outside,
}

/// The edge from each corner to the next, and from the last to the first.
pub fn edges<T: Coordinate>(polygon: &[Point<T>]) -> Edges<'_, T> {
    let ends = polygon.iter().skip(1).chain(polygon.first());
    polygon.iter().zip(ends).map(|(&start, &end)| Segment { start, end })
}

/// Twice the area, which on integers is an integer. It is negative if the corners run clockwise.
#[doc(alias("polygon_area2", "area2", "signed_area"))]
#[track_caller]
pub fn doubled_signed_area<T: Coordinate>(polygon: &[Point<T>]) -> T {
    // Measured from a corner, floats far from the origin keep their digits.
    T::total(edges(polygon).map(|edge| (edge.start - polygon[0]).cross(edge.end - polygon[0])))
}

/// The area, if no edges cross. Past 2⁵² it is rounded, where [`doubled_signed_area`] stays exact.
#[doc(alias = "polygon_area")]
#[track_caller]
pub fn area<T: Coordinate>(polygon: &[Point<T>]) -> f64 {
    doubled_signed_area(polygon).to_f64().abs() / 2.0
}

/// The total length of the edges.
pub fn perimeter<T: Coordinate>(polygon: &[Point<T>]) -> f64 {
    f64::total(edges(polygon).map(Segment::length))
}

/// Where `point` is.
#[doc(alias("in_polygon", "contains"))]
#[track_caller]
pub fn locate<T: Coordinate>(polygon: &[Point<T>], point: Point<T>) -> Location {
    let mut is_inside = false;
    for edge in edges(polygon) {
        if edge.contains(point) {
            return Location::Boundary;
        }
        // Count the edges met by a ray to the right, which passes just above corners at its height.
        let (start, end) = (edge.start - point, edge.end - point);
        let (starts_above, ends_above) = (start.y > T::default(), end.y > T::default());
        is_inside ^= starts_above != ends_above && ends_above == (start.cross(end) > T::default());
    }
    if is_inside {
        Location::Inside
    } else {
        Location::Outside
    }
}

/// What [`locate`] says of a convex polygon, in O(log n).
#[doc(alias = "in_hull")]
#[track_caller]
pub fn locate_in_convex<T: Coordinate>(polygon: &[Point<T>], point: Point<T>) -> Location {
    /// Up to so many corners, halving saves no time.
    const FEW: usize = 12;
    let len = polygon.len();
    if len <= FEW {
        return locate(polygon, point);
    }
    // Only one half can be straight, so the other shows which way round the corners run.
    let mut found = None;
    for cuts in [[0, len / 4, len / 2, len], [0, len / 2, len - len / 4, len]] {
        let turn = orientation(polygon[0], polygon[cuts[1]], polygon[cuts[2]]);
        if turn != 0 {
            found = locate_by_fan(polygon, turn, point)
                .or_else(|| locate_by_chords(polygon, turn, cuts, point));
            break;
        }
    }
    let Some(found) = found else { return locate(polygon, point) };
    if cfg!(debug_assertions) && len <= 200 {
        let both = [found, locate(polygon, point)];
        assert!(
            both[0] == both[1] || both.contains(&Location::Boundary),
            "the polygon is not convex"
        );
    }
    found
}

/// The diagonals from the first corner cut the polygon into triangles, and the angle of `point` picks
/// one. That settles most points, in about half the time of the chords.
#[track_caller]
fn locate_by_fan<T: Coordinate>(
    polygon: &[Point<T>],
    turn: i32,
    point: Point<T>,
) -> Option<Location> {
    let [apex, _, diagonals @ .., _] = polygon else { return None };
    let is_passed =
        |&corner: &Point<T>| ((corner - *apex).cross(point - *apex) > T::default()) == (turn > 0);
    let first = 1 + diagonals.partition_point(is_passed);
    let (a, b) = (polygon[first], polygon[first + 1]);
    match turn * orientation(a, b, point) {
        -1 => Some(Location::Outside),
        0 => Segment::new(a, b).contains(point).then_some(Location::Boundary),
        _ => {
            let sides = [orientation(*apex, a, point), orientation(b, *apex, point)];
            (sides == [turn; 2]).then_some(Location::Inside)
        }
    }
}

/// The chords between `cuts` are sides of a triangle, and the point is not past any other side of it.
/// A point that is past a chord, or on it, is looked for among the corners that the chord cuts off.
/// `None` means that floats are too near the line of a chord to tell.
#[track_caller]
fn locate_by_chords<T: Coordinate, const CUTS: usize>(
    polygon: &[Point<T>],
    turn: i32,
    cuts: [usize; CUTS],
    point: Point<T>,
) -> Option<Location> {
    let (mut location, mut is_clear) = (None, true);
    for pair in cuts.windows(2) {
        let (first, last) = (pair[0], pair[1]);
        let chord = Segment::new(polygon[first], *polygon.get(last).unwrap_or(&polygon[0]));
        let side = turn * orientation(chord.start, chord.end, point);
        is_clear &= side > 0;
        if side < 0 || side == 0 && chord.contains(point) {
            location = match last - first {
                1 if side < 0 => Some(Location::Outside),
                1 => Some(Location::Boundary),
                span => locate_by_chords(polygon, turn, [first, first + span / 2, last], point),
            };
            if side < 0 || location != Some(Location::Inside) {
                return location;
            }
        }
    }
    location.or(is_clear.then_some(Location::Inside))
}
