//! Sums over all pairs of items in each of many ranges, such as inversions, offline.
//!
//! Plain Mo's algorithm would change a structure at each of its n √q steps. Here the steps are
//! themselves put off until one sweep, in which the structure changes n times and is only read at
//! each step. So choose one that is quick to read, such as `block_sums` or a table of counts.
//!
//! - Also called: sweep-line Mo, second offline Mo, range inversions
//! - Cost: n insertions and O(n √q) look-ups, in O(n + q) memory
//! - Verified by: lc-static-range-inversions-query
//!
//! ```
//! use snippets::mo_pairs::{pair_sums, Pairs};
//!
//! /// A pair weighs 1 if its values are equal.
//! struct EqualPairs {
//!     values: Vec<usize>,
//!     counts: Vec<i64>,
//! }
//!
//! impl Pairs for EqualPairs {
//!     fn insert(&mut self, index: usize) {
//!         self.counts[self.values[index]] += 1;
//!     }
//!     fn as_first(&self, index: usize) -> i64 {
//!         self.counts[self.values[index]]
//!     }
//!     fn as_second(&self, index: usize) -> i64 {
//!         self.as_first(index)
//!     }
//! }
//!
//! let pairs = EqualPairs { values: vec![1, 0, 2, 0, 2, 0], counts: vec![0; 3] };
//! assert_eq!(pair_sums(6, [0..6, 1..4], pairs), [4, 1]);
//! ```

use super::{index_range::IndexRange, mo};
use std::ops::Range;

/// A growing set of items, for some `weight(first, second)` of two. That is asked of any two, in
/// either order and of an item with itself; n² times the largest weight must fit in `i64`.
pub trait Pairs {
    /// Adds the item at `index` to the set, which starts empty.
    fn insert(&mut self, index: usize);
    /// The sum of `weight(index, other)` over the set.
    fn as_first(&self, index: usize) -> i64;
    /// The sum of `weight(other, index)` over the set.
    fn as_second(&self, index: usize) -> i64;
}

/// On the way to `query`, one end of the window moves, while the other stays.
struct Move {
    query: usize,
    side: mo::Side,
    from: usize,
    to: usize,
    other_end: usize,
}

/// For each of `ranges` in `0..len`, the sum of `weight(i, j)` over its indices `i < j`.
#[track_caller]
pub fn pair_sums(
    len: usize,
    ranges: impl IntoIterator<Item = impl IndexRange>,
    mut pairs: impl Pairs,
) -> Vec<i64> {
    // The answer for l..r is rising[r] + falling[l] - crossing(l, r). They sum weight(i, j) over
    // i < j < r, over j <= i < l, and over i < l with j < r. Only the last needs the moves.
    let queries = mo::order(len, ranges);
    let mut moves = moves(&queries).into_iter().peekable();
    let (mut rising, mut falling) = (vec![0; len + 1], vec![0; len + 1]);
    let mut crossing_gains = vec![0; queries.len()];
    for index in 0..len {
        rising[index + 1] = rising[index] + pairs.as_second(index);
        pairs.insert(index);
        falling[index + 1] = falling[index] + pairs.as_first(index);
        while let Some(next) = moves.next_if(|next| next.other_end == index + 1) {
            let passed = next.from.min(next.to)..next.from.max(next.to);
            let sum: i64 = match next.side {
                mo::Side::Left => passed.map(|index| pairs.as_first(index)).sum(),
                mo::Side::Right => passed.map(|index| pairs.as_second(index)).sum(),
            };
            crossing_gains[next.query] += if next.from < next.to { sum } else { -sum };
        }
    }
    let (mut sums, mut crossing) = (vec![0; queries.len()], 0);
    for (query, range) in queries {
        crossing += crossing_gains[query];
        sums[query] = rising[range.end] - crossing + falling[range.start];
    }
    sums
}

/// The moves that visit `queries` in turn, sorted by their other end. Where that is 0, a move
/// gains nothing, and is left out.
fn moves(queries: &[(usize, Range<usize>)]) -> Vec<Move> {
    let (mut moves, mut window) = (Vec::with_capacity(2 * queries.len()), 0..0);
    for &(query, Range { start, end }) in queries {
        let (left, right) = (mo::Side::Left, mo::Side::Right);
        moves.push(Move {
            query,
            side: left,
            from: window.start,
            to: start,
            other_end: window.end,
        });
        moves.push(Move { query, side: right, from: window.end, to: end, other_end: start });
        window = start..end;
    }
    moves.retain(|next| next.other_end > 0);
    moves.sort_unstable_by_key(|next| next.other_end);
    moves
}
