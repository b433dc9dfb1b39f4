//! A longest substring that two texts share, from the suffix array of both.
//!
//! The texts are bytes, `char`s or `u32`s, and together shorter than 2³¹; a string counts in bytes.
//! To match many texts against one, use `suffix_automaton`.
//!
//! - Also called: longest common substring, longest common subarray
//! - Cost: that of `suffix_array`: O(n) for bytes
//! - Verified by: lc-longest-common-substring
//!
//! ```
//! use snippets::common_substring::longest_common_substring;
//!
//! assert_eq!(longest_common_substring("bandana", "canal"), (4..7, 1..4));
//! assert_eq!(longest_common_substring([1u32, 2], [3]), (0..0, 0..0));
//! ```

use super::suffix_array::{lcp_array, suffix_array};
use std::ops::Range;

/// Where a longest common substring lies in `first`, and where in `second`. Both are `0..0` if
/// there is none.
#[track_caller]
pub fn longest_common_substring<T: Copy + Ord + Into<u32>>(
    first: impl AsRef<[T]>,
    second: impl AsRef<[T]>,
) -> (Range<usize>, Range<usize>) {
    // No letter is sure to be free for a separator, so matches are cut at the end of their text.
    let both = [first.as_ref(), second.as_ref()].concat();
    let (border, order) = (first.as_ref().len(), suffix_array(&both));
    let commons = lcp_array(&both, &order).into_iter().chain([0]);
    // Of each text's suffixes so far, one that shares most with the next, as `(length, start)`.
    let mut nearest = [(0, 0); 2];
    let (mut longest, mut starts) = (0, [0, border]);
    for (start, common) in order.into_iter().zip(commons) {
        let text = usize::from(start >= border);
        let room = [border, both.len()][text] - start;
        let (shared, other_start) = nearest[1 - text];
        if shared.min(room) > longest {
            (longest, starts[text], starts[1 - text]) = (shared.min(room), start, other_start);
        }
        if room > nearest[text].0 {
            nearest[text] = (room, start);
        }
        nearest.iter_mut().for_each(|(shared, _)| *shared = common.min(*shared));
    }
    let [in_first, in_second] = [starts[0], starts[1] - border].map(|start| start..start + longest);
    (in_first, in_second)
}
