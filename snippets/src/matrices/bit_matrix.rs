//! Matrices modulo 2, 64 entries to a word: products, rank, inverse and systems of xor equations.
//!
//! A sum is an xor. For reachability, where it is an or, use `Matrix<bool>`.
//!
//! - Also called: GF(2), F2, binary matrix, bitset Gauss, xor equations, Method of Four Russians
//! - Cost: O(n³ / 512) a product or an elimination
//! - Verified by: lc-inverse-matrix-mod-2
//! - Trick: tables for eight rows at a time save 77% on lc-inverse-matrix-mod-2
//!
//! ```
//! use snippets::bit_matrix::BitMatrix;
//!
//! let digits = [b"110", b"011"];
//! let mut a = BitMatrix::from_fn(2, 3, |row, column| digits[row][column] == b'1');
//! let solutions = a.solve(&[true, false]).unwrap();
//! assert_eq!((solutions.x, solutions.kernel), (vec![true, false, false], vec![vec![true; 3]]));
//! a.set(1, 2, false);
//! let square = &a * &a.transpose();
//! assert_eq!((square.rank(), square.get(0, 0)), (2, false));
//! assert_eq!(square.inverse(), Some(square.pow(2)));
//! ```

use super::simd::vectorised;
use std::borrow::Borrow;
use std::fmt::{self, Debug};
use std::mem::take;
use std::ops::{Add, AddAssign, Mul, MulAssign, Range};

/// So many rows at a time have all their sums tabulated, so that one xor adds any choice of them.
const BATCH: usize = 8;

/// A rectangle of bits. It is written as a line of digits for each row.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitMatrix {
    /// Column `j` is bit `j % 64` of word `j / 64`, and the spare bits are 0.
    rows: Vec<Vec<u64>>,
    columns: usize,
}

/// All the solutions of a system modulo 2: `x` xor any choice from the `kernel`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitSolutions {
    /// One solution.
    pub x: Vec<bool>,
    /// A basis of the vectors that the matrix takes to zero. It is empty if `x` is the only solution.
    pub kernel: Vec<Vec<bool>>,
}

