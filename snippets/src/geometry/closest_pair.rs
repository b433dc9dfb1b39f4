//! The two points that are closest together, by divide and conquer.
//!
//! Only the strip along each cut is sorted by height. It is nearly always thin, so that beats
//! merging whole halves.
//!
//! - Also called: nearest pair, minimum distance between points
//! - Cost: O(n log² n) at worst, and about one sort in practice
//! - Verified by: lc-closest-pair
//! - Trick: sorting only the strips saves 60% on lc-closest-pair
//!
//! ```
//! use snippets::{closest_pair::closest_pair, point::Point};
//!
//! let points = [(0, 0), (7, 1), (3, 9), (5, 2)].map(Point::from);
//! let (i, j) = closest_pair(&points).unwrap();
//! assert_eq!((i, j, points[i].distance_squared(points[j])), (1, 3, 5));
//! ```

use super::point::{compare, Coordinate, Point};

/// The indices of a closest pair, the lesser first, unless there are fewer than two points.
pub fn closest_pair<T: Coordinate>(points: &[Point<T>]) -> Option<(usize, usize)> {
    let &[a, b, ..] = points else { return None };
    let mut sorted = points.to_vec();
    sorted.sort_unstable_by(|a, b| compare(&a.x, &b.x));
    let mut search = Search { pair: [a, b], least: a.distance_squared(b) };
    search.divide(&sorted, &mut Vec::new());

    // The two may be equal, and then their indices must still differ.
    let i = points.iter().position(|&point| point == search.pair[0])?;
    let j = (0..points.len()).find(|&j| j != i && points[j] == search.pair[1])?;
    Some((i.min(j), i.max(j)))
}

/// The closest pair so far, and its squared distance.
struct Search<T> {
    pair: [Point<T>; 2],
    least: T,
}

impl<T: Coordinate> Search<T> {
    fn divide(&mut self, sorted: &[Point<T>], strip: &mut Vec<Point<T>>) {
        if sorted.len() < 2 {
            return;
        }
        let (left, right) = sorted.split_at(sorted.len() / 2);
        self.divide(left, strip);
        self.divide(right, strip);

        let is_near_cut = |point: &&Point<T>| self.is_near(point.x, right[0].x);
        let start = left.len() - left.iter().rev().take_while(is_near_cut).count();
        strip.clear();
        strip.extend(sorted[start..].iter().take_while(is_near_cut));
        strip.sort_unstable_by(|a, b| compare(&a.y, &b.y));
        self.sweep(strip);
    }

    /// Tries the pairs that are near in height, by which `points` are sorted.
    fn sweep(&mut self, points: &[Point<T>]) {
        for (index, &a) in points.iter().enumerate() {
            for &b in &points[index + 1..] {
                if !self.is_near(a.y, b.y) {
                    break;
                }
                let distance = a.distance_squared(b);
                if distance < self.least {
                    (self.pair, self.least) = ([a, b], distance);
                }
            }
        }
    }

    fn is_near(&self, a: T, b: T) -> bool {
        let gap = a.minus(b);
        gap.times(gap) < self.least
    }
}
