//! Sorting points by their angle round the origin, exactly on integers.
//!
//! The order is that of `Point::angle`, from just past -π up to π, with the origin at angle 0.
//! Of points at one angle the nearer comes first. To turn round another centre, subtract it first.
//!
//! - Also called: argument sort, polar sort, atan2, radial sweep
//! - Cost: O(n log n), and O(n) if the angles are spread evenly
//! - Verified by: lc-sort-points-by-argument
//! - Trick: buckets of angles save 22% on lc-sort-points-by-argument with Rust 1.73, and 12% with 1.95
//!
//! ```
//! use snippets::angle_sort::{compare_angles, sort_by_angle};
//! use snippets::point::Point;
//!
//! let mut points = [(-1, 0), (2, 2), (0, -3), (1, 1)].map(Point::from);
//! sort_by_angle(&mut points);
//! assert_eq!(points, [(0, -3), (1, 1), (2, 2), (-1, 0)].map(Point::from));
//! assert!(compare_angles(points[1], points[2]).is_eq());
//! ```

use super::bucket_sort::bucket_sort_by;
use super::point::{compare, Coordinate, Point};
use std::cmp::Ordering;

/// Sorts `points` anticlockwise.
#[doc(alias("arg_sort", "polar_sort"))]
pub fn sort_by_angle<T: Coordinate>(points: &mut [Point<T>]) {
    let by_length = |a: &Point<T>, b: &Point<T>| compare(&a.length_squared(), &b.length_squared());
    let order = |a: &_, b: &_| compare_angles(*a, *b).then_with(|| by_length(a, b));
    bucket_sort_by(points, |&point| pseudo_angle(point), order);
}

/// The order of two angles. Floats get no tolerance, as a sort needs equality to be transitive.
#[doc(alias = "arg_cmp")]
#[inline]
#[track_caller]
pub fn compare_angles<T: Coordinate>(a: Point<T>, b: Point<T>) -> Ordering {
    match pseudo_angle(a).partial_cmp(&pseudo_angle(b)).expect("a coordinate is not finite") {
        Ordering::Equal if T::TOLERANCE == 0.0 => b.cross(a).sign(0.0).cmp(&0),
        order => order,
    }
}

/// A number in -2..=2 that grows with the angle. On integers it comes from one division of exact
/// values, so rounding may make two angles equal but never swaps them.
#[inline]
#[track_caller]
fn pseudo_angle<T: Coordinate>(point: Point<T>) -> f64 {
    const EXACT_BELOW: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    let Point { x, y } = point.to_f64();
    let size = x.abs() + y.abs();
    assert!(T::TOLERANCE > 0.0 || size < EXACT_BELOW, "{point:?} is too far out to sort exactly");
    // From 0 along the positive x axis to 2 along the negative one.
    let turn = if size == 0.0 { 0.0 } else { 1.0 - x / size };
    turn.copysign(y + 0.0)
}
