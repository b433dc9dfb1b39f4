//! The convex hull of points, by Andrew's monotone chain.
//!
//! It runs anticlockwise from the least point, and repeats none. If all points are in line, it has
//! the two ends, or the one point, or none. A float within the tolerance of an edge is on it.
//!
//! - Also called: Graham scan, Akl–Toussaint heuristic
//! - Cost: O(n log n)
//! - Verified by: lc-static-convex-hull
//! - Trick: dropping enclosed points before the sort saves 60% on lc-static-convex-hull
//!
//! ```
//! use snippets::convex_hull::{convex_hull, hull_boundary};
//! use snippets::point::Point;
//!
//! let points = [(4, 0), (1, 1), (0, 4), (0, 0), (2, 0)].map(Point::from);
//! assert_eq!(convex_hull(&points), [(0, 0), (4, 0), (0, 4)].map(Point::from));
//! assert_eq!(hull_boundary(&points).len(), 4);
//! ```

use super::hull_edges::{faced_edge, touched_edge};
use super::point::{compare, Coordinate, Point};
use super::segment::Segment;

/// The hull's corners, without the points along its edges.
#[doc(alias = "hull")]
#[track_caller]
pub fn convex_hull<T: Coordinate>(points: &[Point<T>]) -> Vec<Point<T>> {
    // A tolerance within the chain could cut a true corner off an edge that is nearly upright.
    let hull = monotone_chain(&sorted_candidates(points));
    if T::TOLERANCE > 0.0 {
        without_flat_corners(hull)
    } else {
        hull
    }
}

/// The hull's corners, with the points along its edges. Points all in line come in order along it.
#[track_caller]
pub fn hull_boundary<T: Coordinate>(points: &[Point<T>]) -> Vec<Point<T>> {
    let corners = convex_hull(points);
    let mut placed = Vec::new();
    for &point in points {
        if let Some(index) = touched_edge(&corners, faced_edge(&corners, point), point) {
            // A corner, and each point that coincides with it, belongs to the edge that it starts.
            let next = (index + 1) % corners.len();
            let index = if point.coincides(corners[next]) { next } else { index };
            let point = if point.coincides(corners[index]) { corners[index] } else { point };
            placed.push((index, corners[index].distance_squared(point), point));
        }
    }
    placed.sort_unstable_by(compare);
    placed.dedup_by(|a, b| a.2.coincides(b.2));
    placed.into_iter().map(|(_, _, point)| point).collect()
}

/// Goes through the points and back again, and drops each where the way does not turn left.
#[track_caller]
fn monotone_chain<T: Coordinate>(sorted: &[Point<T>]) -> Vec<Point<T>> {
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
                // Measured from `before`, floats a rounding apart could seem to turn either way.
                if (corner - before).cross(next - corner) > T::default() {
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

/// Drops the corners that only rounding has made, and starts again from the least.
fn without_flat_corners<T: Coordinate>(mut ring: Vec<Point<T>>) -> Vec<Point<T>> {
    if ring.len() < 2 {
        return ring;
    }
    // The least point may be flat, but a straight stretch ends at a true corner.
    let first = straight_stretch(&ring);
    ring.rotate_left(first);
    ring.push(ring[0]);
    let (mut kept, mut index) = (Vec::new(), 0);
    while index + 1 < ring.len() {
        kept.push(ring[index]);
        index += straight_stretch(&ring[index..]);
    }
    let least = (0..kept.len()).min_by(|&i, &j| compare(&kept[i], &kept[j]));
    kept.rotate_left(least.unwrap_or(0));
    kept
}

/// How many steps of `path` one segment can stand for. It must touch every point that it skips, or
/// many small bends could add up to a large one.
fn straight_stretch<T: Coordinate>(path: &[Point<T>]) -> usize {
    let is_straight = |end: usize| {
        path[1..end].iter().all(|&point| Segment::new(path[0], path[end]).contains(point))
    };
    let (mut end, mut stride) = (1, 1);
    while stride > 0 {
        if end + stride < path.len() && is_straight(end + stride) {
            (end, stride) = (end + stride, 2 * stride);
        } else {
            stride /= 2;
        }
    }
    end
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
    candidates.sort_unstable_by(compare);
    candidates.dedup();
    candidates
}
