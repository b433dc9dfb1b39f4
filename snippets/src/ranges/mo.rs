//! Mo's algorithm: answer many range queries offline, by moving one window an item at a time.
//!
//! - Also called: Mo's ordering, query square root decomposition, offline range queries
//! - Cost: O(n √q) steps, and O(q log q) to sort
//! - Verified by: lc-static-range-inversions-query
//! - Trick: turning back in every other block saves 20% on lc-static-range-inversions-query
//!
//! ```
//! use snippets::mo::{self, Step};
//!
//! // How many distinct values each range has.
//! let items = [1, 2, 1, 3, 2];
//! let (mut copies, mut distinct, mut answers) = ([0; 4], 0, [0; 3]);
//! let ranges = vec![0..3, 1..5, 2..2];
//! mo::sweep(items.len(), &ranges, |step| match step {
//!     Step::Add(index, _) => {
//!         distinct += usize::from(copies[items[index]] == 0);
//!         copies[items[index]] += 1;
//!     }
//!     Step::Remove(index, _) => {
//!         copies[items[index]] -= 1;
//!         distinct -= usize::from(copies[items[index]] == 0);
//!     }
//!     Step::Answer(query) => answers[query] = distinct,
//! });
//! assert_eq!(answers, [2, 3, 0]);
//! ```

use super::index_range::IndexRange;
use std::ops::Range;

/// What happens next to the window, which starts empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The item at this index enters.
    Add(usize, Side),
    /// The item at this index leaves.
    Remove(usize, Side),
    /// The window is now the range with this number.
    Answer(usize),
}

/// An end of the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The end with the lower indices.
    Left,
    /// The end with the higher indices.
    Right,
}

/// Moves a window over `0..len` to each of `ranges`, and tells `visit` of every step.
#[doc(alias = "mo")]
#[track_caller]
pub fn sweep(
    len: usize,
    ranges: impl IntoIterator<Item = impl IndexRange>,
    mut visit: impl FnMut(Step),
) {
    let mut window = 0..0;
    for (query, range) in order(len, ranges) {
        // Growing comes first, so that only items that are inside ever leave.
        (range.start..window.start).rev().for_each(|index| visit(Step::Add(index, Side::Left)));
        (window.end..range.end).for_each(|index| visit(Step::Add(index, Side::Right)));
        (window.start..range.start).for_each(|index| visit(Step::Remove(index, Side::Left)));
        (range.end..window.end).rev().for_each(|index| visit(Step::Remove(index, Side::Right)));
        visit(Step::Answer(query));
        window = range;
    }
}

/// Each of `ranges` with its number, in an order in which the ends move little.
#[track_caller]
pub fn order(
    len: usize,
    ranges: impl IntoIterator<Item = impl IndexRange>,
) -> Vec<(usize, Range<usize>)> {
    let mut queries = Vec::new();
    for range in ranges {
        queries.push((queries.len(), range.within(len)));
    }
    // On random ranges the starts move q × width / 3 in all, and the ends len² / (2 × width).
    let width = (len as f64 * (1.5 / queries.len().max(1) as f64).sqrt()) as usize + 1;
    // The ends rise in one block of starts and fall in the next, which spares the way back.
    queries.sort_by_cached_key(|(_, range)| {
        let block = range.start / width;
        (block, if block % 2 == 0 { range.end } else { len - range.end })
    });
    queries
}
