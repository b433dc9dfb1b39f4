//! A sorted set that also tells a value's rank and finds the k-th smallest.
//!
//! Values are looked up as `x` or as `&x`. [`OrderedSet::insert_duplicate`] makes it a multiset;
//! every other way in, `collect` too, drops repeats.
//!
//! - Also called: order statistics tree, indexed set, sorted list, pb_ds, order_of_key
//! - Cost: O(log n) a query; a change also moves up to 512 values, and 1 in 256 costs O(n / 256)
//! - Verified by: lc-ordered-set
//! - Trick: searching a block in strides saves 50% on lc-ordered-set
//!
//! ```
//! use snippets::ordered_set::OrderedSet;
//!
//! let mut set = OrderedSet::from([30, 10, 50]);
//! assert!(set.insert(20) && set.remove(50));
//! assert_eq!((set.rank(25), set.kth(0), set.count_in(10..=20)), (2, Some(&10), 2));
//! assert_eq!((set.at_most(25), set.at_least(31)), (Some(&20), None));
//! ```

use super::fenwick::Fenwick;
use std::iter::Flatten;
use std::ops::{Bound, RangeBounds};
use std::{borrow::Borrow, fmt, vec};

/// A block that grows to this is halved. Moving so few values is quicker than walking a tree.
const BLOCK_LIMIT: usize = 512;
/// A block is searched by testing one value in every so many, as those cache misses overlap.
const STRIDE: usize = 16;

/// Values in ascending order.
#[doc(alias("Tree", "SortedList", "IndexedSet"))]
#[derive(Clone)]
pub struct OrderedSet<T> {
    /// No block is empty.
    blocks: Vec<Vec<T>>,
    /// Each block's greatest value, side by side for a quick search.
    lasts: Vec<T>,
    block_lens: Fenwick<usize>,
    len: usize,
}

/// Where a value is. The place after them all is the start of a block that does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    block: usize,
    offset: usize,
}

impl<T: Ord + Clone> OrderedSet<T> {
    /// An empty set.
    pub fn new() -> Self {
        Self { blocks: Vec::new(), lasts: Vec::new(), block_lens: Fenwick::with_len(0), len: 0 }
    }

    /// How many values there are.
    #[doc(alias = "size")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds `value` unless it is present, and tells whether it was added.
    pub fn insert(&mut self, value: T) -> bool {
        let place = self.lower_bound(&value);
        let is_new = self.at(place) != Some(&value);
        if is_new {
            self.insert_at(place, value);
        }
        is_new
    }

    /// Adds `value` even if it is present. Each copy is counted, and is removed on its own.
    pub fn insert_duplicate(&mut self, value: T) {
        self.insert_at(self.upper_bound(&value), value);
    }

    /// Removes `value`, and tells whether it was present.
    #[doc(alias = "erase")]
    pub fn remove(&mut self, value: impl Borrow<T>) -> bool {
        let place = self.lower_bound(value.borrow());
        let is_present = self.at(place) == Some(value.borrow());
        if is_present {
            self.remove_at(place);
        }
        is_present
    }

    /// Removes and returns the value that has `k` before it.
    pub fn remove_kth(&mut self, k: usize) -> Option<T> {
        (k < self.len).then(|| self.remove_at(self.place_of_rank(k)))
    }

    /// Removes and returns the least value.
    pub fn pop_first(&mut self) -> Option<T> {
        self.remove_kth(0)
    }

    /// Removes and returns the greatest value.
    pub fn pop_last(&mut self) -> Option<T> {
        self.remove_kth(self.len.checked_sub(1)?)
    }

    /// Whether `value` is present.
    pub fn contains(&self, value: impl Borrow<T>) -> bool {
        self.at_least(value.borrow()) == Some(value.borrow())
    }

    /// How many copies of `value` there are.
    pub fn count(&self, value: impl Borrow<T>) -> usize {
        self.count_in(value.borrow()..=value.borrow())
    }

    /// How many values are less than `value`, which need not be present.
    #[doc(alias("order_of_key", "bisect_left"))]
    pub fn rank(&self, value: impl Borrow<T>) -> usize {
        self.rank_of_place(self.lower_bound(value.borrow()))
    }

    /// The value that has `k` before it: `kth(0)` is the least.
    #[doc(alias("nth", "find_by_order"))]
    pub fn kth(&self, k: usize) -> Option<&T> {
        self.at(self.place_of_rank(k))
    }

