//! Gaussian elimination: rank, determinant, inverse and linear equations.
//!
//! It works on residues of a prime, fractions and floats, given as a `Matrix`, as rows in a `Vec` or
//! an array, or by reference.
//!
//! With floats, an entry counts as zero once it has cancelled to below 10⁻⁹ of the terms that made
//! it, or if it begins below 10⁻¹⁴ of the size of its row and column. So rows and columns may each
//! have their own unit. A determinant is not rounded to zero: ask `rank` if a matrix is singular.
//!
//! - Also called: Gauss–Jordan, row reduction, linear system, kernel, null space
//! - Cost: O(rows × columns × rank)
//! - Verified by: lc-system-of-linear-equations
//!
//! ```
//! use snippets::gauss::{determinant, inverse, rank, solve};
//!
//! let a = [[2.0, 0.0], [1.0, 4.0]];
//! assert_eq!((rank(a), determinant(a)), (2, 8.0));
//! assert_eq!(inverse(a).unwrap()[1], [-0.125, 0.25]);
//! assert_eq!(solve(a, &[2.0, 9.0]).unwrap().x, [1.0, 2.0]);
//! assert!(solve([[1.0], [1.0]], &[2.0, 3.0]).is_none());
//! ```

use super::{matrix::Matrix, semiring::Semiring};
use std::ops::{Div, Neg};

const TOLERANCE: f64 = 1e-9;
/// So small a part of its neighbours is what rounding left of a zero, as in `0.1 + 0.2 - 0.3`.
const ROUNDING: f64 = 1e-14;

/// A semiring that can negate and divide.
pub trait Field: Semiring + Copy + Neg<Output = Self> + Div<Output = Self> {
    /// Whether arithmetic never rounds, which spares the work of following its errors.
    const IS_EXACT: bool = false;

    /// How good a pivot this is: a float's absolute value; for an exact type 1, or 0 for zero.
    fn size(self) -> f64;
}

/// All the solutions of a system: `x` plus any combination of the `kernel`.
#[derive(Clone, Debug, PartialEq)]
pub struct Solutions<T> {
    /// One solution.
    pub x: Vec<T>,
    /// A basis of the vectors that the matrix takes to zero. It is empty if `x` is the only solution.
    pub kernel: Vec<Vec<T>>,
}

/// The greatest number of independent rows.
pub fn rank<T: Field>(a: impl Into<Matrix<T>>) -> usize {
    Echelon::new(a.into(), &[], TOLERANCE).pivots.len()
}

/// The determinant of a square matrix.
#[doc(alias = "det")]
#[track_caller]
pub fn determinant<T: Field>(a: impl Into<Matrix<T>>) -> T {
    let a = a.into();
    let side = a.side();
    let echelon = Echelon::new(a, &[], 0.0);
    if echelon.pivots.len() == side {
        echelon.pivot_product
    } else {
        T::zero()
    }
}

/// The inverse of a square matrix, if it has one.
#[doc(alias("inv", "matInv"))]
#[track_caller]
pub fn inverse<T: Field>(a: impl Into<Matrix<T>>) -> Option<Matrix<T>> {
    let a = a.into();
    let side = a.side();
    let identity = Matrix::identity(side);
    let echelon = Echelon::new(a, &Vec::from_iter(&identity), TOLERANCE);
    (echelon.pivots.len() == side).then(|| echelon.reduced().into())
}

/// The solutions of `a * x == b`, if it has any.
#[doc(alias("solveLinear", "solve_linear"))]
#[track_caller]
pub fn solve<T: Field>(a: impl Into<Matrix<T>>, b: &[T]) -> Option<Solutions<T>> {
    let a = a.into();
    assert!(a.rows() == b.len(), "{} rows meet {} values", a.rows(), b.len());
    let unknowns = a.columns();
    let echelon = Echelon::new(a, &Vec::from_iter(b.chunks(1)), TOLERANCE);
    if b.len() > echelon.pivots.len() && echelon.pivot_row(unknowns, TOLERANCE).is_some() {
        return None;
    }
    // Each free column, and `b` after them, as a combination of the pivots' columns.
    let reduced = echelon.reduced();
    let combination = |index: usize| {
        let mut x = vec![T::zero(); unknowns];
        echelon.pivots.iter().zip(&reduced).for_each(|(&pivot, row)| x[pivot] = row[index]);
        x
    };
    let free = Vec::from_iter((0..unknowns).filter(|column| !echelon.pivots.contains(column)));
    let kernel_vector = |(index, &column): (usize, &usize)| {
        let mut x = combination(index);
        x[column] = -T::one();
        x
    };
    let kernel = free.iter().enumerate().map(kernel_vector).collect();
    Some(Solutions { x: combination(free.len()), kernel })
}

/// A matrix, with any further columns beside it, in row echelon form with pivots of 1.
struct Echelon<T> {
    rows: Vec<Vec<T>>,
    /// The column of each leading row's pivot.
    pivots: Vec<usize>,
    /// Of the pivots as they were found, negated for each swap.
    pivot_product: T,
    /// Each row's greatest entry at the start; and each column's, as a share of its row's.
    row_sizes: Vec<f64>,
    column_sizes: Vec<f64>,
    /// For each entry, the greatest term that went into it, of which its error is a few roundings.
    /// An exact type has none.
    magnitudes: Vec<Vec<f64>>,
}

