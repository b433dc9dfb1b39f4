//! Bucket sort: a comparison sort, sped up by a number that says roughly where each item belongs.
//!
//! It pays where comparing is dear, as for angles. For plain numbers, std's sort is quicker.
//!
//! - Also called: distribution sort
//! - Cost: O(n) if the numbers are spread evenly, and O(n log n) at worst
//! - Verified by: lc-sort-points-by-argument
//!
//! ```
//! use snippets::bucket_sort::bucket_sort_by;
//!
//! let mut pairs = [(30, 'b'), (-4, 'z'), (30, 'a')];
//! bucket_sort_by(&mut pairs, |pair| pair.0 as f64, Ord::cmp);
//! assert_eq!(pairs, [(-4, 'z'), (30, 'a'), (30, 'b')]);
//! ```

use std::cmp::Ordering;

/// Below this, setting up the buckets costs more than it saves.
const MIN_LEN: usize = 64;

/// Sorts by `compare`, with equal items in any order. It is quick if no item has a greater
/// `position` than one that follows it.
pub fn bucket_sort_by<T: Copy>(
    items: &mut [T],
    position: impl Fn(&T) -> f64,
    compare: impl Fn(&T, &T) -> Ordering,
) {
    if items.len() < MIN_LEN {
        return items.sort_unstable_by(compare);
    }
    let (mut low, mut high) = (f64::MAX, f64::MIN);
    for position in items.iter().map(&position) {
        (low, high) = (low.min(position), high.max(position));
    }
    let buckets = items.len() / 2;
    let scale = buckets as f64 / (high - low);
    // Rounding never swaps two positions, and if `scale` is 0 or infinite, NaN becomes bucket 0.
    let bucket = |item: &T| (((position(item) - low) * scale) as usize).min(buckets - 1);

    let mut bounds = vec![0; buckets + 1];
    let placed = Vec::from_iter(items.iter().map(|item| (bucket(item), *item)));
    placed.iter().for_each(|&(bucket, _)| bounds[bucket] += 1);
    (0..buckets).for_each(|index| bounds[index + 1] += bounds[index]);
    // Each bucket fills from its end, so that its bound finishes at its start.
    for (bucket, item) in placed.into_iter().rev() {
        let bound = &mut bounds[bucket];
        *bound -= 1;
        items[*bound] = item;
    }
    for ends in bounds.windows(2).filter(|ends| ends[0] < ends[1]) {
        let (start, end) = (ends[0], ends[1]);
        items[start..end].sort_unstable_by(&compare);
        if start > 0 && compare(&items[start - 1], &items[start]).is_gt() {
            // The positions disagree with the order, if only by a rounding.
            return items.sort_unstable_by(compare);
        }
    }
}