impl BitMatrix {
    /// A matrix of zeros.
    #[doc(alias = "new")]
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { rows: vec![vec![0; columns.div_ceil(64)]; rows], columns }
    }

    /// The square matrix that changes no product.
    pub fn identity(side: usize) -> Self {
        let mut identity = Self::zeros(side, side);
        (0..side).for_each(|index| identity.set(index, index, true));
        identity
    }

    /// The matrix of `entry(row, column)`, which is called row by row.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut entry: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let mut word = |row, start: usize| {
            let bits = 0..(columns - start).min(64);
            bits.fold(0, |word, bit| word | u64::from(entry(row, start + bit)) << bit)
        };
        let words = |row| (0..columns).step_by(64).map(|start| word(row, start)).collect();
        Self { rows: (0..rows).map(words).collect(), columns }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Whether an entry is 1.
    #[inline]
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> bool {
        let (rows, columns) = (self.rows(), self.columns);
        assert!(row < rows && column < columns, "({row}, {column}) is not in {rows} × {columns}");
        bit(&self.rows[row], column)
    }

    /// Makes an entry 1 or 0.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, value: bool) {
        let changes = self.get(row, column) != value;
        self.rows[row][column / 64] ^= u64::from(changes) << (column % 64);
    }

    /// The matrix whose rows are this one's columns.
    pub fn transpose(&self) -> Self {
        Self::from_fn(self.columns, self.rows(), |row, column| bit(&self.rows[column], row))
    }

    /// This matrix times a column vector.
    #[track_caller]
    pub fn apply(&self, vector: &[bool]) -> Vec<bool> {
        assert!(
            self.columns == vector.len(),
            "{} columns meet {} rows",
            self.columns,
            vector.len()
        );
        let vector = &Self::from_fn(1, vector.len(), |_, column| vector[column]).rows[0];
        let common = |row: &Vec<u64>| row.iter().zip(vector).fold(0, |xor, (a, b)| xor ^ a & b);
        self.rows.iter().map(|row| common(row).count_ones() % 2 == 1).collect()
    }

    /// This square matrix to the power of `exponent`.
    #[track_caller]
    pub fn pow(&self, exponent: u64) -> Self {
        let bits = (0..u64::BITS - exponent.leading_zeros()).rev();
        bits.fold(Self::identity(self.side()), |half, bit| match exponent >> bit & 1 {
            0 => &half * &half,
            _ => &(&half * &half) * self,
        })
    }

    /// The greatest number of independent rows. A determinant is 1 just if they all are.
    #[doc(alias("determinant", "det"))]
    pub fn rank(&self) -> usize {
        reduce(&mut self.rows.clone(), self.columns).len()
    }

    /// The inverse of this square matrix, if it has one.
    #[doc(alias = "inv")]
    #[track_caller]
    pub fn inverse(&self) -> Option<Self> {
        let mut inverse = Self::identity(self.side());
        let mut rows = self.beside(&inverse);
        let pivots = reduce(&mut rows, self.columns);
        for (row, &pivot) in rows.iter().zip(&pivots) {
            inverse.rows[pivot].copy_from_slice(&row[row.len() / 2..]);
        }
        (pivots.len() == self.columns).then_some(inverse)
    }

    /// The solutions of `self * x == b`, if it has any.
    #[doc(alias("solveLinear", "kernel"))]
    #[track_caller]
    pub fn solve(&self, b: &[bool]) -> Option<BitSolutions> {
        assert!(self.rows() == b.len(), "{} rows meet {} values", self.rows(), b.len());
        let mut rows = self.beside(&Self::from_fn(b.len(), 1, |row, _| b[row]));
        let (pivots, b_column) =
            (reduce(&mut rows, self.columns), self.columns.next_multiple_of(64));
        if rows[pivots.len()..].iter().any(|row| bit(row, b_column)) {
            return None;
        }
        // The pivots' columns that add up to another.
        let combination = |column| {
            let mut x = vec![false; self.columns];
            pivots.iter().zip(&rows).for_each(|(&pivot, row)| x[pivot] = bit(row, column));
            x
        };
        let kernel_vector = |column| {
            let mut x = combination(column);
            x[column] = true;
            x
        };
        let free = (0..self.columns).filter(|column| !pivots.contains(column));
        Some(BitSolutions { x: combination(b_column), kernel: free.map(kernel_vector).collect() })
    }

    /// Each row, and from the next whole word that of `other`.
    fn beside(&self, other: &Self) -> Vec<Vec<u64>> {
        self.rows.iter().zip(&other.rows).map(|(own, others)| [&own[..], others].concat()).collect()
    }

    #[track_caller]
    fn side(&self) -> usize {
        assert!(self.rows() == self.columns, "{} × {} is not square", self.rows(), self.columns);
        self.columns
    }
}

/// Gauss–Jordan elimination on the first `columns` columns. It gives the column of each leading row's
/// pivot, where no other row has a 1; these are not quite in order. The rows below are left with 0s.
fn reduce(rows: &mut [Vec<u64>], columns: usize) -> Vec<usize> {
    let (mut pivots, mut sums) = (Vec::new(), Vec::new());
    for start in (0..columns).step_by(BATCH) {
        let top = pivots.len();
        let found = find_pivots(&mut rows[top..], start..columns.min(start + BATCH));
        if found.is_empty() {
            continue;
        }
        let (above, rest) = rows.split_at_mut(top);
        let (leading, below) = rest.split_at_mut(found.len());
        // The new leading rows have only zeros before this word.
        let word = start / 64;
        let width = tabulate(leading, word, &mut sums);
        vectorised(
            #[inline(always)]
            || {
                for row in above.iter_mut().chain(below) {
                    let choice =
                        found.iter().rfold(0, |it, &at| 2 * it + usize::from(bit(row, at)));
                    xor(&mut row[word..], &sums[choice * width..]);
                }
            },
        );
        pivots.extend(found);
    }
    pivots
}

/// Moves to the top as many rows as are independent in `columns`, and gives each a pivot there that
/// is clear in the others of them.
fn find_pivots(rows: &mut [Vec<u64>], columns: Range<usize>) -> Vec<usize> {
    let mut pivots = Vec::new();
    for index in 0..rows.len() {
        if pivots.len() == columns.len() {
            break;
        }
        let mut row = take(&mut rows[index]);
        for (leading, &pivot) in rows.iter().zip(&pivots) {
            if bit(&row, pivot) {
                xor(&mut row, leading);
            }
        }
        let Some(pivot) = columns.clone().find(|&column| bit(&row, column)) else {
            rows[index] = row;
            continue;
        };
        let sharing = rows[..pivots.len()].iter_mut().filter(|leading| bit(leading, pivot));
        sharing.for_each(|leading| xor(leading, &row));
        rows[index] = row;
        rows.swap(pivots.len(), index);
        pivots.push(pivot);
    }
    pivots
}

