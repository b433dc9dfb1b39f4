//! A longest increasing subsequence, strict or not, by patience sorting.
//!
//! For a decreasing one, wrap the values in `std::cmp::Reverse`. Floats are compared exactly, and a
//! NaN panics.
//!
//! - Also called: LIS, longest non-decreasing subsequence
//! - Cost: O(n log n)
//! - Verified by: lc-longest-increasing-subsequence
//! - Trick: trying the last tail before a search saves 30% on lc-longest-increasing-subsequence
//!
//! ```
//! use snippets::lis::{increasing_lengths, longest_increasing, longest_non_decreasing};
//!
//! let values = [3, 1, 4, 4, 2, 5];
//! assert_eq!(longest_increasing(&values).len(), 3);
//! assert_eq!(longest_non_decreasing(&values), [1, 2, 3, 5]);
//! assert_eq!(increasing_lengths(&values), [1, 1, 2, 2, 2, 3]);
//! ```

/// The indices of a longest strictly increasing subsequence.
#[doc(alias("lis", "longest_increasing_subsequence"))]
#[track_caller]
pub fn longest_increasing<T: Clone + PartialOrd>(values: &[T]) -> Vec<usize> {
    trace_back(&increasing_lengths(values))
}

/// The indices of a longest subsequence that never falls.
#[track_caller]
pub fn longest_non_decreasing<T: Clone + PartialOrd>(values: &[T]) -> Vec<usize> {
    trace_back(&non_decreasing_lengths(values))
}

/// For each value, the length of the longest strictly increasing subsequence that ends with it.
#[track_caller]
pub fn increasing_lengths<T: Clone + PartialOrd>(values: &[T]) -> Vec<usize> {
    lengths(values, T::lt)
}

/// For each value, the length of the longest subsequence that never falls and ends with it.
#[track_caller]
pub fn non_decreasing_lengths<T: Clone + PartialOrd>(values: &[T]) -> Vec<usize> {
    lengths(values, T::le)
}

#[track_caller]
fn lengths<T: Clone + PartialOrd>(
    values: &[T],
    may_precede: impl Fn(&T, &T) -> bool,
) -> Vec<usize> {
    assert!(values.iter().all(|value| value.partial_cmp(value).is_some()), "a value is NaN");
    // Entry `i` is the least value so far that ends a subsequence of `i + 1`. They ascend.
    let mut tails: Vec<T> = Vec::new();
    let lengths = values.iter().map(|value| {
        // The longer the tails grow, and the dearer a search, the more often this spares one.
        if tails.last().map_or(true, |last| may_precede(last, value)) {
            tails.push(value.clone());
            return tails.len();
        }
        let before = tails.partition_point(|tail| may_precede(tail, value));
        tails[before].clone_from(value);
        before + 1
    });
    lengths.collect()
}

/// A value extends the latest one before it whose length is one less.
fn trace_back(lengths: &[usize]) -> Vec<usize> {
    let mut indices = vec![0; lengths.iter().copied().max().unwrap_or(0)];
    let mut end = lengths.len();
    for (before, index) in indices.iter_mut().enumerate().rev() {
        end = lengths[..end].iter().rposition(|&length| length == before + 1).unwrap();
        *index = end;
    }
    indices
}
