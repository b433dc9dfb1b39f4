//! Run lengths: each stretch of equal neighbours, as its item and its length.
//!
//! - Also called: run-length encoding, RLE, group by, dedup with count, uniq -c
//! - Cost: O(n)
//! - Verified by: tests only
//!
//! ```
//! use snippets::run_lengths::run_lengths;
//!
//! let runs: Vec<_> = run_lengths("aabccca".chars()).collect();
//! assert_eq!(runs, [('a', 2), ('b', 1), ('c', 3), ('a', 1)]);
//! ```

/// The first item and the length of each run, in order.
#[doc(alias("rle", "run_length_encoding", "dedup_with_count", "group_by"))]
pub fn run_lengths<T: PartialEq>(
    items: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = (T, usize)> {
    let mut items = items.into_iter().peekable();
    std::iter::from_fn(move || {
        let (first, mut len) = (items.next()?, 1);
        while items.next_if_eq(&first).is_some() {
            len += 1;
        }
        Some((first, len))
    })
}
