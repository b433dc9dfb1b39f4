//! Indices by their items: that of the least, that of the greatest, or all in sorted order.
//!
//! Of equal items the first comes first. Floats work as they are, and a NaN panics.
//!
//! - Also called: argmin, argmax, position_min, min_element, sort indices, sorting permutation
//! - Cost: O(n) for one index, O(n log n) for all
//! - Verified by: tests only
//!
//! ```
//! use snippets::argsort::{argmax, argmin, argsort, argsort_by_key};
//! use std::cmp::Reverse;
//!
//! let scores = [2.5, -1.0, 7.0, -1.0];
//! assert_eq!((argmin(&scores), argmax(&scores)), (Some(1), Some(2)));
//! assert_eq!(argsort(&scores), [1, 3, 0, 2]);
//! assert_eq!(argsort_by_key(&["a", "ccc", "bb"], |word| Reverse(word.len())), [1, 2, 0]);
//! ```

use std::cmp::{Ordering, Reverse};

/// The index of the first least item. For the least by a key, pass `items.iter().map(key)`.
#[doc(alias("position_min", "min_element", "min_index"))]
pub fn argmin<T: PartialOrd>(items: impl IntoIterator<Item = T>) -> Option<usize> {
    items.into_iter().enumerate().min_by(|a, b| compare(&a.1, &b.1)).map(|(index, _)| index)
}

/// The index of the first greatest item.
#[doc(alias("position_max", "max_element", "max_index"))]
pub fn argmax<T: PartialOrd>(items: impl IntoIterator<Item = T>) -> Option<usize> {
    argmin(items.into_iter().map(Reverse))
}

/// The indices of `items`, from that of the least to that of the greatest.
#[doc(alias("sorted_indices", "sort_indices"))]
pub fn argsort<T: PartialOrd>(items: impl IntoIterator<Item = T>) -> Vec<usize> {
    let mut indexed = Vec::from_iter(items.into_iter().enumerate());
    indexed.sort_by(|a, b| compare(&a.1, &b.1));
    indexed.into_iter().map(|(index, _)| index).collect()
}

/// The indices of `items` in the order of their keys, each of which is worked out once.
pub fn argsort_by_key<T, K: PartialOrd>(
    items: impl IntoIterator<Item = T>,
    key: impl FnMut(T) -> K,
) -> Vec<usize> {
    argsort(items.into_iter().map(key))
}

fn compare<T: PartialOrd>(a: &T, b: &T) -> Ordering {
    a.partial_cmp(b).expect("the items have no order: is one a NaN?")
}
