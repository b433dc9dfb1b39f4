//! Lagrangian relaxation: the best solution with a given count of parts, from a solver that ignores it.
//!
//! Let `f(k)` be the least cost with exactly `k` parts. If `f` is convex, some penalty for each part
//! makes `k` parts the best choice, and a binary search finds it. Where `f` is not convex, the
//! answer is only a bound. For a cost that is a float, scale it to an integer.
//!
//! - Also called: Aliens trick, WQS binary search, lambda optimisation, parametric search
//! - Cost: about 2 + log₂ `steepest` calls of the solver
//! - Verified by: tests only
//!
//! ```
//! use snippets::lagrangian::lagrangian_max;
//!
//! // The greatest total of at most two separate stretches.
//! let values = [5, -3, 4, -9, 2, -1, 6];
//! let total = lagrangian_max(..=2, 30, |penalty| {
//!     // The best `(total, stretches)` so far, and the best whose last stretch may go on.
//!     let (mut best, mut open) = ((0, 0), (-penalty, 1));
//!     for value in values {
//!         open = open.max((best.0 - penalty, best.1 + 1));
//!         open.0 += value;
//!         best = best.max(open);
//!     }
//!     best
//! });
//! assert_eq!(total, Some(6 + 7));
//! ```

use super::index_range::IndexRange;

/// The least cost with a count of parts in `counts`: `k..=k`, `..=k` or `k..`.
///
/// `solve(penalty)` gives the least cost if each part costs `penalty` more, penalties included, and
/// the count of parts in such a solution. It may break ties in any way. A penalty may be negative.
///
/// `steepest` is at least every `|f(k + 1) − f(k)|`, and the solver must not overflow with penalties
/// of up to one more. The answer is `None` if even those bring no count in `counts`: no solution has
/// one, or `steepest` is too small.
#[doc(alias("aliens", "aliens_trick", "wqs"))]
#[track_caller]
pub fn lagrangian_min(
    counts: impl IndexRange,
    steepest: i64,
    mut solve: impl FnMut(i64) -> (i64, usize),
) -> Option<i64> {
    let least = relaxed(counts, steepest, |penalty| {
        let (cost, count) = solve(penalty);
        (cost.into(), count)
    });
    Some(narrowed(least?))
}

/// Like [`lagrangian_min`], for the greatest value, which is concave in the count. `solve(penalty)`
/// gives the greatest value if each part is worth `penalty` less, and its count of parts.
#[track_caller]
pub fn lagrangian_max(
    counts: impl IndexRange,
    steepest: i64,
    mut solve: impl FnMut(i64) -> (i64, usize),
) -> Option<i64> {
    let least = relaxed(counts, steepest, |penalty| {
        let (value, count) = solve(penalty);
        (-i128::from(value), count)
    });
    Some(narrowed(-least?))
}

#[track_caller]
fn relaxed(
    counts: impl IndexRange,
    steepest: i64,
    mut solve: impl FnMut(i64) -> (i128, usize),
) -> Option<i128> {
    assert!(
        (0..i64::MAX).contains(&steepest),
        "the steepest slope {steepest} is not in 0..i64::MAX"
    );
    let counts = counts.half_open(usize::MAX);
    if counts.is_empty() {
        return None;
    }
    let (mut bound, free_count) = solve(0);
    if counts.contains(&free_count) {
        return Some(bound);
    }
    // As `f` is convex, the best of the counts is the one nearest to the best of all.
    let wanted = free_count.clamp(counts.start, counts.end - 1);
    let sign = if free_count > wanted { 1 } else { -1 };
    // Each penalty gives a lower bound. One of the two that the search ends between gives `f(wanted)`,
    // even if ties hide that count from every call.
    let mut is_enough = |size: i64| {
        let (cost, count) = solve(sign * size);
        bound = bound.max(cost - i128::from(sign * size) * wanted as i128);
        count.cmp(&wanted) != free_count.cmp(&wanted)
    };
    let (mut too_little, mut enough) = (0, steepest + 1);
    if !is_enough(enough) {
        return None;
    }
    while enough - too_little > 1 {
        let middle = too_little + (enough - too_little) / 2;
        if is_enough(middle) {
            enough = middle;
        } else {
            too_little = middle;
        }
    }
    Some(bound)
}

#[track_caller]
fn narrowed(answer: i128) -> i64 {
    let Ok(answer) = answer.try_into() else { panic!("the answer {answer} overflows i64") };
    answer
}
