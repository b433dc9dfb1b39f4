//! The Z array: how far each suffix of a sequence agrees with the whole.
//!
//! - Cost: O(n)
//! - Verified by: lc-zalgorithm
//!
//! ```
//! use snippets::z_array::z_array;
//!
//! assert_eq!(z_array(b"abacaba"), [7, 0, 1, 0, 3, 0, 1]);
//! ```

const GLANCE: usize = 8;

/// For each `i`, the length of the longest common prefix of `text` and `text[i..]`. The text is
/// shorter than 2³².
pub fn z_array<T: PartialEq>(text: &[T]) -> Vec<u32> {
    let len = u32::try_from(text.len()).expect("the text is not shorter than 2^32");
    let mut z = vec![len; text.len()];
    // `text[start..end]` is a prefix of the text.
    let (mut start, mut end) = (0, 0);
    for at in 1..text.len() {
        // Most matches are short, and comparing a few items at once finds them with no branch.
        if let Some(window) = text.get(at..at + GLANCE) {
            let unequal = (0..GLANCE).fold(0, |bits, i| bits | u8::from(text[i] != window[i]) << i);
            if unequal != 0 {
                z[at] = unequal.trailing_zeros();
                continue;
            }
        }
        if at + (z[at - start] as usize) < end {
            z[at] = z[at - start];
            continue;
        }
        (start, end) = (at, end.max(at));
        while end < text.len() && text[end] == text[end - at] {
            end += 1;
        }
        z[at] = (end - at) as u32;
    }
    z
}
