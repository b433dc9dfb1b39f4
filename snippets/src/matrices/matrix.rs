//! Matrices over any semiring: sums, products and powers.
//!
//! `a[row][column]` is an entry, and `a[row]` a slice. For determinants and equations see `gauss`.
//!
//! - Also called: matrix multiplication, matrix exponentiation
//! - Cost: O(n³) a product; O(n³ log exponent) a power
//! - Verified by: lc-matrix-product, lc-system-of-linear-equations
//!
//! ```
//! use snippets::{matrix::Matrix, modint::ModInt};
//!
//! type Mint = ModInt<1_000_000_007>;
//! let fibonacci = Matrix::from([[1, 1], [1, 0]]).map(Mint::new);
//! assert_eq!(fibonacci.pow(1000)[0][1].value(), 517_691_607);
//!
//! let shear = Matrix::from(vec![vec![1, 2], vec![0, 1]]);
//! assert_eq!((&shear * &shear).apply(&[1, 1]), [5, 1]);
//! ```

use super::semiring::Semiring;
use std::fmt::{self, Debug};
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, MulAssign, Sub, SubAssign};
use std::slice::ChunksMut;

/// A rectangle of entries, kept row by row.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Matrix<T> {
    rows: usize,
    columns: usize,
    entries: Vec<T>,
}

impl<T> Matrix<T> {
    /// The matrix of `entry(row, column)`, which is called row by row: `|_, _| input.read()` reads one.
    pub fn from_fn(rows: usize, columns: usize, mut entry: impl FnMut(usize, usize) -> T) -> Self {
        let mut entries = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            entries.extend((0..columns).map(|column| entry(row, column)));
        }
        Self { rows, columns, entries }
    }

    /// The number of rows.
    #[doc(alias("height", "nrows"))]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[doc(alias("width", "cols", "ncols"))]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Each row in turn.
    pub fn iter(&self) -> std::vec::IntoIter<&[T]> {
        Vec::from_iter((0..self.rows).map(|row| &self[row])).into_iter()
    }

    /// The matrix of what `change` makes of each entry.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> Matrix<U> {
        let entries = self.entries.into_iter().map(change).collect();
        Matrix { rows: self.rows, columns: self.columns, entries }
    }

    /// The matrix whose rows are this one's columns.
    pub fn transpose(&self) -> Self
    where
        T: Clone,
    {
        Self::from_fn(self.columns, self.rows, |row, column| self[column][row].clone())
    }

    /// The rows above `row`, that row, and those below. There is a column.
    pub(super) fn around_row(
        &mut self,
        row: usize,
    ) -> (ChunksMut<'_, T>, &mut [T], ChunksMut<'_, T>) {
        let (above, rest) = self.entries.split_at_mut(row * self.columns);
        let (own, below) = rest.split_at_mut(self.columns);
        (above.chunks_mut(self.columns), own, below.chunks_mut(self.columns))
    }

    pub(super) fn swap_rows(&mut self, upper: usize, lower: usize) {
        let (mut above, row, _) = self.around_row(lower);
        if let Some(other) = above.nth(upper) {
            row.swap_with_slice(other);
        }
    }

    #[track_caller]
    fn span_of(&self, row: usize) -> std::ops::Range<usize> {
        assert!(row < self.rows, "row {row} is not in 0..{}", self.rows);
        row * self.columns..(row + 1) * self.columns
    }

    #[track_caller]
    fn merge(&mut self, other: &Self, merge: impl Fn(&T, &T) -> T) {
        let (own, others) = ((self.rows, self.columns), (other.rows, other.columns));
        assert!(own == others, "the shapes {own:?} and {others:?} differ");
        self.entries.iter_mut().zip(&other.entries).for_each(|(a, b)| *a = merge(a, b));
    }

    #[track_caller]
    pub(super) fn side(&self) -> usize {
        assert!(self.rows == self.columns, "{} × {} is not square", self.rows, self.columns);
        self.rows
    }
}

