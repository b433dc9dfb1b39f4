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

use super::hull_edges::{edge, faced_edge, touched_edge};
use super::point::{Coordinate, Point};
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

/// The area. Past 2⁵² it is rounded, where [`doubled_signed_area`] stays exact.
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

/// What [`locate`] says, in O(log n). The corners are as `convex_hull` gives them: anticlockwise,
/// with no three in line.
#[doc(alias = "in_hull")]
#[track_caller]
pub fn locate_in_convex<T: Coordinate>(hull: &[Point<T>], point: Point<T>) -> Location {
    if hull.len() < 3 {
        return locate(hull, point);
    }
    let faced = faced_edge(hull, point);
    if touched_edge(hull, faced, point).is_some() {
        return Location::Boundary;
    }
    // A point inside is now well clear of every edge's line. Past a sharp corner, a point outside
    // may be within rounding of two.
    for Segment { start, end } in [0, faced, hull.len() - 1].map(|index| edge(hull, index)) {
        if (end - start).cross(point - start).sign(start.distance(end) / 2.0) <= 0 {
            return Location::Outside;
        }
    }
    Location::Inside
}
