//! A two-dimensional Fenwick tree: add to one cell of a grid, sum a rectangle.
//!
//! The sum of every rectangle must fit in `T`; `std::num::Wrapping` lifts that limit. A float is
//! off by a few roundings of the largest sum that the tree has held, and must be finite.
//!
//! - Also called: 2D BIT, 2D binary indexed tree
//! - Cost: O(rows × columns) to build, O(log rows × log columns) an operation
//! - Verified by: tests only
//!
//! ```
//! use snippets::fenwick_2d::Fenwick2d;
//!
//! let mut sums = Fenwick2d::<i64>::with_size(3, 4);
//! sums.add(0, 1, 5);
//! sums.add(2, 3, 7);
//! assert_eq!((sums.sum(.., 1..=3), sums.sum(1.., ..), sums.get(0, 1)), (12, 7, 5));
//! assert_eq!(Fenwick2d::new(vec![vec![1, 2], vec![3, 4]]).sum(.., 1..), 6);
//! ```

use super::{fenwick::Fenwick, index_range::IndexRange};
use std::ops::{Add, Sub};

/// A grid of numbers, whose zero is `T::default()`.
#[doc(alias("Fenwick2D", "FenwickTree2d", "FT2"))]
#[derive(Clone, Debug)]
pub struct Fenwick2d<T> {
    /// Band `i` sums the rows `i & (i + 1)..=i`, column by column.
    bands: Vec<Fenwick<T>>,
    columns: usize,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Fenwick2d<T> {
    /// A tree of `grid`, whose rows are of one length.
    #[track_caller]
    pub fn new(mut grid: Vec<Vec<T>>) -> Self {
        let columns = grid.first().map_or(0, Vec::len);
        assert!(grid.iter().all(|row| row.len() == columns), "the rows differ in length");
        for band in 0..grid.len() {
            let parent = band | (band + 1);
            if let Some([sums, .., totals]) = grid.get_mut(band..=parent) {
                totals.iter_mut().zip(sums).for_each(|(total, sum)| *total = *total + *sum);
            }
        }
        Self { bands: grid.into_iter().map(Fenwick::new).collect(), columns }
    }

    /// A tree of zeros. Name their type, as in `Fenwick2d::<i64>::with_size(n, m)`.
    #[doc(alias = "with_len")]
    pub fn with_size(rows: usize, columns: usize) -> Self {
        Self { bands: vec![Fenwick::with_len(columns); rows], columns }
    }

    /// How many rows there are.
    pub fn rows(&self) -> usize {
        self.bands.len()
    }

    /// How many columns there are.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number in a cell.
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> T {
        self.check(row, column);
        self.sum(row..=row, column..=column)
    }

    /// Replaces the number in a cell.
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, number: T) {
        self.subtract(row, column, self.get(row, column));
        self.add(row, column, number);
    }

    /// Adds `amount` to a cell.
    #[doc(alias = "update")]
    #[track_caller]
    pub fn add(&mut self, row: usize, column: usize, amount: T) {
        self.check(row, column);
        self.climb(row, |band| band.add(column, amount));
    }

    /// Subtracts `amount` from a cell, which also serves an unsigned `T`.
    #[doc(alias = "sub")]
    #[track_caller]
    pub fn subtract(&mut self, row: usize, column: usize, amount: T) {
        self.check(row, column);
        self.climb(row, |band| band.subtract(column, amount));
    }

    /// The sum of the cells that lie in both `rows` and `columns`.
    #[doc(alias("query", "fold"))]
    #[track_caller]
    pub fn sum(&self, rows: impl IndexRange, columns: impl IndexRange) -> T {
        let (rows, columns) = (rows.within(self.rows()), columns.within(self.columns));
        let sum_of_first = |mut rows: usize| {
            let mut sum = T::default();
            while rows > 0 {
                sum = sum + self.bands[rows - 1].sum(columns.clone());
                rows &= rows - 1;
            }
            sum
        };
        sum_of_first(rows.end) - sum_of_first(rows.start)
    }

    /// Changes every band that covers `row`.
    fn climb(&mut self, mut row: usize, change: impl Fn(&mut Fenwick<T>)) {
        while let Some(band) = self.bands.get_mut(row) {
            change(band);
            row |= row + 1;
        }
    }

    #[track_caller]
    fn check(&self, row: usize, column: usize) {
        let (rows, columns) = (self.rows(), self.columns);
        assert!(
            row < rows && column < columns,
            "({row}, {column}) is not in a grid of {rows} by {columns}"
        );
    }
}
