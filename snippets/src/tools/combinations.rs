//! Combinations: every way to choose some of the items, with or without replacement.
//!
//! Items are told apart by position. Each choice keeps their order, and choices come in
//! lexicographic order of positions.
//!
//! - Also called: k-subsets, n choose k enumeration, multisets
//! - Cost: O(k) a choice of k
//! - Verified by: tests only
//!
//! ```
//! use snippets::combinations::{combinations, combinations_with_replacement};
//!
//! assert_eq!(combinations(1..=3, 2).collect::<Vec<_>>(), [[1, 2], [1, 3], [2, 3]]);
//! assert_eq!(combinations_with_replacement("ab".chars(), 3).count(), 4);
//! ```

/// Every choice of `size` of `items`, none taken twice.
pub fn combinations<T: Clone>(
    items: impl IntoIterator<Item = T>,
    size: usize,
) -> impl Iterator<Item = Vec<T>> {
    choices(Vec::from_iter(items), size, 1)
}

/// Every choice of `size` of `items`, each taken any number of times.
pub fn combinations_with_replacement<T: Clone>(
    items: impl IntoIterator<Item = T>,
    size: usize,
) -> impl Iterator<Item = Vec<T>> {
    choices(Vec::from_iter(items), size, 0)
}

/// The choices in which each position is at least `gap` past the one before.
fn choices<T: Clone>(items: Vec<T>, size: usize, gap: usize) -> impl Iterator<Item = Vec<T>> {
    let fits = move |position: usize, slot: usize, len| position + (size - 1 - slot) * gap < len;
    let any = size == 0 || fits(0, 0, items.len());
    let mut next: Option<Vec<_>> = any.then(|| (0..size).map(|slot| slot * gap).collect());
    std::iter::from_fn(move || {
        let mut positions = next.take()?;
        let choice = positions.iter().map(|&position| items[position].clone()).collect();
        if let Some(moved) = (0..size).rfind(|&slot| fits(positions[slot] + 1, slot, items.len())) {
            positions[moved] += 1;
            (moved + 1..size).for_each(|slot| positions[slot] = positions[slot - 1] + gap);
            next = Some(positions);
        }
        Some(choice)
    })
}
