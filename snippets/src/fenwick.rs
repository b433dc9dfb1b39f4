//! A Fenwick tree: add to one item, sum a range, search the prefix sums.
//!
//! The sum of every range must fit in `T`; `std::num::Wrapping` lifts that limit.
//!
//! - Cost: O(n) to build, O(log n) an operation, in the memory of the items
//! - Verified by: lc-point-add-range-sum
//!
//! ```
//! use snippets::fenwick::Fenwick;
//!
//! let mut sums = Fenwick::new(vec![3, 1, 4, 1]);
//! sums.add(1, 10);
//! assert_eq!(sums.sum(1..3), 15);
//! assert_eq!(sums.max_prefix(|sum| sum <= 14), 2);
//! ```

use std::ops::{Add, Range, Sub};

/// A sequence of numbers, whose zero is `T::default()`.
#[derive(Clone)]
pub struct Fenwick<T> {
    /// Entry `i` sums the items `i & (i + 1)..=i`.
    sums: Vec<T>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Fenwick<T> {
    /// A tree of `items`.
    pub fn new(items: Vec<T>) -> Self {
        let mut sums = items;
        for index in 0..sums.len() {
            let (sum, parent) = (sums[index], index | (index + 1));
            if let Some(total) = sums.get_mut(parent) {
                *total = *total + sum;
            }
        }
        Self { sums }
    }

    /// Adds `amount` to the item at `index`.
    #[inline]
    pub fn add(&mut self, mut index: usize, amount: T) {
        let len = self.sums.len();
        assert!(index < len, "index {index} is not in 0..{len}");
        while let Some(sum) = self.sums.get_mut(index) {
            *sum = *sum + amount;
            index |= index + 1;
        }
    }

    /// The sum of the items in `range`.
    #[inline]
    pub fn sum(&self, range: Range<usize>) -> T {
        let len = self.sums.len();
        assert!(range.start <= range.end && range.end <= len, "{range:?} is not in 0..{len}");
        // The two prefixes end in the same entries, which would only cancel.
        let (more, shared) = self.descend(range.end, range.start);
        more - self.descend(range.start, shared).0
    }

    /// The greatest `end` for which `holds(sum(0..end))`. It must hold for the empty prefix, and
    /// for none after one where it fails.
    pub fn max_prefix(&self, mut holds: impl FnMut(T) -> bool) -> usize {
        let (mut end, mut sum) = (0, T::default());
        assert!(holds(sum), "the condition must hold for an empty range");
        for level in (0..usize::BITS - self.sums.len().leading_zeros()).rev() {
            match self.sums.get(end + (1 << level) - 1) {
                Some(&next) if holds(sum + next) => (end, sum) = (end + (1 << level), sum + next),
                _ => {}
            }
        }
        end
    }

    /// Sums entries from `end` down until `floor` is reached, and tells where they start.
    fn descend(&self, mut end: usize, floor: usize) -> (T, usize) {
        let mut sum = T::default();
        while end > floor {
            sum = sum + self.sums[end - 1];
            end &= end - 1;
        }
        (sum, end)
    }
}
