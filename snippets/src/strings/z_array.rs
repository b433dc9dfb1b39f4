//! The Z array: how far each suffix of a sequence agrees with the whole.
//!
//! - Also called: Z algorithm, Z function
//! - Cost: O(n)
//! - Verified by: lc-zalgorithm
//!
//! ```
//! use snippets::z_array::z_function;
//!
//! let word = "abacaba";
//! let z = z_function(word);
//! assert_eq!(z, [7, 0, 1, 0, 3, 0, 1]);
//! assert_eq!(&word[..z[4]], "aba");
//! ```

/// For each `i`, the length of the longest common prefix of `text` and `text[i..]`. The text is a
/// slice, or a string, which counts in bytes.
#[doc(alias("z_algorithm", "z_algorithm_arbitrary", "z_array"))]
pub fn z_function<T: PartialEq>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    let mut z = vec![text.len(); text.len()];
    // `text[start..end]` is a prefix of the text, so what is known of that prefix holds there too.
    let (mut start, mut end) = (0, 0);
    for at in 1..text.len() {
        let known = z[at - start];
        z[at] = if at + known < end {
            known
        } else {
            (start, end) = (at, end.max(at));
            while end < text.len() && text[end] == text[end - at] {
                end += 1;
            }
            end - at
        };
    }
    z
}
