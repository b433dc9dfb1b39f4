//! Permutations in lexicographic order, in place or from an iterator.
//!
//! Equal items are not told apart, so no order comes twice.
//!
//! - Also called: next_permutation, prev_permutation, all orderings
//! - Cost: O(n) a permutation; amortised O(1) in place, if the items differ
//! - Verified by: tests only
//!
//! ```
//! use snippets::permutations::{next_permutation, permutations};
//!
//! assert_eq!(permutations(0..4).count(), 24);
//! assert_eq!(permutations(*b"aba").collect::<Vec<_>>(), [b"aab", b"aba", b"baa"]);
//!
//! let mut order = [1, 3, 2];
//! assert!(next_permutation(&mut order));
//! assert_eq!(order, [2, 1, 3]);
//! ```

/// Every distinct order of `items`, from ascending to descending.
pub fn permutations<T: Ord + Clone>(
    items: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = Vec<T>> {
    let mut sorted = Vec::from_iter(items);
    sorted.sort_unstable();
    std::iter::successors(Some(sorted), |order| {
        let mut next = order.clone();
        next_permutation(&mut next).then_some(next)
    })
}

/// Steps to the next order. After the last it starts again from the first, and returns false.
pub fn next_permutation<T: Ord>(items: &mut [T]) -> bool {
    step(items, T::lt)
}

/// Steps to the previous order. Before the first it goes to the last, and returns false.
pub fn prev_permutation<T: Ord>(items: &mut [T]) -> bool {
    step(items, T::gt)
}

/// The tail that never rises is in its last order, so the item before it has to grow.
fn step<T>(items: &mut [T], precedes: impl Fn(&T, &T) -> bool) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| precedes(&pair[0], &pair[1])) else {
        items.reverse();
        return false;
    };
    let successor = items.iter().rposition(|item| precedes(&items[pivot], item)).unwrap();
    items.swap(pivot, successor);
    items[pivot + 1..].reverse();
    true
}
