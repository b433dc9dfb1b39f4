//! The slope trick: a convex, piecewise linear function of an integer, kept as its corners.
//!
//! It is a DP table `f(x)` over all `x` at once, for costs such as `|x − a|` and steps such as "`x`
//! may not fall". A point that overflows `i64` panics, but as the end of a range `i64::MIN` or
//! `i64::MAX` is open. The slopes total less than 10¹⁸. A value need fit only when it is asked for.
//!
//! - Also called: convex piecewise linear DP, isotonic regression, make a sequence non-decreasing
//! - Cost: O(1) a step; O(log n) a term, for each corner that the minimum passes: at most its slope
//! - Verified by: tests only
//!
//! ```
//! use snippets::slope_trick::SlopeTrick;
//!
//! // The fewest changes by 1 that make a sequence rise. `x` is its last value so far.
//! let mut cost = SlopeTrick::new();
//! for value in [5, 1, 4, 4] {
//!     cost.step(1..);
//!     cost.add_abs(value);
//! }
//! assert_eq!((cost.min(), cost.argmin(), cost.at(7)), (6, 4..=5, Some(8)));
//! ```

use std::collections::BinaryHeap;
use std::ops::{Bound, RangeBounds, RangeInclusive};

/// The change of slope at a corner beyond which the function is infinite.
const WALL: u64 = u64::MAX;

/// A convex function `f`, which may be infinite outside some range.
#[derive(Clone, Debug, Default)]
pub struct SlopeTrick {
    min: i128,
    left: Side,
    /// Mirrored, so that it too is the left side of a function.
    right: Side,
}

impl SlopeTrick {
    /// The function that is 0 everywhere.
    pub fn new() -> Self {
        Self::default()
    }

    /// Its least value.
    #[doc(alias("get_min", "min_f"))]
    #[track_caller]
    pub fn min(&self) -> i64 {
        narrowed(self.min)
    }

    /// Where it is least. An open end is `i64::MIN` or `i64::MAX`.
    ///
    /// To trace a solution back, note this before each [`step`](Self::step). The earlier `x` is the
    /// one nearest to that range among those that the step allows.
    pub fn argmin(&self) -> RangeInclusive<i64> {
        let first = self.left.nearest().map_or(i64::MIN, |(point, _)| point);
        first..=self.right.nearest().map_or(i64::MAX, |(point, _)| -point)
    }

    /// `f(x)`, unless a [`restrict`](Self::restrict) has ruled `x` out. O(n).
    #[doc(alias("eval", "get", "value"))]
    #[track_caller]
    pub fn at(&self, x: i64) -> Option<i64> {
        let rise = self.left.rise_at(x.into())? + self.right.rise_at(-i128::from(x))?;
        Some(narrowed(self.min + rise))
    }

    /// Adds `value` everywhere.
    #[doc(alias = "add_all")]
    pub fn add_constant(&mut self, value: i64) {
        self.min += i128::from(value);
    }

    /// Adds `|x − point|`. For a multiple of that, add a rising and a falling term.
    #[track_caller]
    pub fn add_abs(&mut self, point: i64) {
        self.add_rising(point, 1);
        self.add_falling(point, 1);
    }

    /// Adds `slope * max(0, x − point)`, for a slope that is not negative.
    #[doc(alias = "add_x_minus_a")]
    #[track_caller]
    pub fn add_rising(&mut self, point: i64, slope: i64) {
        self.min += self.left.tilt(&mut self.right, moved(point, 0), checked_slope(slope));
    }

    /// Adds `slope * max(0, point − x)`, for a slope that is not negative.
    #[doc(alias = "add_a_minus_x")]
    #[track_caller]
    pub fn add_falling(&mut self, point: i64, slope: i64) {
        self.min += self.right.tilt(&mut self.left, -moved(point, 0), checked_slope(slope));
    }

    /// Rules out every `x` that is not in `range`. Some must be left. `0..=0` starts a DP at 0.
    #[doc(alias("clamp", "limit"))]
    #[track_caller]
    pub fn restrict(&mut self, range: impl RangeBounds<i64>) {
        let (first, last) = ends(range);
        if let Some(last) = last {
            self.min += self.left.tilt(&mut self.right, last, WALL);
        }
        if let Some(first) = first {
            self.min += self.right.tilt(&mut self.left, -first, WALL);
        }
    }

