//! Prefix sums: the sum of any range of a fixed sequence, or of any rectangle of a fixed matrix.
//!
//! Sums have the items' type, and every one must fit in it: widen narrow items with a `map`.
//! They use the type's own `+`, so an integer's overflow panics in a checked build. A sum of floats
//! is a difference of two prefixes, so its error grows with all the items, not only those summed.
//!
//! - Also called: cumulative sum, partial sums, 2D prefix sums, summed-area table
//! - Cost: O(n) to build, O(1) a sum
//! - Verified by: tests only
//!
//! ```
//! use snippets::prefix_sums::{PrefixSums, PrefixSums2d};
//!
//! let values: Vec<i64> = vec![3, 1, 4, 1];
//! let sums = PrefixSums::new(&values);
//! assert_eq!((sums.sum(1..3), sums.sum(..)), (5, 9));
//!
//! let map = [b"#.#", b"###"];
//! let walls = PrefixSums2d::new(map.map(|row| row.map(|cell| usize::from(cell == b'#'))));
//! assert_eq!(walls.sum(0..2, 1..=2), 3);
//! ```

use super::index_range::IndexRange;
use std::ops::{Add, Range, Sub};

/// A number or a reference to one, so that a `&Vec` and an iterator can both be summed.
pub trait Summand<T> {
    /// The number itself.
    fn number(self) -> T;
}

// References have no default, which is how the compiler tells the two apart.
impl<T: Default> Summand<T> for T {
    fn number(self) -> T {
        self
    }
}

impl<T: Copy> Summand<T> for &T {
    fn number(self) -> T {
        *self
    }
}

/// The sums of a sequence of numbers, whose zero is `T::default()`.
#[derive(Clone, Debug)]
pub struct PrefixSums<T> {
    prefixes: Vec<T>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> PrefixSums<T> {
    /// The sums of `items`.
    pub fn new(items: impl IntoIterator<Item = impl Summand<T>>) -> Self {
        let mut total = T::default();
        let totals = items.into_iter().map(|item| {
            total = total + item.number();
            total
        });
        Self { prefixes: std::iter::once(T::default()).chain(totals).collect() }
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.prefixes.len() - 1
    }

    /// Whether there is no item.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The sum of the items in `range`.
    #[inline]
    #[track_caller]
    pub fn sum(&self, range: impl IndexRange) -> T {
        let Range { start, end } = range.within(self.len());
        self.prefixes[end] - self.prefixes[start]
    }

    /// The sum of each prefix, from the empty one to the whole.
    pub fn prefixes(&self) -> &[T] {
        &self.prefixes
    }
}

/// The sums of a matrix of numbers.
#[derive(Clone, Debug)]
pub struct PrefixSums2d<T> {
    /// Entry `i` holds the sums of the first `i` rows, laid on top of each other.
    stacked: Vec<PrefixSums<T>>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> PrefixSums2d<T> {
    /// The sums of `rows`, which are equally long.
    #[track_caller]
    pub fn new(rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Summand<T>>>) -> Self {
        let mut stacked: Vec<_> = rows.into_iter().map(PrefixSums::new).collect();
        let columns = stacked.first().map_or(0, PrefixSums::len);
        assert!(stacked.iter().all(|row| row.len() == columns), "the rows differ in length");
        stacked.insert(0, PrefixSums { prefixes: vec![T::default(); columns + 1] });
        let mut above = &vec![];
        for row in &mut stacked {
            row.prefixes.iter_mut().zip(above).for_each(|(sum, &more)| *sum = *sum + more);
            above = &row.prefixes;
        }
        Self { stacked }
    }

    /// The sum of the items in both `rows` and `columns`.
    #[inline]
    #[track_caller]
    pub fn sum(&self, rows: impl IndexRange, columns: impl IndexRange) -> T {
        let rows = rows.within(self.stacked.len() - 1);
        let (top, bottom) = (&self.stacked[rows.start], &self.stacked[rows.end]);
        let columns = columns.half_open(top.len());
        bottom.sum(columns.clone()) - top.sum(columns)
    }
}
