//! For each item, the index of the nearest smaller or greater one, before or after it.
//!
//! Equal items are passed over. To stop at them, give `previous_where` or `next_where` a `<=` or `>=`.
//!
//! - Also called: monotonic stack, next greater element, all nearest smaller values, stock span, largest rectangle in a histogram
//! - Cost: O(n)
//! - Verified by: tests only
//!
//! ```
//! use snippets::nearest_smaller::{next_greater, previous_smaller, previous_where};
//!
//! let heights = [2, 5, 5, 1];
//! assert_eq!(previous_smaller(&heights), [None, Some(0), Some(0), None]);
//! assert_eq!(next_greater(&heights), [Some(1), None, None, None]);
//! assert_eq!(previous_where(&heights, |other, item| other <= item)[2], Some(1));
//! ```

/// For each item, the last index before it that holds a smaller one.
#[doc(alias("prev_smaller", "nearest_smaller"))]
pub fn previous_smaller<T: PartialOrd>(items: &[T]) -> Vec<Option<usize>> {
    previous_where(items, T::lt)
}

/// For each item, the last index before it that holds a greater one.
#[doc(alias("prev_greater", "nearest_greater"))]
pub fn previous_greater<T: PartialOrd>(items: &[T]) -> Vec<Option<usize>> {
    previous_where(items, T::gt)
}

/// For each item, the first index after it that holds a smaller one.
pub fn next_smaller<T: PartialOrd>(items: &[T]) -> Vec<Option<usize>> {
    next_where(items, T::lt)
}

/// For each item, the first index after it that holds a greater one.
pub fn next_greater<T: PartialOrd>(items: &[T]) -> Vec<Option<usize>> {
    next_where(items, T::gt)
}

/// For each item, the last index before it where `beats(other, item)`. That must be a comparison,
/// strict or not, of the items or of some key.
pub fn previous_where<T>(items: &[T], beats: impl FnMut(&T, &T) -> bool) -> Vec<Option<usize>> {
    nearest(items, 0..items.len(), beats)
}

/// For each item, the first index after it where `beats(other, item)`, as in [`previous_where`].
pub fn next_where<T>(items: &[T], beats: impl FnMut(&T, &T) -> bool) -> Vec<Option<usize>> {
    nearest(items, (0..items.len()).rev(), beats)
}

fn nearest<T>(
    items: &[T],
    order: impl Iterator<Item = usize>,
    mut beats: impl FnMut(&T, &T) -> bool,
) -> Vec<Option<usize>> {
    let (mut answers, mut stack) = (vec![None; items.len()], Vec::<usize>::new());
    for index in order {
        // What does not beat this item is hidden behind it from all that follow.
        while stack.last().is_some_and(|&other| !beats(&items[other], &items[index])) {
            stack.pop();
        }
        answers[index] = stack.last().copied();
        stack.push(index);
    }
    answers
}