    /// How many values lie in `range`.
    pub fn count_in(&self, range: impl RangeBounds<T>) -> usize {
        let (start, end) = self.places(range);
        self.rank_of_place(end) - self.rank_of_place(start)
    }

    /// The least value.
    #[doc(alias = "min")]
    pub fn first(&self) -> Option<&T> {
        self.blocks.first()?.first()
    }

    /// The greatest value.
    #[doc(alias = "max")]
    pub fn last(&self) -> Option<&T> {
        self.lasts.last()
    }

    /// The greatest value that is less than `value`.
    #[doc(alias("prev", "predecessor"))]
    pub fn below(&self, value: impl Borrow<T>) -> Option<&T> {
        self.before(self.lower_bound(value.borrow()))
    }

    /// The greatest value that is at most `value`.
    #[doc(alias = "floor")]
    pub fn at_most(&self, value: impl Borrow<T>) -> Option<&T> {
        self.before(self.upper_bound(value.borrow()))
    }

    /// The least value that is at least `value`.
    #[doc(alias("ceiling", "lower_bound"))]
    pub fn at_least(&self, value: impl Borrow<T>) -> Option<&T> {
        self.at(self.lower_bound(value.borrow()))
    }

    /// The least value that is greater than `value`.
    #[doc(alias("next", "successor", "upper_bound"))]
    pub fn above(&self, value: impl Borrow<T>) -> Option<&T> {
        self.at(self.upper_bound(value.borrow()))
    }

    /// Every value in ascending order.
    pub fn iter(&self) -> OrderedSetIter<'_, T> {
        self.into_iter()
    }

    /// The values that lie in `range`, in ascending order.
    pub fn range(&self, range: impl RangeBounds<T>) -> OrderedSetIter<'_, T> {
        let (start, end) = self.places(range);
        OrderedSetIter { set: self, start, end }
    }

    fn at(&self, place: Place) -> Option<&T> {
        self.blocks.get(place.block)?.get(place.offset)
    }

    fn before(&self, place: Place) -> Option<&T> {
        match place.offset {
            0 => self.lasts[..place.block].last(),
            offset => Some(&self.blocks[place.block][offset - 1]),
        }
    }

    fn partition_point(&self, is_before: impl Fn(&T) -> bool) -> Place {
        let block = self.lasts.partition_point(&is_before);
        let values = self.blocks.get(block).map_or(&[][..], Vec::as_slice);
        let strides = values.chunks_exact(STRIDE).filter(|run| is_before(&run[STRIDE - 1])).count();
        let last_stride = &values[strides * STRIDE..values.len().min((strides + 1) * STRIDE)];
        let offset = strides * STRIDE + last_stride.partition_point(is_before);
        Place { block, offset }
    }

    fn lower_bound(&self, value: &T) -> Place {
        self.partition_point(|other| other < value)
    }

    fn upper_bound(&self, value: &T) -> Place {
        self.partition_point(|other| other <= value)
    }

    fn places(&self, range: impl RangeBounds<T>) -> (Place, Place) {
        let start = match range.start_bound() {
            Bound::Included(low) => self.lower_bound(low),
            Bound::Excluded(low) => self.upper_bound(low),
            Bound::Unbounded => Place { block: 0, offset: 0 },
        };
        let end = match range.end_bound() {
            Bound::Included(high) => self.upper_bound(high),
            Bound::Excluded(high) => self.lower_bound(high),
            Bound::Unbounded => Place { block: self.blocks.len(), offset: 0 },
        };
        (start, end.max(start))
    }

    fn insert_at(&mut self, Place { mut block, mut offset }: Place, value: T) {
        if self.is_empty() {
            *self = Self::from([value]);
            return;
        }
        self.len += 1;
        if block == self.blocks.len() {
            (block, offset) = (block - 1, self.blocks[block - 1].len());
            self.lasts[block] = value.clone();
        }
        self.blocks[block].insert(offset, value);
        self.block_lens.add(block, 1);
        if self.blocks[block].len() == BLOCK_LIMIT {
            let upper_half = self.blocks[block].split_off(BLOCK_LIMIT / 2);
            self.blocks.insert(block + 1, upper_half);
            self.lasts.insert(block, self.blocks[block][BLOCK_LIMIT / 2 - 1].clone());
            self.count_blocks();
        }
    }

    fn remove_at(&mut self, Place { block, offset }: Place) -> T {
        self.len -= 1;
        let value = self.blocks[block].remove(offset);
        if let Some(last) = self.blocks[block].last() {
            self.lasts[block].clone_from(last);
            self.block_lens.subtract(block, 1);
        } else {
            self.blocks.remove(block);
            self.lasts.remove(block);
            self.count_blocks();
        }
        value
    }

    fn count_blocks(&mut self) {
        self.block_lens = self.blocks.iter().map(Vec::len).collect();
    }
}

