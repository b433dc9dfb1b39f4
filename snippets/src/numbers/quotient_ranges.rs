//! The ranges of `i` over which `n / i` stays the same, to sum over all `i` in O(√n) steps.
//!
//! For quotients rounded up, take `n - 1` and add 1 to each; `i = n` is then left to you.
//!
//! - Also called: floor division blocks, harmonic lemma, divisor blocks, enumerate quotients
//! - Cost: two divisions for each of at most 2√n ranges
//! - Verified by: tests only
//!
//! ```
//! use snippets::quotient_ranges::quotient_ranges;
//!
//! // How many divisors the numbers in 1..=10 have in all.
//! let sums = quotient_ranges(10u64).map(|range| range.quotient * (range.last - range.first + 1));
//! assert!(sums.eq([10, 5, 3, 2 * 2, 5]));
//! ```

use std::ops::{Add, Div};

/// `n / i` is `quotient` for just the `i` in `first..=last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuotientRange<T> {
    /// `n / i`, rounded down.
    pub quotient: T,
    /// The least such `i`.
    pub first: T,
    /// The greatest such `i`.
    pub last: T,
}

/// The ranges that make up `1..=n`, ascending, so their quotients descend. `n` has any integer type;
/// below 1 it has no ranges.
#[doc(alias("quotients", "floor_ranges", "divisor_blocks"))]
pub fn quotient_ranges<T>(n: T) -> impl Iterator<Item = QuotientRange<T>> + Clone
where
    T: Copy + Ord + From<bool> + Add<Output = T> + Div<Output = T>,
{
    let after = move |last: T| {
        (last < n).then(|| {
            let first = last + T::from(true);
            let quotient = n / first;
            QuotientRange { quotient, first, last: n / quotient }
        })
    };
    std::iter::successors(after(T::from(false)), move |range| after(range.last))
}
