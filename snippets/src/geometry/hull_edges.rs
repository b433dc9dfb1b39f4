//! Finding the edge of a convex hull that a point is on. Edge `i` starts at corner `i`.

use super::point::{Coordinate, Point};
use super::segment::Segment;

fn edge<T: Coordinate>(hull: &[Point<T>], index: usize) -> Segment<T> {
    Segment::new(hull[index], *hull.get(index + 1).unwrap_or(&hull[0]))
}

/// The diagonals from the first corner cut the hull into triangles, and the angle of `point` picks
/// one. This is its outer edge.
#[track_caller]
pub(super) fn faced_edge<T: Coordinate>(hull: &[Point<T>], point: Point<T>) -> usize {
    let [apex, _, diagonals @ .., _] = hull else { return 0 };
    1 + diagonals.partition_point(|&corner| (corner - *apex).cross(point - *apex) > T::default())
}

/// An edge that contains `point`, given the one that it faces.
#[track_caller]
pub(super) fn touched_edge<T: Coordinate>(
    hull: &[Point<T>],
    faced: usize,
    point: Point<T>,
) -> Option<usize> {
    // A float can touch the edge of another triangle only across the diagonals that it grazes.
    let grazes = |corner: usize| {
        let diagonal = hull[corner] - hull[0];
        let tolerances = hull[0].tolerances().max(hull[corner].tolerances());
        diagonal.cross(point - hull[0]).sign(2.0 * diagonal.length() * tolerances) == 0
    };
    let before = (1..faced).rev().take_while(|&index| grazes(index + 1));
    let after = (faced + 1..hull.len() - 1).take_while(|&index| grazes(index));
    let mut candidates = [0, faced, hull.len() - 1].into_iter().chain(before).chain(after);
    candidates.find(|&index| edge(hull, index).contains(point))
}
