//! The least entry of each row of a monotone matrix, which speeds up a DP by divide and conquer.
//!
//! A matrix is monotone if the leftmost least entry of a row is never left of that of the row above.
//! `previous[j] + cost(j, i)`, in row `i` and column `j`, is so if the cost is Monge:
//! `cost(a, c) + cost(b, d) <= cost(a, d) + cost(b, c)` for `a <= b <= c <= d`. A convex function of
//! the sum of the non-negative items in `j..i` is such a cost. Nothing checks this.
//!
//! For the greatest entries, negate them. Floats work, and an error in them adds up over the
//! levels; a NaN panics.
//!
//! - Also called: monotone minima, divide and conquer optimisation, Monge, quadrangle inequality, SMAWK, LARSCH, 1D1D
//! - Cost: O(rows + columns log rows) entries
//! - Verified by: lc-min-plus-convolution-convex-arbitrary
//!
//! ```
//! use snippets::row_minima::row_minima_within;
//!
//! // Cut 4 1 2 3 into three groups, for the least total of their squared sums.
//! let sums = [0, 4, 5, 7, 10];
//! let cost = |start: usize, end: usize| i64::pow(sums[end] - sums[start], 2);
//! // For each count of items, the cost in one group, and then in at most two and three.
//! let mut best = Vec::from_iter((0..=4).map(|end| cost(0, end)));
//! for _ in 2..=3 {
//!     let minima = row_minima_within(5, |end| 0..=end, |end, start| best[start] + cost(start, end));
//!     best = minima.into_iter().map(|(_start, total)| total).collect();
//! }
//! assert_eq!(best[4], 16 + 9 + 9);
//! ```

use super::index_range::IndexRange;
use std::ops::Range;

/// For each row, the column of its leftmost least `entry(row, column)`, and that entry.
#[doc(alias("monotone_minima", "smawk", "divide_and_conquer_dp"))]
#[track_caller]
pub fn row_minima<T: Copy + PartialOrd>(
    rows: usize,
    columns: usize,
    entry: impl FnMut(usize, usize) -> T,
) -> Vec<(usize, T)> {
    row_minima_within(rows, |_| 0..columns, entry)
}

/// [`row_minima`] where a row has entries only in its `columns(row)`, as in a triangle or a band.
/// That range has an end, is never empty, and neither starts nor ends before that of the row above.
#[track_caller]
pub fn row_minima_within<T: Copy + PartialOrd, R: IndexRange>(
    rows: usize,
    columns: impl Fn(usize) -> R,
    mut entry: impl FnMut(usize, usize) -> T,
) -> Vec<(usize, T)> {
    let columns = |row| columns(row).half_open(usize::MAX);
    let mut above = 0..0;
    for row in 0..rows {
        let own = columns(row);
        assert!(!own.is_empty(), "row {row} has no columns");
        assert!(own.end < usize::MAX, "the columns of row {row} have no end");
        let moves_right = above.start <= own.start && above.end <= own.end;
        assert!(moves_right, "row {row} has the columns {own:?}, which go left of {above:?}");
        above = own;
    }
    if rows == 0 {
        return Vec::new();
    }
    let mut minima = vec![leftmost_least(columns(0), |column| entry(0, column)); rows];
    // Each round solves the rows that are midway between solved ones, whose minima fence them in.
    let mut gap = rows.next_power_of_two() / 2;
    while gap > 0 {
        for row in (gap..rows).step_by(2 * gap) {
            let Range { start, end } = columns(row);
            let start = start.max(minima[row - gap].0);
            let end = minima.get(row + gap).map_or(end, |below| end.min(below.0 + 1));
            minima[row] = leftmost_least(start..end, |column| entry(row, column));
        }
        gap /= 2;
    }
    minima
}

/// The DP `best[i] = min(entry(i, j, best[j]))` over `j < i`, from `best[0] = first`, for `i < len`.
/// It gives each `best[i]` after its `j`, which is 0 for `i = 0`. The entry is `best[j]` plus a Monge
/// cost of `j..i`. O(len log len) entries.
///
/// ```
/// # use snippets::row_minima::online_minima;
/// // Cut 4 1 2 3 into groups that each cost 10 and their squared sum.
/// let sums = [0, 4, 5, 7, 10];
/// let best = online_minima(5, 0, |end, start, before| {
///     before + 10 + i64::pow(sums[end] - sums[start], 2)
/// });
/// assert_eq!(best[4], (3, 30 + 16 + 9 + 9));
/// ```
#[doc(alias("larsch", "monge_shortest_path", "online_dp"))]
pub fn online_minima<T: Copy + PartialOrd>(
    len: usize,
    first: T,
    mut entry: impl FnMut(usize, usize, T) -> T,
) -> Vec<(usize, T)> {
    let from_first = |row| (0, if row == 0 { first } else { comparable(entry(row, 0, first)) });
    let mut best = Vec::from_iter((0..len).map(from_first));
    settle(&mut best, 0, len.saturating_sub(1), &mut entry);
    best
}

/// Finishes the rows through `last`, given that those through `done` are finished and that `last`
/// has its best among their columns.
fn settle<T: Copy + PartialOrd>(
    best: &mut [(usize, T)],
    done: usize,
    last: usize,
    entry: &mut impl FnMut(usize, usize, T) -> T,
) {
    if last <= done + 1 {
        return;
    }
    let middle = (done + last) / 2;
    improve(best, middle, best[done].0..best[last].0 + 1, entry);
    settle(best, done, middle, entry);
    improve(best, last, done + 1..middle + 1, entry);
    settle(best, middle, last, entry);
}

fn improve<T: Copy + PartialOrd>(
    best: &mut [(usize, T)],
    row: usize,
    columns: Range<usize>,
    entry: &mut impl FnMut(usize, usize, T) -> T,
) {
    let least = leftmost_least(columns, |column| entry(row, column, best[column].1));
    if least.1 < best[row].1 {
        best[row] = least;
    }
}

/// It looks at the first column in any case, since rounding may leave a range that runs backwards.
#[inline]
fn leftmost_least<T: PartialOrd>(
    columns: Range<usize>,
    mut entry: impl FnMut(usize) -> T,
) -> (usize, T) {
    let mut least = (columns.start, comparable(entry(columns.start)));
    for column in columns.start + 1..columns.end {
        let value = comparable(entry(column));
        if value < least.1 {
            least = (column, value);
        }
    }
    least
}

#[inline]
fn comparable<T: PartialOrd>(entry: T) -> T {
    assert!(entry.partial_cmp(&entry).is_some(), "an entry is NaN");
    entry
}
