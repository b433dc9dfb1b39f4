//! Integers sorted once, for their order and for how many lie below a value.

pub(super) struct SortedKeys {
    /// Each key, with the index that it came at.
    sorted: Vec<(i64, u32)>,
}

impl SortedKeys {
    pub(super) fn new(keys: impl Iterator<Item = i64> + Clone) -> Self {
        let mut sorted = Vec::from_iter(keys.zip(0..));
        sorted.sort_unstable_by_key(|&(key, _)| key);
        Self { sorted }
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = i64> + '_ {
        self.sorted.iter().map(|&(key, _)| key)
    }

    pub(super) fn order(&self) -> impl Iterator<Item = usize> + '_ {
        self.sorted.iter().map(|&(_, index)| index as usize)
    }

    pub(super) fn below(&self, value: i64) -> usize {
        self.sorted.partition_point(|&(key, _)| key < value)
    }
}
