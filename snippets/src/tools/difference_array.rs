//! A difference array: add to many ranges or rectangles, then read every value at once.
//!
//! What starts and what ends at a place are summed apart, so unsigned counts never go below zero.
//! Sums use the type's own `+`, so an integer's overflow panics in a checked build. With floats, the
//! rounding of every earlier amount is left in a value, so one that should be 0 may be only near it.
//!
//! - Also called: imos method, offline range add, 2D difference array
//! - Cost: O(1) an addition; the values take time linear in their number and the additions'
//! - Verified by: tests only
//!
//! ```
//! use snippets::difference_array::{DifferenceArray, DifferenceArray2d};
//!
//! let mut guests = DifferenceArray::new(5);
//! guests.add(0..3, 2);
//! guests.add(2..=3, 5);
//! assert_eq!(guests.to_vec(), [2, 2, 7, 5, 0]);
//!
//! let mut coats = DifferenceArray2d::new(2, 3);
//! coats.add(.., 1.., 1);
//! coats.add(1..2, 0..2, 1);
//! assert_eq!(coats.to_vec(), [[0, 1, 1], [1, 2, 1]]);
//! ```

use super::index_range::IndexRange;
use std::ops::{Add, Range, Sub};

/// A sequence of numbers, whose zero is `T::default()`.
#[derive(Clone, Debug)]
pub struct DifferenceArray<T> {
    starting: Vec<T>,
    /// What is added for the last time at each index.
    ending: Vec<T>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> DifferenceArray<T> {
    /// `len` zeros.
    pub fn new(len: usize) -> Self {
        Self { starting: vec![T::default(); len], ending: vec![T::default(); len] }
    }

    /// Adds `amount` to each value in `range`.
    #[inline]
    #[track_caller]
    pub fn add(&mut self, range: impl IndexRange, amount: T) {
        let Range { start, end } = range.within(self.starting.len());
        if start < end {
            self.starting[start] = self.starting[start] + amount;
            self.ending[end - 1] = self.ending[end - 1] + amount;
        }
    }

    /// The values so far.
    pub fn to_vec(&self) -> Vec<T> {
        let mut carried = T::default();
        let values = self.starting.iter().zip(&self.ending).map(|(&starting, &ending)| {
            let value = carried + starting;
            carried = value - ending;
            value
        });
        values.collect()
    }
}

/// A matrix of numbers.
#[derive(Clone, Debug)]
pub struct DifferenceArray2d<T> {
    columns: usize,
    /// For each row, the columns and amount of the rectangles whose first row it is.
    starting: Vec<Vec<(Range<usize>, T)>>,
    /// The same for their last row.
    ending: Vec<Vec<(Range<usize>, T)>>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> DifferenceArray2d<T> {
    /// `rows` × `columns` zeros.
    pub fn new(rows: usize, columns: usize) -> Self {
        Self { columns, starting: vec![Vec::new(); rows], ending: vec![Vec::new(); rows] }
    }

    /// Adds `amount` to each value in both `rows` and `columns`.
    #[track_caller]
    pub fn add(&mut self, rows: impl IndexRange, columns: impl IndexRange, amount: T) {
        let (rows, columns) = (rows.within(self.starting.len()), columns.within(self.columns));
        if !rows.is_empty() && !columns.is_empty() {
            self.starting[rows.start].push((columns.clone(), amount));
            self.ending[rows.end - 1].push((columns, amount));
        }
    }

    /// The values so far, row by row.
    pub fn to_vec(&self) -> Vec<Vec<T>> {
        let mut row = DifferenceArray::new(self.columns);
        let rows = self.starting.iter().zip(&self.ending).map(|(starting, ending)| {
            starting.iter().for_each(|(columns, amount)| row.add(columns.clone(), *amount));
            let values = row.to_vec();
            for &(Range { start, end }, amount) in ending {
                row.starting[start] = row.starting[start] - amount;
                row.ending[end - 1] = row.ending[end - 1] - amount;
            }
            values
        });
        rows.collect()
    }
}