    /// Lets `x` grow by any `d` in `by`, for free: the new `f(x)` is the least old `f(x − d)`.
    ///
    /// `0..` takes prefix minima, `..=0` suffix minima, and `d..=d` shifts the graph right by `d`.
    #[doc(alias("shift", "slide", "prefix_min", "suffix_min", "clear_left", "clear_right"))]
    #[track_caller]
    pub fn step(&mut self, by: impl RangeBounds<i64>) {
        let (least, most) = ends(by);
        self.left.shift(least);
        self.right.shift(most.map(|most| -most));
    }

    /// Adds another function, as a DP on a tree does. It costs a term for each corner of the smaller.
    #[doc(alias("add", "meld"))]
    #[track_caller]
    pub fn merge(&mut self, mut other: Self) {
        let corners = |f: &Self| f.left.corners.len() + f.right.corners.len();
        if corners(self) < corners(&other) {
            std::mem::swap(self, &mut other);
        }
        self.min += other.min;
        for (point, change) in other.right.corners {
            self.min += self.left.tilt(&mut self.right, -moved(point, other.right.offset), change);
        }
        for (point, change) in other.left.corners {
            self.min += self.right.tilt(&mut self.left, -moved(point, other.left.offset), change);
        }
    }
}

/// The part of a function that is left of its minimum.
#[derive(Clone, Debug, Default)]
struct Side {
    /// Each corner's point less `offset`, and how much the slope changes there.
    corners: BinaryHeap<(i64, u64)>,
    offset: i64,
}

impl Side {
    /// The corner that is nearest to the minimum.
    fn nearest(&self) -> Option<(i64, u64)> {
        self.corners.peek().map(|&(point, change)| (moved(point, self.offset), change))
    }

    fn push(&mut self, point: i64, change: u64) {
        if change > 0 {
            self.corners.push((moved(point, -self.offset), change));
        }
    }

    /// Moves every corner. `None` moves them endlessly far away.
    #[track_caller]
    fn shift(&mut self, by: Option<i64>) {
        match by {
            Some(by) => self.offset = moved(self.offset, by),
            None => *self = Self::default(),
        }
    }

    /// How far above the minimum this side puts `x`.
    fn rise_at(&self, x: i128) -> Option<i128> {
        let rise = |&(point, change): &(i64, u64)| {
            let run = (i128::from(point) + i128::from(self.offset) - x).max(0);
            (change != WALL || run == 0).then(|| run * i128::from(change))
        };
        self.corners.iter().map(rise).sum()
    }

    /// Adds `slope * max(0, x − point)`, and tells how much the minimum rises. It moves left, towards
    /// `point`, and the corners that it passes go over to the `other` side.
    #[track_caller]
    fn tilt(&mut self, other: &mut Self, point: i64, slope: u64) -> i128 {
        let less = |change, used| if change == WALL { WALL } else { change - used };
        let (mut passed, mut rise) = (0, 0);
        while let Some((corner, change)) = self.nearest() {
            let used = change.min(less(slope, passed));
            if corner <= point || used == 0 {
                break;
            }
            assert!(used != WALL, "no x is left: the ranges that restrict it do not meet");
            self.corners.pop();
            self.push(corner, less(change, used));
            other.push(-corner, used);
            passed += used;
            rise += i128::from(used) * i128::from(corner.abs_diff(point));
        }
        self.push(point, passed);
        other.push(-point, less(slope, passed));
        rise
    }
}

/// The first and the last integer of a range, where it has them.
#[track_caller]
fn ends(range: impl RangeBounds<i64>) -> (Option<i64>, Option<i64>) {
    let end = |bound: Bound<&i64>, open: i64| match bound {
        Bound::Included(&x) | Bound::Excluded(&x) if x == open => None,
        Bound::Included(&x) => Some(moved(x, 0)),
        Bound::Excluded(&x) => Some(moved(x, -open.signum())),
        Bound::Unbounded => None,
    };
    let (first, last) = (end(range.start_bound(), i64::MIN), end(range.end_bound(), i64::MAX));
    if let (Some(first), Some(last)) = (first, last) {
        assert!(first <= last, "the range {first}..={last} is empty");
    }
    (first, last)
}

/// The sum, which can also be mirrored.
#[inline]
#[track_caller]
fn moved(point: i64, by: i64) -> i64 {
    point.checked_add(by).filter(|&sum| sum != i64::MIN).expect("a point overflows i64")
}

#[track_caller]
fn checked_slope(slope: i64) -> u64 {
    assert!(slope >= 0, "the slope {slope} is negative");
    slope as u64
}

#[track_caller]
fn narrowed(value: i128) -> i64 {
    let Ok(value) = value.try_into() else { panic!("the value {value} overflows i64") };
    value
}
