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
//! - Cost: O(rows × columns × rank); a kernel takes columns × (columns - rank) entries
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
/// A column that has grown so many times over is cleared out of turn, as it can double at each step.
const GROWTH: f64 = 256.0;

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
    Echelon::new(a.into(), None, TOLERANCE).pivots.len()
}

/// The determinant of a square matrix.
#[doc(alias = "det")]
#[track_caller]
pub fn determinant<T: Field>(a: impl Into<Matrix<T>>) -> T {
    let a = a.into();
    let side = a.side();
    let echelon = Echelon::new(a, None, 0.0);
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
    let echelon = Echelon::new(a, Some(Matrix::identity(side)), TOLERANCE);
    (echelon.pivots.len() == side).then(|| {
        let (reduced, mut inverse) = (echelon.reduced(side), Matrix::zeros(side, side));
        for (row, &unknown) in echelon.unknowns.iter().enumerate() {
            inverse[unknown].copy_from_slice(&reduced[row]);
        }
        inverse
    })
}

/// The solutions of `a * x == b`, if it has any. The kernel may take up to 2 GB.
#[doc(alias("solveLinear", "solve_linear"))]
#[track_caller]
pub fn solve<T: Field>(a: impl Into<Matrix<T>>, b: &[T]) -> Option<Solutions<T>> {
    let echelon = Echelon::of_system(a.into(), b)?;
    let (unknowns, free) = (&echelon.unknowns, echelon.free_columns(0));
    let (b_index, len) = (free.len() - 1, unknowns.len());
    let bytes = b_index as u64 * len as u64 * std::mem::size_of::<T>() as u64;
    assert!(bytes <= 1 << 31, "a kernel of {b_index} × {len} is too large; use `solve_one`");
    let reduced = echelon.reduced(0);
    let kernel_vector = |index: usize| {
        let mut x = echelon.combination(&reduced, index);
        x[unknowns[free[index]]] = -T::one();
        x
    };
    let kernel = (0..b_index).map(kernel_vector).collect();
    Some(Solutions { x: echelon.combination(&reduced, b_index), kernel })
}

/// The `x` of [`solve`] without the kernel, which for many unknowns is far larger than `a`.
#[track_caller]
pub fn solve_one<T: Field>(a: impl Into<Matrix<T>>, b: &[T]) -> Option<Vec<T>> {
    let echelon = Echelon::of_system(a.into(), b)?;
    Some(echelon.combination(&echelon.reduced(echelon.unknowns.len()), 0))
}

/// A matrix, with any further columns beside it, in row echelon form with pivots of 1.
struct Echelon<T> {
    rows: Matrix<T>,
    /// The column of each leading row's pivot.
    pivots: Vec<usize>,
    /// Where each of the matrix's own columns was at the start.
    unknowns: Vec<usize>,
    /// Of the pivots as they were found, negated for each swap.
    pivot_product: T,
    /// An exact type has none.
    sizes: Option<Sizes>,
}

impl<T: Field> Echelon<T> {
    fn new(a: Matrix<T>, beside: Option<Matrix<T>>, tolerance: f64) -> Self {
        let own = a.columns();
        let rows = match beside {
            None => a,
            Some(b) => Matrix::from_fn(a.rows(), own + b.columns(), |row, column| {
                column.checked_sub(own).map_or_else(|| a[row][column], |column| b[row][column])
            }),
        };
        let sizes = (!T::IS_EXACT).then(|| Sizes::new(&rows, own, tolerance));
        let (pivots, unknowns) = (Vec::new(), (0..own).collect());
        let mut echelon = Self { rows, pivots, unknowns, pivot_product: T::one(), sizes };
        for column in 0..own {
            while let Some(row) = echelon.pivot_row(column) {
                let Some(grown) = echelon.grown_column(row, column) else {
                    echelon.eliminate(row, column);
                    break;
                };
                echelon.swap_columns(column, grown);
            }
        }
        echelon
    }

    /// With `b` beside `a`, unless the equations contradict each other.
    #[track_caller]
    fn of_system(a: Matrix<T>, b: &[T]) -> Option<Self> {
        assert!(a.rows() == b.len(), "{} rows meet {} values", a.rows(), b.len());
        let echelon = Self::new(a, Some(Matrix::from_fn(b.len(), 1, |row, _| b[row])), TOLERANCE);
        echelon.pivot_row(echelon.unknowns.len()).is_none().then_some(echelon)
    }

    /// The row without a pivot whose entry in `column` is greatest for its size, unless all are zero.
    fn pivot_row(&self, column: usize) -> Option<usize> {
        let size = |row: usize| self.rows[row][column].size();
        let mut rest = self.pivots.len()..self.rows.rows();
        let Some(sizes) = &self.sizes else { return rest.find(|&row| size(row) > 0.0) };
        let share = |&row: &usize| size(row) / sizes.rows[row];
        let candidates = rest.rev().filter(|&row| size(row) > sizes.zero_limit(row, column));
        candidates.max_by(|a, b| share(a).total_cmp(&share(b)))
    }

    /// A later column in which `row` has outgrown both its start and the pivot (rook pivoting).
    fn grown_column(&self, row: usize, column: usize) -> Option<usize> {
        let (sizes, entries) = (self.sizes.as_ref()?, &self.rows[row]);
        let growth = |at: usize| entries[at].size() / (sizes.rows[row] * sizes.columns[at]);
        let limit = GROWTH.max(2.0 * growth(column));
        (column + 1..self.unknowns.len()).find(|&later| growth(later) > limit)
    }

