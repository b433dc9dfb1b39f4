//! The end of a stream of any length.

use std::collections::VecDeque;

const KEPT: usize = 1 << 20;

pub struct Tail<T> {
    kept: VecDeque<T>,
    total: u64,
}

impl<T: Clone> Tail<T> {
    pub fn new() -> Self {
        Self { kept: VecDeque::new(), total: 0 }
    }

    pub fn extend(&mut self, items: impl ExactSizeIterator<Item = T>) {
        self.total += items.len() as u64;
        let excess = (self.kept.len() + items.len()).saturating_sub(KEPT);
        self.kept.drain(..excess.min(self.kept.len()));
        self.kept.extend(items);
    }

    pub fn kept(&mut self) -> &[T] {
        self.kept.make_contiguous()
    }

    /// How many items there were, kept or not.
    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn is_cut(&self) -> bool {
        self.total > self.kept.len() as u64
    }
}