impl<T: Semiring> Matrix<T> {
    /// A matrix of the semiring's zero.
    #[doc(alias("new", "zero"))]
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { rows, columns, entries: vec![T::zero(); rows * columns] }
    }

    /// The square matrix that changes no product.
    #[doc(alias("eye", "unit"))]
    pub fn identity(side: usize) -> Self {
        Self::from_fn(side, side, |row, column| if row == column { T::one() } else { T::zero() })
    }

    /// This square matrix to the power of `exponent`.
    #[doc(alias = "power")]
    #[track_caller]
    pub fn pow(&self, exponent: u64) -> Self {
        let side = self.side();
        let Some(top_bit) = exponent.checked_ilog2() else { return Self::identity(side) };
        (0..top_bit).rev().fold(self.clone(), |half, bit| match exponent >> bit & 1 {
            0 => half.times(&half),
            _ => half.times(&half).times(self),
        })
    }

    /// This matrix times a column vector.
    #[doc(alias = "mul_vec")]
    #[track_caller]
    pub fn apply(&self, vector: &[T]) -> Vec<T> {
        self.times(&Self { rows: vector.len(), columns: 1, entries: vector.to_vec() }).entries
    }

    #[track_caller]
    fn times(&self, other: &Self) -> Self {
        assert!(self.columns == other.rows, "{} columns meet {} rows", self.columns, other.rows);
        let mut product = Self::zeros(self.rows, other.columns);
        if !self.entries.is_empty() && !other.entries.is_empty() {
            T::multiply_matrices(
                &self.entries,
                &other.entries,
                other.columns,
                &mut product.entries,
            );
        }
        product
    }
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];

    #[track_caller]
    fn index(&self, row: usize) -> &[T] {
        &self.entries[self.span_of(row)]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    #[track_caller]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        let span = self.span_of(row);
        &mut self.entries[span]
    }
}

impl<'a, T> IntoIterator for &'a Matrix<T> {
    type Item = &'a [T];
    type IntoIter = std::vec::IntoIter<&'a [T]>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T> From<Vec<Vec<T>>> for Matrix<T> {
    #[track_caller]
    fn from(rows: Vec<Vec<T>>) -> Self {
        let columns = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == columns), "the rows differ in length");
        let mut matrix = Self { rows: rows.len(), columns, entries: Vec::new() };
        matrix.entries.reserve(matrix.rows * columns);
        rows.into_iter().for_each(|row| matrix.entries.extend(row));
        matrix
    }
}

impl<T, const ROWS: usize, const COLUMNS: usize> From<[[T; COLUMNS]; ROWS]> for Matrix<T> {
    fn from(rows: [[T; COLUMNS]; ROWS]) -> Self {
        Self { rows: ROWS, columns: COLUMNS, entries: rows.into_iter().flatten().collect() }
    }
}

impl<T: Clone> From<&Vec<Vec<T>>> for Matrix<T> {
    #[track_caller]
    fn from(rows: &Vec<Vec<T>>) -> Self {
        Self::from(rows.clone())
    }
}

impl<T: Clone> From<&Self> for Matrix<T> {
    fn from(matrix: &Self) -> Self {
        matrix.clone()
    }
}

impl<T: Semiring> AddAssign<&Self> for Matrix<T> {
    #[track_caller]
    fn add_assign(&mut self, other: &Self) {
        self.merge(other, T::plus);
    }
}

impl<T: Semiring + Sub<Output = T>> SubAssign<&Self> for Matrix<T> {
    #[track_caller]
    fn sub_assign(&mut self, other: &Self) {
        self.merge(other, |a, b| {
            let difference = a.clone() - b.clone();
            // If an integer has wrapped, the way back overflows, and the semiring's sum panics.
            difference.plus(b);
            difference
        });
    }
}

impl<T: Semiring> MulAssign<&Self> for Matrix<T> {
    #[track_caller]
    fn mul_assign(&mut self, other: &Self) {
        *self = self.times(other);
    }
}

/// The other forms of an operator, by value and by reference, from its assigning form.
macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident) => {
        operator!($Op $op, $Assign $assign, Matrix<T>);
        operator!($Op $op, $Assign $assign, &Matrix<T>);

        impl<T> $Assign for Matrix<T>
        where
            Self: for<'a> $Assign<&'a Self>,
        {
            #[track_caller]
            fn $assign(&mut self, other: Self) {
                self.$assign(&other);
            }
        }
    };
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $Left:ty) => {
        impl<T: Clone, Right> $Op<Right> for $Left
        where
            Matrix<T>: $Assign<Right>,
        {
            type Output = Matrix<T>;

            #[track_caller]
            fn $op(self, other: Right) -> Matrix<T> {
                let mut result = Matrix::from(self);
                result.$assign(other);
                result
            }
        }
    };
}

operator!(Add add, AddAssign add_assign);
operator!(Sub sub, SubAssign sub_assign);
operator!(Mul mul, MulAssign mul_assign);

impl<T: Debug> Debug for Matrix<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self).finish()
    }
}

mod print {
    use super::super::writer::{Print, Writer};

    /// A row a line, with no line end after the last.
    impl<T: Print> Print for super::Matrix<T> {
        fn print(&self, out: &mut Writer<impl std::io::Write>) {
            for (index, row) in self.iter().enumerate() {
                out.put(if index > 0 { "\n" } else { "" });
                out.put(row);
            }
        }
    }
}
