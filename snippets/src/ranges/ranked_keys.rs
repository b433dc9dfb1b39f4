//! Integers sorted once, for the rank of each and for how many lie below a value.
//!
//! They are dealt into about as many buckets as there are keys, by their leading bits. So evenly
//! spread keys take O(1) each to sort or to look up, and any others O(log n).

/// Fewer than 2³² keys.
pub(super) struct RankedKeys {
    /// The place of each key in `sorted`. Equal keys have different places.
    pub(super) ranks: Vec<u32>,
    sorted: Vec<i64>,
    /// Where each bucket starts in `sorted`, and where the last one ends.
    bounds: Vec<u32>,
    /// A bucket is 2^shift wide, and the first starts at the least key.
    shift: u32,
}

impl RankedKeys {
    /// There must be a key.
    pub(super) fn new(mut keys: Vec<i64>) -> Self {
        let widen = |(least, greatest): (i64, i64), &key| (least.min(key), greatest.max(key));
        let (least, greatest) = keys.iter().fold((keys[0], keys[0]), widen);
        let shift = (greatest.abs_diff(least) / keys.len() as u64).checked_ilog2().unwrap_or(0);
        let bucket = |key: i64| (key.abs_diff(least) >> shift) as usize;
        let (mut dealt, bounds) =
            deal(keys.iter().copied().zip(0u32..), bucket(greatest) + 1, |&(key, _)| bucket(key));
        for ends in bounds.windows(2) {
            dealt[ends[0] as usize..ends[1] as usize].sort_unstable_by_key(|&(key, _)| key);
        }
        let mut ranks = vec![0; keys.len()];
        for (rank, (key, index)) in dealt.into_iter().enumerate() {
            (keys[rank], ranks[index as usize]) = (key, rank as u32);
        }
        Self { ranks, sorted: keys, bounds, shift }
    }

    #[inline]
    pub(super) fn count_below(&self, value: i64) -> u32 {
        let least = self.sorted[0];
        let bucket = value.max(least).abs_diff(least) >> self.shift;
        let bucket = bucket.min(self.bounds.len() as u64 - 2) as usize;
        let (start, end) = (self.bounds[bucket], self.bounds[bucket + 1]);
        start + self.sorted[start as usize..end as usize].partition_point(|&key| key < value) as u32
    }
}

/// A counting sort: `items` in the order of their buckets, and the bounds of those.
pub(super) fn deal<T: Copy + Default>(
    items: impl Iterator<Item = T> + Clone,
    buckets: usize,
    bucket: impl Fn(&T) -> usize,
) -> (Vec<T>, Vec<u32>) {
    let mut bounds = vec![0; buckets + 1];
    items.clone().for_each(|item| bounds[bucket(&item)] += 1);
    (0..buckets).for_each(|index| bounds[index + 1] += bounds[index]);
    // Each bucket fills from its end, so that its bound finishes at its start.
    let mut dealt = vec![T::default(); bounds[buckets] as usize];
    for item in items {
        let bound = &mut bounds[bucket(&item)];
        *bound -= 1;
        dealt[*bound as usize] = item;
    }
    (dealt, bounds)
}
