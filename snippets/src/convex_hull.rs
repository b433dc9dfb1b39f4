//! The convex hull of points, by Andrew's monotone chain.
//!
//! It runs anticlockwise from the least point, and repeats none. If all points are in line, it has
//! the two ends, or the one point, or none. Floats get no tolerance here, which could cut a true
//! corner off, so one that is in line only within rounding may stay.
//!
//! - Also called: Graham scan, Akl–Toussaint heuristic
//! - Cost: O(n log n)
//! - Verified by: lc-static-convex-hull
//!
//! ```
//! use snippets::convex_hull::{convex_hull, hull_boundary};
//! use snippets::point::Point;
//!
//! let points = [(4, 0), (1, 1), (0, 4), (0, 0), (2, 0)].map(Point::from);
//! assert_eq!(convex_hull(&points), [(0, 0), (4, 0), (0, 4)].map(Point::from));
//! assert_eq!(hull_boundary(&points).len(), 4);
//! ```

use super::bucket_sort::bucket_sort_by;
use super::point::{Coordinate, Point};

/// The hull's corners, without the points along its edges.
#[track_caller]
pub fn convex_hull<T: Coordinate>(points: &[Point<T>]) -> Vec<Point<T>> {
    monotone_chain(&sorted_candidates(points), |turn| turn > T::default())
}

/// The hull's corners, with the points along its edges. Points all in line come in ascending order.
#[track_caller]
pub fn hull_boundary<T: Coordinate>(points: &[Point<T>]) -> Vec<Point<T>> {
    let sorted = sorted_candidates(points);
    let boundary = monotone_chain(&sorted, |turn| turn >= T::default());
    // Only along a line does the way back pass the same points.
    if boundary.len() > sorted.len() {
        sorted
    } else {
        boundary
    }
}

/// Goes through the points and back again, and drops each whose turn, a cross product, is not kept.
#[track_caller]
fn monotone_chain<T: Coordinate>(sorted: &[Point<T>], keeps: impl Fn(T) -> bool) -> Vec<Point<T>> {
    if sorted.len() < 3 {
        return sorted.to_vec();
    }
    let mut hull: Vec<Point<T>> = Vec::with_capacity(sorted.len() + 1);
    let last = sorted.len() - 1;
    for is_upper in [false, true] {
        let chain_start = hull.len();
        for index in 0..sorted.len() {
            let next = sorted[if is_upper { last - index } else { index }];
            while let [.., before, corner] = hull[chain_start..] {
                if keeps((corner - before).cross(next - before)) {
                    break;
                }
                hull.pop();
            }
            hull.push(next);
        }
        // The other chain starts with this point.
        hull.pop();
    }
    hull
}

/// The distinct points in ascending order, but for many that cannot be on the hull.
///
/// This is the Akl–Toussaint heuristic. A point with others in all four quadrants round it is
/// inside the hull, and the furthest points along the diagonals are those others for most.
fn sorted_candidates<T: Coordinate>(points: &[Point<T>]) -> Vec<Point<T>> {
    let Some(&first) = points.first() else { return Vec::new() };
    let mut furthest = [(f64::MIN, first); 4];
    for &point in points {
        let Point { x, y } = point.to_f64();
        for (best, reach) in furthest.iter_mut().zip([x + y, y - x, -x - y, x - y]) {
            if reach > best.0 {
                *best = (reach, point);
            }
        }
    }
    let [north_east, north_west, south_west, south_east] = furthest.map(|(_, point)| point);
    // `&` and not `&&`: each comparison alone is hard to predict.
    let is_enclosed = |&Point { x, y }: &Point<T>| {
        ((x < north_east.x) & (y < north_east.y))
            & ((x > north_west.x) & (y < north_west.y))
            & ((x > south_west.x) & (y > south_west.y))
            & ((x < south_east.x) & (y > south_east.y))
    };
    let mut candidates: Vec<_> = points.iter().copied().filter(|p| !is_enclosed(p)).collect();
    let compare = |a: &Point<T>, b: &Point<T>| a.partial_cmp(b).expect("a coordinate is NaN");
    bucket_sort_by(&mut candidates, |point| point.x.to_f64(), compare);
    candidates.dedup();
    candidates
}
