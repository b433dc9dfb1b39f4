//! Every match of a pattern, and a sequence's borders and period, by Knuth–Morris–Pratt.
//!
//! A border is a prefix, short of the whole, that is also a suffix. A text is a string, which
//! counts in bytes, or a slice of any items. To feed a pattern one letter at a time, as a DP over
//! its states does, use `aho_corasick`.
//!
//! - Also called: KMP, prefix function, failure function, string search, substring search
//! - Cost: O(text + pattern)
//! - Verified by: tests only
//!
//! ```
//! use snippets::kmp::{borders, find_all, period, prefix_function};
//!
//! assert_eq!(find_all("abababa", "aba"), [0, 2, 4]);
//! assert_eq!(prefix_function("abacaba"), [0, 0, 1, 0, 1, 2, 3]);
//! assert_eq!(borders("abacaba"), [3, 1]);
//! assert_eq!(period([5, 8, 5, 8, 5]), 2);
//! ```

/// For each `i`, the length of the longest border of `text[..=i]`.
#[doc(alias("pi", "failure_function"))]
pub fn prefix_function<T: PartialEq>(text: impl AsRef<[T]>) -> Vec<usize> {
    let text = text.as_ref();
    let mut longest = vec![0; text.len()];
    for at in 1..text.len() {
        longest[at] = extend(text, &longest, longest[at - 1], &text[at]);
    }
    longest
}

/// Where each match of `pattern` starts, in order. Matches may overlap, and an empty pattern
/// matches at each of `0..=text.len()`.
#[doc(alias("match_indices", "kmp"))]
pub fn find_all<T: PartialEq>(text: impl AsRef<[T]>, pattern: impl AsRef<[T]>) -> Vec<usize> {
    let (text, pattern) = (text.as_ref(), pattern.as_ref());
    if pattern.is_empty() {
        return (0..=text.len()).collect();
    }
    let longest = prefix_function(pattern);
    let (mut starts, mut matched) = (Vec::new(), 0);
    for (at, item) in text.iter().enumerate() {
        matched = extend(pattern, &longest, matched, item);
        if matched == pattern.len() {
            starts.push(at + 1 - matched);
            matched = longest[matched - 1];
        }
    }
    starts
}

/// The lengths of all borders but the empty one, longest first.
pub fn borders<T: PartialEq>(text: impl AsRef<[T]>) -> Vec<usize> {
    let longest = prefix_function(text);
    let (mut borders, mut len) = (Vec::new(), longest.last().copied().unwrap_or(0));
    while len > 0 {
        borders.push(len);
        len = longest[len - 1];
    }
    borders
}

/// The length of the shortest prefix that repeats to make `text`. The last repeat may be cut
/// short, so check whether the period divides the length. It is 0 for an empty text.
pub fn period<T: PartialEq>(text: impl AsRef<[T]>) -> usize {
    let longest = prefix_function(text);
    longest.len() - longest.last().unwrap_or(&0)
}

/// How much of `pattern` is matched when `item` follows a match of length `matched`.
fn extend<T: PartialEq>(pattern: &[T], longest: &[usize], mut matched: usize, item: &T) -> usize {
    while matched > 0 && pattern[matched] != *item {
        matched = longest[matched - 1];
    }
    matched + usize::from(pattern[matched] == *item)
}
