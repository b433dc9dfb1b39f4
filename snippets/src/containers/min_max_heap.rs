//! A priority queue that gives both its least item and its greatest.
//!
//! Floats will do; a NaN panics. To remove or look up other items too, use `multiset`.
//!
//! - Also called: double-ended priority queue, DEPQ, interval heap, quickheap
//! - Cost: amortised O(log n) an item added or taken, O(1) to look at an end
//! - Verified by: lc-double-ended-priority-queue
//! - Trick: unsorted buckets save 55% of an interval heap's time on lc-double-ended-priority-queue
//!
//! ```
//! use snippets::min_max_heap::MinMaxHeap;
//!
//! let mut bids = MinMaxHeap::from([5, 3, 7]);
//! bids.push(5);
//! assert_eq!((bids.pop_min(), bids.pop_max()), (Some(3), Some(7)));
//! assert_eq!((bids.peek_min(), bids.peek_max(), bids.len()), (Some(&5), Some(&5), 2));
//! ```

use std::{cmp::Ordering, collections::VecDeque};

/// The most items that a bucket at an end has.
const SHORT: usize = 128;

/// A quicksort that is put off: only the items near the two ends are in order.
#[doc(alias("IntervalHeap", "DoubleEndedPriorityQueue"))]
#[derive(Clone, Debug)]
pub struct MinMaxHeap<T> {
    /// Each starts with its least item, and no item of the one before is greater. The first bucket
    /// and the last are short and sorted.
    buckets: VecDeque<Vec<T>>,
    len: usize,
}

impl<T: PartialOrd> MinMaxHeap<T> {
    /// An empty heap.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many items there are.
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no item.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The least item.
    #[doc(alias("min", "first"))]
    pub fn peek_min(&self) -> Option<&T> {
        self.buckets.front()?.first()
    }

    /// The greatest item.
    #[doc(alias("max", "last"))]
    pub fn peek_max(&self) -> Option<&T> {
        self.buckets.back()?.last()
    }

    /// Adds `item`.
    #[doc(alias = "insert")]
    #[track_caller]
    pub fn push(&mut self, item: T) {
        assert!(item.partial_cmp(&item).is_some(), "an item is NaN");
        self.len += 1;
        let Some(last) = self.buckets.len().checked_sub(1) else {
            return self.buckets.push_back(vec![item]);
        };
        let at = self.buckets.partition_point(|bucket| bucket[0] <= item).saturating_sub(1);
        let bucket = &mut self.buckets[at];
        if at != 0 && at != last {
            return bucket.push(item);
        }
        bucket.insert(bucket.partition_point(|other| *other <= item), item);
        if bucket.len() > SHORT {
            self.sort_ends();
        }
    }

    /// Takes the least item.
    #[doc(alias = "pop_first")]
    pub fn pop_min(&mut self) -> Option<T> {
        let item = self.buckets.front_mut()?.remove(0);
        self.len -= 1;
        if self.buckets[0].is_empty() {
            self.buckets.pop_front();
            self.sort_ends();
        }
        Some(item)
    }

    /// Takes the greatest item.
    #[doc(alias = "pop_last")]
    pub fn pop_max(&mut self) -> Option<T> {
        let item = self.buckets.back_mut()?.pop();
        self.len -= 1;
        if self.buckets.back()?.is_empty() {
            self.buckets.pop_back();
            self.sort_ends();
        }
        item
    }

    /// Halves the bucket at each end until it is short, and sorts it. An item's bucket is halved
    /// only O(log n) times, but for those that later items pay for.
    #[cold]
    fn sort_ends(&mut self) {
        while let Some(first) = self.buckets.front_mut().filter(|bucket| bucket.len() > SHORT) {
            let greater = greater_half(first);
            self.buckets.insert(1, greater);
        }
        while let Some(last) = self.buckets.back_mut().filter(|bucket| bucket.len() > SHORT) {
            let greater = greater_half(last);
            self.buckets.push_back(greater);
        }
        self.buckets.front_mut().into_iter().for_each(|first| first.sort_unstable_by(compare));
        self.buckets.back_mut().into_iter().for_each(|last| last.sort_unstable_by(compare));
    }
}

/// Splits a bucket at its median. Both halves start with their least item.
fn greater_half<T: PartialOrd>(bucket: &mut Vec<T>) -> Vec<T> {
    let middle = bucket.len() / 2;
    bucket[1..].select_nth_unstable_by(middle - 1, compare);
    let greater = bucket.split_off(middle);
    bucket.shrink_to_fit();
    greater
}

fn compare<T: PartialOrd>(a: &T, b: &T) -> Ordering {
    a.partial_cmp(b).expect("two items have no order")
}

impl<T> Default for MinMaxHeap<T> {
    fn default() -> Self {
        Self { buckets: VecDeque::new(), len: 0 }
    }
}

impl<T: PartialOrd> From<Vec<T>> for MinMaxHeap<T> {
    #[track_caller]
    fn from(mut items: Vec<T>) -> Self {
        assert!(items.iter().all(|item| item.partial_cmp(item).is_some()), "an item is NaN");
        let mut heap = Self { buckets: VecDeque::new(), len: items.len() };
        if !items.is_empty() {
            items.select_nth_unstable_by(0, compare);
            heap.buckets.push_back(items);
            heap.sort_ends();
        }
        heap
    }
}

impl<T: PartialOrd, const N: usize> From<[T; N]> for MinMaxHeap<T> {
    #[track_caller]
    fn from(items: [T; N]) -> Self {
        Self::from(Vec::from(items))
    }
}

impl<T: PartialOrd> FromIterator<T> for MinMaxHeap<T> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::from(Vec::from_iter(items))
    }
}

impl<T: PartialOrd> Extend<T> for MinMaxHeap<T> {
    #[track_caller]
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        for item in items {
            self.push(item);
        }
    }
}
