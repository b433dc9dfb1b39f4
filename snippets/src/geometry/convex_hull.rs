//! The convex hull of points, by Andrew's monotone chain.
//!
//! It runs anticlockwise from the least point, and repeats none. If all points are in line, it has
//! the two ends, or the one point, or none. A float within the tolerance of an edge is on it.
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
use super::point::{compare, orientation, Coordinate, Point};
use super::segment::Segment;

/// The hull's corners, without the points along its edges.
#[track_caller]
pub fn convex_hull<T: Coordinate>(points: &[Point<T>]) -> Vec<Point<T>> {
    // A tolerance within the chain could cut a true corner off an edge that is nearly upright.
    let hull = monotone_chain(&sorted_candidates(points));
    if T::TOLERANCE > 0.0 {
        without_flat_corners(&hull)
    } else {
        hull
    }
}

/// The hull's corners, with the points along its edges. Points all in line come in order along it.
#[track_caller]
pub fn hull_boundary<T: Coordinate>(points: &[Point<T>]) -> Vec<Point<T>> {
    let corners = convex_hull(points);
    let Some((&apex, others)) = corners.split_first() else { return corners };
    let edge = |index: usize| Segment::new(corners[index], *others.get(index).unwrap_or(&apex));
    let mut placed = Vec::new();
    for &point in points {
        // A point can only be on the edge that it faces as seen from the apex, or on the last.
        let faced = others.partition_point(|&corner| orientation(apex, corner, point) > 0);
        if let Some(index) = [faced, others.len()].into_iter().find(|&i| edge(i).contains(point)) {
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
                if (corner - before).cross(next - before) > T::default() {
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
fn without_flat_corners<T: Coordinate>(hull: &[Point<T>]) -> Vec<Point<T>> {
    let mut kept = Vec::with_capacity(hull.len());
    for (index, &corner) in hull.iter().enumerate() {
        let neighbours = kept.last().or(hull.last()).zip(hull.get(index + 1).or(kept.first()));
        if !neighbours.is_some_and(|(&start, &end)| Segment { start, end }.contains(corner)) {
            kept.push(corner);
        }
    }
    let least = (0..kept.len()).min_by(|&i, &j| compare(&kept[i], &kept[j]));
    kept.rotate_left(least.unwrap_or(0));
    kept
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
    bucket_sort_by(&mut candidates, |point| point.x.to_f64(), compare);
    candidates.dedup();
    candidates
}
