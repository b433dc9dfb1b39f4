//! Ternary search: the extreme of a unimodal function, over integers or floats.
//!
//! The function may be flat only at its extreme, and then any place there is returned. Rounding
//! flattens a smooth function, so its place is found to about half as many digits as its value.
//! A range needs both its ends.
//!
//! - Also called: convex function minimum, golden-section search
//! - Cost: 2 log₂ n calls of the function; about 200 at most for floats
//! - Verified by: tests only
//!
//! ```
//! use snippets::ternary_search::{ternary_max, ternary_min};
//!
//! assert_eq!(ternary_min(-100..=100, |x: i64| (x - 7).pow(2) + 3), (7, 3));
//!
//! let (side, area) = ternary_max(0.0..10.0, |side: f64| side * (10.0 - side));
//! assert!((side - 5.0).abs() < 1e-6 && (area - 25.0).abs() < 1e-12);
//! ```

use super::binary_search::{value_at, Bisect};
use std::cmp::Reverse;
use std::ops::RangeBounds;

/// Where in `range` a function that falls and then rises is least, and its value there.
#[track_caller]
pub fn ternary_min<T: Bisect, V: PartialOrd>(
    range: impl RangeBounds<T>,
    mut function: impl FnMut(T) -> V,
) -> (T, V) {
    let ends = value_at(range.start_bound()).zip(value_at(range.end_bound()));
    let (start, end) = ends.expect("a range needs both ends");
    let mut best = start.halfway(end).unwrap_or(if range.contains(&start) { start } else { end });
    assert!(range.contains(&best), "the range is empty");
    let mut least = function(best);
    // Nothing improves on a NaN. Anywhere else, one counts as the worst of values.
    assert!(least.partial_cmp(&least).is_some(), "the function is NaN in the middle of the range");
    let mut improves = |place: T| {
        let value = function(place);
        (value < least).then(|| least = value).is_some()
    };
    // The best place stays in the middle, so two more calls halve the interval, where cutting it
    // in thirds would keep two of them.
    let (mut low, mut high) = (start, end);
    for _ in 0..T::HALVINGS {
        (low, best, high) = match (low.halfway(best), best.halfway(high)) {
            (None, None) => break,
            (Some(left), _) if improves(left) => (low, left, best),
            (_, Some(right)) if improves(right) => (best, right, high),
            (left, right) => (left.unwrap_or(low), best, right.unwrap_or(high)),
        };
    }
    for place in [low, high] {
        if (place == start || place == end) && range.contains(&place) && improves(place) {
            best = place;
        }
    }
    (best, least)
}

/// Where in `range` a function that rises and then falls is greatest, and its value there.
#[track_caller]
pub fn ternary_max<T: Bisect, V: PartialOrd>(
    range: impl RangeBounds<T>,
    mut function: impl FnMut(T) -> V,
) -> (T, V) {
    let (place, Reverse(value)) = ternary_min(range, |place| Reverse(function(place)));
    (place, value)
}
