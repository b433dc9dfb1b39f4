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
pub fn edges<T: Coordinate>(polygon: &[Point<T>]) -> impl Iterator<Item = Segment<T>> + '_ {
    let ends = polygon.iter().skip(1).chain(polygon.first());
    polygon.iter().zip(ends).map(|(&start, &end)| Segment { start, end })
}

/// Twice the area, which on integers is an integer. It is negative if the corners run clockwise.
#[track_caller]
pub fn doubled_signed_area<T: Coordinate>(polygon: &[Point<T>]) -> T {
    // Measured from a corner, floats far from the origin keep their digits.
    T::total(edges(polygon).map(|edge| (edge.start - polygon[0]).cross(edge.end - polygon[0])))
}

/// The area. Past 2⁵² it is rounded, where [`doubled_signed_area`] stays exact.
#[track_caller]
pub fn area<T: Coordinate>(polygon: &[Point<T>]) -> f64 {
    doubled_signed_area(polygon).to_f64().abs() / 2.0
}

/// The total length of the edges.
pub fn perimeter<T: Coordinate>(polygon: &[Point<T>]) -> f64 {
    f64::total(edges(polygon).map(Segment::length))
}

/// Where `point` is.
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

/// Where `point` is, in O(log n). The corners are as `convex_hull` gives them: anticlockwise, with
/// no three in line.
#[track_caller]
pub fn locate_in_convex<T: Coordinate>(hull: &[Point<T>], point: Point<T>) -> Location {
    let &[apex, second, .., last] = hull else { return locate(hull, point) };
    // The diagonals from the apex cut the polygon into triangles, and the point's angle picks one.
    let diagonals = &hull[2..hull.len() - 1];
    let passed = diagonals.partition_point(|&corner| orientation(apex, corner, point) > 0);
    let least_turn = orientation(hull[passed + 1], hull[passed + 2], point)
        .min(orientation(apex, second, point))
        .min(orientation(last, apex, point));
    match least_turn {
        1 => Location::Inside,
        0 => Location::Boundary,
        _ => Location::Outside,
    }
}
