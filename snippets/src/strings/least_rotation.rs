//! The rotation of a sequence that comes first in dictionary order.
//!
//! Two sequences are rotations of each other exactly if their least rotations are equal.
//!
//! - Also called: minimal cyclic shift, minimum rotation, Booth, canonical necklace
//! - Cost: O(n), in O(1) memory
//! - Verified by: tests only
//!
//! ```
//! use snippets::least_rotation::least_rotation;
//!
//! let mut word = b"banana".to_vec();
//! let start = least_rotation(&word);
//! word.rotate_left(start);
//! assert_eq!((start, &word[..]), (5, &b"abanan"[..]));
//! ```

use std::cmp::Ordering;

/// Where the least rotation starts: the first such place, if several tie.
#[doc(alias("min_rotation", "minRotation"))]
pub fn least_rotation<T: Ord>(text: impl AsRef<[T]>) -> usize {
    let text = text.as_ref();
    let len = text.len();
    let item = |at: usize| &text[if at < len { at } else { at - len }];
    // Every start before `rival` has lost, except `best`. When one of the two loses after
    // `matched` equal items, so does each start among those items.
    let (mut best, mut rival, mut matched) = (0, 1, 0);
    while rival < len && matched < len {
        match item(best + matched).cmp(item(rival + matched)) {
            Ordering::Equal => matched += 1,
            Ordering::Less => (rival, matched) = (rival + matched + 1, 0),
            Ordering::Greater => {
                best = rival.max(best + matched + 1);
                (rival, matched) = (best + 1, 0);
            }
        }
    }
    best
}