    fn swap_columns(&mut self, a: usize, b: usize) {
        self.unknowns.swap(a, b);
        self.pivot_product = -self.pivot_product;
        (0..self.rows.rows()).for_each(|row| self.rows[row].swap(a, b));
        if let Some(sizes) = &mut self.sizes {
            sizes.columns.swap(a, b);
            (0..self.rows.rows()).for_each(|row| sizes.magnitudes[row].swap(a, b));
        }
    }

    /// Moves `row` up to be the next pivot's, and clears `column` below it.
    fn eliminate(&mut self, row: usize, column: usize) {
        let top = self.pivots.len();
        self.pivots.push(column);
        self.rows.swap_rows(top, row);
        if let Some(sizes) = &mut self.sizes {
            sizes.rows.swap(top, row);
            sizes.magnitudes.swap_rows(top, row);
            sizes.spread(&self.rows, top, column);
        }
        let (_, leading, below) = self.rows.around_row(top);
        let pivot = leading[column];
        self.pivot_product = self.pivot_product.times(&if row == top { pivot } else { -pivot });
        let reciprocal = T::one() / pivot;
        leading[..column].fill(T::zero());
        leading[column..].iter_mut().for_each(|entry| *entry = entry.times(&reciprocal));
        for row in below.filter(|row| row[column].size() > 0.0) {
            let factor = -row[column];
            T::add_scaled(&mut row[column..], &factor, &leading[column..]);
        }
    }

    /// The columns from `start` on that have no pivot.
    fn free_columns(&self, start: usize) -> Vec<usize> {
        let is_free = |column: &usize| self.pivots.binary_search(column).is_err();
        (start..self.rows.columns()).filter(is_free).collect()
    }

    /// Those columns of the leading rows, as they would be with the pivots' cleared above too.
    fn reduced(&self, start: usize) -> Matrix<T> {
        let free = self.free_columns(start);
        let mut reduced =
            Matrix::from_fn(self.pivots.len(), free.len(), |row, at| self.rows[row][free[at]]);
        for (index, &pivot) in self.pivots.iter().enumerate().rev() {
            let (above, own, _) = reduced.around_row(index);
            for (row, part) in above.enumerate() {
                T::add_scaled(part, &-self.rows[row][pivot], own);
            }
        }
        reduced
    }

    /// How much of each of the matrix's own columns makes up the free column with this `index`.
    fn combination(&self, reduced: &Matrix<T>, index: usize) -> Vec<T> {
        let mut x = vec![T::zero(); self.unknowns.len()];
        for (row, &pivot) in self.pivots.iter().enumerate() {
            x[self.unknowns[pivot]] = reduced[row][index];
        }
        x
    }
}

/// What tells a small float from the rounding of a zero.
struct Sizes {
    tolerance: f64,
    /// Each row's greatest entry at the start; and each column's, as a share of its row's.
    rows: Vec<f64>,
    columns: Vec<f64>,
    /// For each entry, the greatest term that went into it, of which its error is a few roundings.
    magnitudes: Matrix<f64>,
}

impl Sizes {
    /// Only the first `own` columns count towards the size of a row.
    fn new<T: Field>(a: &Matrix<T>, own: usize, tolerance: f64) -> Self {
        let (mut rows, mut columns) = (Vec::with_capacity(a.rows()), vec![0f64; a.columns()]);
        for row in (0..a.rows()).map(|row| &a[row]) {
            assert!(row.iter().all(|entry| entry.size().is_finite()), "an entry is not finite");
            let greatest = row[..own].iter().map(|entry| entry.size()).fold(0.0, f64::max);
            let row_size = if greatest > 0.0 { greatest } else { 1.0 };
            columns.iter_mut().zip(row).for_each(|(size, x)| *size = size.max(x.size() / row_size));
            rows.push(row_size);
        }
        let magnitudes = Matrix::from_fn(a.rows(), a.columns(), |row, column| {
            let (size, around) = (a[row][column].size(), rows[row] * columns[column]);
            if size > 0.0 && size < ROUNDING * around {
                around
            } else {
                size
            }
        });
        Self { tolerance, rows, columns, magnitudes }
    }

    /// Up to this size an entry counts as zero.
    fn zero_limit(&self, row: usize, column: usize) -> f64 {
        // Over many steps the magnitudes outgrow the true errors, which pivoting keeps small.
        self.tolerance * self.magnitudes[row][column].min(self.rows[row] * self.columns[column])
    }

    /// Clearing `column` takes `below[column] * leading[j] / pivot` from each `below[j]`, and with
    /// it the errors of all three.
    fn spread<T: Field>(&mut self, a: &Matrix<T>, top: usize, column: usize) {
        let pivot = a[top][column].size();
        let ratios = Vec::from_iter(a[top][column..].iter().map(|x| x.size() / pivot));
        let (_, leading, below) = self.magnitudes.around_row(top);
        for (magnitudes, row) in below.zip(top + 1..) {
            let factor = a[row][column].size() / pivot;
            let own = magnitudes[column].max(factor * leading[column]);
            let terms = leading[column..].iter().zip(&ratios);
            for (magnitude, (taken, ratio)) in magnitudes[column..].iter_mut().zip(terms) {
                *magnitude = magnitude.max(factor * taken).max(own * ratio);
            }
        }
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
