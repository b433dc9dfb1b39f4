//! The end of a stream of any length.

use std::collections::VecDeque;

const KEPT: usize = 1 << 20;

pub struct Tail<T> {
    kept: VecDeque<T>,
    is_cut: bool,
}

impl<T: Copy> Tail<T> {
    pub fn new() -> Self {
        Self { kept: VecDeque::new(), is_cut: false }
    }

    pub fn extend(&mut self, items: &[T]) {
        let excess = (self.kept.len() + items.len()).saturating_sub(KEPT);
        self.is_cut |= excess > 0;
        self.kept.drain(..excess.min(self.kept.len()));
        self.kept.extend(items);
    }

    pub fn kept(&mut self) -> &[T] {
        self.kept.make_contiguous()
    }

    /// A line to put before what was kept, if that is not all.
    pub fn notice(&self) -> &'static str {
        if self.is_cut {
            "… cut: only its end was kept\n"
        } else {
            ""
        }
    }
}