/// Lays out in `sums` the xor of each choice of `rows`, from their word `start`, and gives the width
/// of one. Bit `i` of a choice stands for row `i`.
fn tabulate(rows: &[Vec<u64>], start: usize, sums: &mut Vec<u64>) -> usize {
    let width = rows[0].len() - start;
    sums.clear();
    sums.resize(width, 0);
    for (index, row) in rows.iter().enumerate() {
        sums.extend_from_within(..);
        (1 << index..2 << index).for_each(|choice| xor(&mut sums[choice * width..], &row[start..]));
    }
    width
}

#[inline(always)]
fn bit(row: &[u64], column: usize) -> bool {
    row[column / 64] >> (column % 64) & 1 == 1
}

#[inline(always)]
fn xor(row: &mut [u64], other: &[u64]) {
    row.iter_mut().zip(other).for_each(|(word, other)| *word ^= other);
}

impl<Right: Borrow<BitMatrix>> Mul<Right> for &BitMatrix {
    type Output = BitMatrix;

    #[track_caller]
    fn mul(self, other: Right) -> BitMatrix {
        let other = other.borrow();
        assert!(
            self.columns == other.rows(),
            "{} columns meet {} rows",
            self.columns,
            other.rows()
        );
        let (mut product, mut sums) = (BitMatrix::zeros(self.rows(), other.columns), Vec::new());
        for (start, batch) in (0..).step_by(BATCH).zip(other.rows.chunks(BATCH)) {
            let width = tabulate(batch, 0, &mut sums);
            vectorised(
                #[inline(always)]
                || {
                    for (row, factors) in product.rows.iter_mut().zip(&self.rows) {
                        let choice = (factors[start / 64] >> (start % 64)) as usize % (1 << BATCH);
                        xor(row, &sums[choice * width..]);
                    }
                },
            );
        }
        product
    }
}

impl<Right: Borrow<Self>> Mul<Right> for BitMatrix {
    type Output = Self;

    #[track_caller]
    fn mul(self, other: Right) -> Self {
        &self * other
    }
}

impl<Right: Borrow<Self>> MulAssign<Right> for BitMatrix {
    #[track_caller]
    fn mul_assign(&mut self, other: Right) {
        *self = &*self * other;
    }
}

impl<Right: Borrow<Self>> AddAssign<Right> for BitMatrix {
    #[track_caller]
    fn add_assign(&mut self, other: Right) {
        let other = other.borrow();
        let (own, others) = ((self.rows(), self.columns), (other.rows(), other.columns));
        assert!(own == others, "the shapes {own:?} and {others:?} differ");
        self.rows.iter_mut().zip(&other.rows).for_each(|(row, other)| xor(row, other));
    }
}

impl<Right: Borrow<Self>> Add<Right> for BitMatrix {
    type Output = Self;

    #[track_caller]
    fn add(mut self, other: Right) -> Self {
        self += other;
        self
    }
}

impl<Right: Borrow<BitMatrix>> Add<Right> for &BitMatrix {
    type Output = BitMatrix;

    #[track_caller]
    fn add(self, other: Right) -> BitMatrix {
        self.clone() + other
    }
}

impl Debug for BitMatrix {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text =
            |row: &Vec<u64>| String::from_utf8_lossy(&digits(row, self.columns)).into_owned();
        formatter.debug_list().entries(self.rows.iter().map(text)).finish()
    }
}

fn digits(row: &[u64], columns: usize) -> Vec<u8> {
    let mut digits = vec![b'0'; 64 * row.len()];
    for (digits, byte) in digits.chunks_exact_mut(8).zip(row.iter().flat_map(|it| it.to_le_bytes()))
    {
        (0..8).for_each(|bit| digits[bit] += u8::from(byte & 1 << bit != 0));
    }
    digits.truncate(columns);
    digits
}

mod print {
    use super::super::writer::{Print, Writer};

    /// A row a line, with no line end after the last.
    impl Print for super::BitMatrix {
        fn print(&self, out: &mut Writer<impl std::io::Write>) {
            for (index, row) in self.rows.iter().enumerate() {
                out.put(if index > 0 { "\n" } else { "" });
                out.bytes(&super::digits(row, self.columns));
            }
        }
    }
}