impl<T: Field> Echelon<T> {
    fn new(a: Matrix<T>, beside: &[&[T]], tolerance: f64) -> Self {
        let extended =
            |(index, row): (usize, &[T])| [row, beside.get(index).unwrap_or(&&[][..])].concat();
        let rows = Vec::from_iter(a.iter().enumerate().map(extended));
        let greatest = |row: &[T]| row.iter().map(|entry| entry.size()).fold(0.0, f64::max);
        let row_sizes =
            Vec::from_iter(a.iter().map(greatest).map(|x| if x > 0.0 { x } else { 1.0 }));
        let mut column_sizes = vec![0f64; rows.first().map_or(0, Vec::len)];
        for (row, row_size) in rows.iter().zip(&row_sizes) {
            column_sizes
                .iter_mut()
                .zip(row)
                .for_each(|(size, x)| *size = size.max(x.size() / row_size));
        }
        let magnitude = |size: f64, around: f64| match size > 0.0 && size < ROUNDING * around {
            true => around,
            false => size,
        };
        let magnitudes =
            rows.iter().zip(&row_sizes).filter(|_| !T::IS_EXACT).map(|(row, row_size)| {
                let entries = row.iter().zip(&column_sizes);
                entries.map(|(entry, share)| magnitude(entry.size(), row_size * share)).collect()
            });
        let (magnitudes, pivots, pivot_product) = (magnitudes.collect(), Vec::new(), T::one());
        let mut echelon = Self { rows, pivots, pivot_product, row_sizes, column_sizes, magnitudes };
        for column in 0..a.columns() {
            if let Some(row) = echelon.pivot_row(column, tolerance) {
                echelon.eliminate(row, column);
            }
        }
        echelon
    }

    /// The row without a pivot whose entry in `column` is greatest for its size, unless all are zero.
    fn pivot_row(&self, column: usize, tolerance: f64) -> Option<usize> {
        let size = |row: usize| self.rows[row][column].size();
        let is_zero = |row: usize| {
            // Over many steps the magnitudes outgrow the true errors, which pivoting keeps small.
            let most = self.row_sizes[row] * self.column_sizes[column];
            size(row) <= tolerance * self.magnitudes.get(row).map_or(0.0, |it| it[column].min(most))
        };
        let share = |&row: &usize| size(row) / self.row_sizes[row];
        let candidates = (self.pivots.len()..self.rows.len()).rev().filter(|&row| !is_zero(row));
        candidates.max_by(|a, b| share(a).total_cmp(&share(b)))
    }

    /// Moves `row` up to be the next pivot's, and clears `column` below it.
    fn eliminate(&mut self, row: usize, column: usize) {
        let top = self.pivots.len();
        self.pivots.push(column);
        self.rows.swap(top, row);
        self.row_sizes.swap(top, row);
        if !T::IS_EXACT {
            self.magnitudes.swap(top, row);
            self.spread_magnitudes(top, column);
        }
        let (leading, below) = self.rows[top..].split_first_mut().unwrap();
        let pivot = leading[column];
        self.pivot_product = self.pivot_product.times(&if row == top { pivot } else { -pivot });
        let reciprocal = T::one() / pivot;
        leading[..column].fill(T::zero());
        leading[column..].iter_mut().for_each(|entry| *entry = entry.times(&reciprocal));
        for row in below.iter_mut().filter(|row| row[column].size() > 0.0) {
            let factor = -row[column];
            T::add_scaled(&mut row[column..], &factor, &leading[column..]);
        }
    }

    /// Clearing `column` takes `below[column] * leading[j] / pivot` from each `below[j]`, and with
    /// it the errors of all three.
    fn spread_magnitudes(&mut self, top: usize, column: usize) {
        let pivot = self.rows[top][column].size();
        let ratios = Vec::from_iter(self.rows[top][column..].iter().map(|x| x.size() / pivot));
        let (leading, below) = self.magnitudes[top..].split_first_mut().unwrap();
        for (magnitudes, row) in below.iter_mut().zip(&self.rows[top + 1..]) {
            let factor = row[column].size() / pivot;
            let own = magnitudes[column].max(factor * leading[column]);
            let terms = leading[column..].iter().zip(&ratios);
            for (magnitude, (taken, ratio)) in magnitudes[column..].iter_mut().zip(terms) {
                *magnitude = magnitude.max(factor * taken).max(own * ratio);
            }
        }
    }

    /// The leading rows as they would be with the pivots' columns cleared above too, without those columns.
    fn reduced(&self) -> Vec<Vec<T>> {
        let others = (0..self.column_sizes.len()).filter(|column| !self.pivots.contains(column));
        let others = Vec::from_iter(others);
        let part = |row: &Vec<T>| Vec::from_iter(others.iter().map(|&column| row[column]));
        let mut reduced = Vec::from_iter(self.rows[..self.pivots.len()].iter().map(part));
        for (index, &pivot) in self.pivots.iter().enumerate().rev() {
            let (above, rest) = reduced.split_at_mut(index);
            for (part, row) in above.iter_mut().zip(&self.rows) {
                T::add_scaled(part, &-row[pivot], &rest[0]);
            }
        }
        reduced
    }
}

impl Field for f64 {
    fn size(self) -> f64 {
        self.abs()
    }
}

mod fractions {
    impl super::Field for super::super::fraction::Fraction {
        const IS_EXACT: bool = true;

        fn size(self) -> f64 {
            f64::from(self.numerator() != 0)
        }
    }
}

mod residues {
    impl<const M: u32, const ID: usize> super::Field for super::super::modint::ModInt<M, ID> {
        const IS_EXACT: bool = true;

        fn size(self) -> f64 {
            f64::from(self.value() != 0)
        }
    }
}
