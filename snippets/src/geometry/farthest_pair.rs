//! The two points that are farthest apart: the diameter of their hull, by rotating calipers.
//!
//! - Also called: hull diameter, furthest pair, antipodal points
//! - Cost: O(n log n)
//! - Verified by: tests only
//!
//! ```
//! use snippets::{farthest_pair::farthest_pair, point::Point};
//!
//! let points = [(1, 1), (9, 2), (4, 4), (0, 3)].map(Point::from);
//! let (i, j) = farthest_pair(&points).unwrap();
//! assert_eq!((i, j, points[i].distance_squared(points[j])), (1, 3, 82));
//! ```

use super::convex_hull::convex_hull;
use super::point::{Coordinate, Point};

/// The indices of a farthest pair, the lesser first, unless there are fewer than two points.
#[doc(alias("hull_diameter", "furthest_pair"))]
#[track_caller]
pub fn farthest_pair<T: Coordinate>(points: &[Point<T>]) -> Option<(usize, usize)> {
    let mut hull = convex_hull(points);
    if hull.len() < 2 {
        return (points.len() >= 2).then_some((0, 1));
    }
    let corners = hull.len();
    hull.push(hull[0]);
    let greatest = hull.windows(2).take_while(|edge| edge[0] < edge[1]).count();

    // Two parallel lines start at the least and the greatest corner, and roll half a turn round
    // the hull. The one whose next edge needs less of a turn moves on.
    let (mut lower, mut upper) = (0, greatest);
    let mut best = (T::default(), [hull[lower], hull[upper]]);
    while lower < greatest || upper < corners {
        let (a, b) = (hull[lower], hull[upper]);
        if a.distance_squared(b) > best.0 {
            best = (a.distance_squared(b), [a, b]);
        }
        if upper == corners
            || lower < greatest && (hull[lower + 1] - a).cross(b - hull[upper + 1]) > T::default()
        {
            lower += 1;
        } else {
            upper += 1;
        }
    }
    let [i, j] = best.1.map(|corner| points.iter().position(|&point| point == corner).unwrap());
    Some((i.min(j), i.max(j)))
}
