//! A convex polygon: its extreme corner in a direction, its tangents, and Minkowski sums.
//!
//! It is made from any points, as their hull, so they may repeat or lie in line. It may be a segment,
//! a point or nothing. It reads as a slice of its corners, so `polygon[i]`, `area(&polygon)` and
//! `locate_in_convex(&polygon, point)` work.
//!
//! - Also called: extreme vertex, support function, maximum dot product, tangents from a point, Minkowski addition
//! - Cost: O(n log n) to build, O(log n) a query, O(n + m) a sum of integer polygons
//! - Verified by: tests only
//!
//! ```
//! use snippets::{convex_polygon::ConvexPolygon, point::Point};
//!
//! let square = ConvexPolygon::new(&[(2, 2), (0, 0), (1, 0), (0, 2), (2, 0)].map(Point::from));
//! assert_eq!(square[..], [(0, 0), (2, 0), (2, 2), (0, 2)].map(Point::from));
//! assert_eq!(square.extreme(Point::new(-1, 3)), Some(3));
//! assert_eq!(square.tangents(Point::new(1, -5)), Some((1, 0)));
//!
//! let stick = ConvexPolygon::new(&[(0, 0), (3, 0)].map(Point::from));
//! assert_eq!(square.minkowski_sum(&stick)[..], [(0, 0), (5, 0), (5, 2), (0, 2)].map(Point::from));
//! ```

use super::convex_hull::convex_hull;
use super::point::{compare, orientation, Coordinate, Point};
use super::polygon::{locate_in_convex, Location};
use std::ops::{Deref, Range};

/// Corners as `convex_hull` gives them: anticlockwise from the least, with no three in line.
#[derive(Clone, Debug, PartialEq)]
pub struct ConvexPolygon<T = i64> {
    corners: Vec<Point<T>>,
    /// Edge `i` starts at corner `i`. Those before the greatest corner run right or straight up.
    greatest: usize,
}

impl<T: Coordinate> ConvexPolygon<T> {
    /// The convex hull of `points`.
    #[track_caller]
    pub fn new(points: &[Point<T>]) -> Self {
        Self::from_hull(convex_hull(points))
    }

    /// The index of a corner with the greatest dot product with `direction`, unless there is no
    /// corner. If a whole edge is as far, this is its start.
    #[doc(alias("extr_vertex", "extreme_point", "support", "farthest"))]
    #[track_caller]
    pub fn extreme(&self, direction: Point<T>) -> Option<usize> {
        let [lower, upper] = self.chains();
        let chain = if direction.perpendicular() > Point::default() { lower } else { upper };
        first_failing(chain, |edge| self.edge(edge).dot(direction) > T::default())
            .checked_rem(self.len())
    }

    /// The indices of the rightmost and the leftmost corner as seen from `point`, unless that is
    /// inside or on the boundary. Of two corners in line with the point, the nearer counts.
    ///
    /// The edges that face the point run anticlockwise from the second corner to the first.
    #[doc(alias("tangent", "tangent_points"))]
    #[track_caller]
    pub fn tangents(&self, point: Point<T>) -> Option<(usize, usize)> {
        if self.is_empty() || locate_in_convex(self, point) != Location::Outside {
            return None;
        }
        let [lower, upper] = self.chains();
        let lower = self.facing(point, lower, |corner| corner < point);
        let upper = self.facing(point, upper, |corner| corner > point);
        let Range { start, end } = match (lower.is_empty(), upper.is_empty()) {
            // Only a segment that points at `point`, or a lone corner, shows no edge.
            (true, true) => 0..1,
            (false, true) => lower,
            (true, false) => upper,
            (false, false) if lower.end == upper.start => lower.start..upper.end,
            (false, false) => upper.start..lower.end + self.len(),
        };
        Some((self.nearer(point, end, end - 1), self.nearer(point, start, start + 1)))
    }

    /// All the sums of a point of this and a point of `other`.
    ///
    /// Two polygons meet if the sum of one and the other's negated points holds the origin. For
    /// queries on a sum, it is the sum's coordinates that should keep within 10⁹.
    #[doc(alias("minkowski", "add"))]
    #[track_caller]
    pub fn minkowski_sum(&self, other: &Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return Self::from_hull(Vec::new());
        } else if self.len() == 1 && other.len() == 1 {
            return Self::from_hull(vec![self[0] + other[0]]);
        }
        // The sum has the edges of both, merged by their angles.
        let mut corners = Vec::with_capacity(self.len() + other.len());
        for (mut own, mut others) in self.chains().into_iter().zip(other.chains()) {
            while !own.is_empty() || !others.is_empty() {
                corners.push(self.corner(own.start) + other.corner(others.start));
                let order = match (own.is_empty(), others.is_empty()) {
                    (false, false) => compare(
                        &T::default(),
                        &self.edge(own.start).cross(other.edge(others.start)),
                    ),
                    (own_ended, others_ended) => own_ended.cmp(&others_ended),
                };
                own.start += usize::from(order.is_le());
                others.start += usize::from(order.is_ge());
            }
        }
        Self::from_hull(if T::TOLERANCE > 0.0 { convex_hull(&corners) } else { corners })
    }

    fn from_hull(corners: Vec<Point<T>>) -> Self {
        Self { greatest: corners.windows(2).take_while(|edge| edge[0] < edge[1]).count(), corners }
    }

    /// The lower edges and the upper edges. Each chain turns by less than half a turn.
    fn chains(&self) -> [Range<usize>; 2] {
        [0..self.greatest, self.greatest..if self.len() > 1 { self.len() } else { 0 }]
    }

    fn corner(&self, index: usize) -> Point<T> {
        self[index % self.len()]
    }

    #[track_caller]
    fn edge(&self, index: usize) -> Point<T> {
        self.corner(index + 1) - self.corner(index)
    }

    /// The edges of `chain` that have `point` on their right. If any does, so does the one that
    /// passes above or below it, or else the one at the end that is nearer to doing so.
    fn facing(
        &self,
        point: Point<T>,
        chain: Range<usize>,
        is_before: impl Fn(Point<T>) -> bool,
    ) -> Range<usize> {
        let faces =
            |edge| (self.corner(edge) - point).cross(self.corner(edge + 1) - point) < T::default();
        let passing = first_failing(chain.start..chain.end.saturating_sub(1), |edge| {
            is_before(self.corner(edge + 1))
        });
        first_failing(chain.start..passing, |edge| !faces(edge))
            ..first_failing(passing..chain.end, faces)
    }

    /// The corner `outer`, unless its neighbour `inner` hides it from `point`.
    #[track_caller]
    fn nearer(&self, point: Point<T>, outer: usize, inner: usize) -> usize {
        let (a, b) = (self.corner(outer), self.corner(inner));
        let is_hidden = orientation(point, a, b) == 0 && (a - b).dot(b - point) > T::default();
        (if is_hidden { inner } else { outer }) % self.len()
    }
}

/// The first index in `range` that fails, or its end. All that pass come first.
fn first_failing(mut range: Range<usize>, passes: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start + range.len() / 2;
        range = if passes(middle) { middle + 1..range.end } else { range.start..middle };
    }
    range.start
}

impl<T> Deref for ConvexPolygon<T> {
    type Target = [Point<T>];

    fn deref(&self) -> &[Point<T>] {
        &self.corners
    }
}

impl<'a, T> IntoIterator for &'a ConvexPolygon<T> {
    type Item = &'a Point<T>;
    type IntoIter = std::slice::Iter<'a, Point<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