impl<T> OrderedSet<T> {
    fn place_of_rank(&self, rank: usize) -> Place {
        let block = self.block_lens.max_prefix(|count| count <= rank);
        Place { block, offset: rank - self.block_lens.sum(..block) }
    }

    fn rank_of_place(&self, place: Place) -> usize {
        self.block_lens.sum(..place.block) + place.offset
    }
}

impl<T: Ord + Clone> Default for OrderedSet<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord + Clone> FromIterator<T> for OrderedSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_unstable();
        values.dedup();
        let blocks: Vec<_> = values.chunks(BLOCK_LIMIT / 2).map(<[T]>::to_vec).collect();
        let lasts = blocks.iter().filter_map(|block| block.last().cloned()).collect();
        let block_lens = blocks.iter().map(Vec::len).collect();
        Self { blocks, lasts, block_lens, len: values.len() }
    }
}

impl<T: Ord + Clone> From<Vec<T>> for OrderedSet<T> {
    fn from(values: Vec<T>) -> Self {
        Self::from_iter(values)
    }
}

impl<T: Ord + Clone, const N: usize> From<[T; N]> for OrderedSet<T> {
    fn from(values: [T; N]) -> Self {
        Self::from_iter(values)
    }
}

impl<T: Ord + Clone> Extend<T> for OrderedSet<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        for value in values {
            self.insert(value);
        }
    }
}

impl<T> IntoIterator for OrderedSet<T> {
    type Item = T;
    type IntoIter = Flatten<vec::IntoIter<Vec<T>>>;

    fn into_iter(self) -> Self::IntoIter {
        self.blocks.into_iter().flatten()
    }
}

impl<'a, T> IntoIterator for &'a OrderedSet<T> {
    type Item = &'a T;
    type IntoIter = OrderedSetIter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        let [start, end] = [0, self.blocks.len()].map(|block| Place { block, offset: 0 });
        OrderedSetIter { set: self, start, end }
    }
}

impl<T: fmt::Debug> fmt::Debug for OrderedSet<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The values of an [`OrderedSet`]. It counts them, and skips any number, in O(log n).
#[derive(Clone, Debug)]
pub struct OrderedSetIter<'a, T> {
    set: &'a OrderedSet<T>,
    start: Place,
    end: Place,
}

impl<'a, T> Iterator for OrderedSetIter<'a, T> {
    type Item = &'a T;

    fn next(&mut self) -> Option<&'a T> {
        let Place { block, offset } = Some(self.start).filter(|&start| start != self.end)?;
        let values = &self.set.blocks[block];
        self.start = match offset + 1 {
            offset if offset < values.len() => Place { block, offset },
            _ => Place { block: block + 1, offset: 0 },
        };
        values.get(offset)
    }

    fn nth(&mut self, skipped: usize) -> Option<&'a T> {
        let rank = self.set.rank_of_place(self.start) + skipped.min(self.len());
        self.start = self.set.place_of_rank(rank);
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.set.rank_of_place(self.end) - self.set.rank_of_place(self.start);
        (len, Some(len))
    }

    fn count(self) -> usize {
        self.len()
    }

    fn last(mut self) -> Option<&'a T> {
        self.next_back()
    }

    fn min(mut self) -> Option<&'a T> {
        self.next()
    }

    fn max(mut self) -> Option<&'a T> {
        self.next_back()
    }
}

impl<T> DoubleEndedIterator for OrderedSetIter<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let Place { block, offset } = Some(self.end).filter(|&end| end != self.start)?;
        self.end = match offset {
            0 => Place { block: block - 1, offset: self.set.blocks[block - 1].len() - 1 },
            _ => Place { block, offset: offset - 1 },
        };
        self.set.blocks[self.end.block].get(self.end.offset)
    }

    fn nth_back(&mut self, skipped: usize) -> Option<Self::Item> {
        let rank = self.set.rank_of_place(self.end) - skipped.min(self.len());
        self.end = self.set.place_of_rank(rank);
        self.next_back()
    }
}

impl<T> ExactSizeIterator for OrderedSetIter<'_, T> {}
