//! Matrices modulo 2, 64 entries to a word: products, rank, inverse and systems of xor equations.
//!
//! A sum is an xor. For reachability, where it is an or, use `Matrix<bool>`.
//!
//! - Also called: GF(2), F2, binary matrix, bitset Gauss, xor equations, Method of Four Russians
//! - Cost: O(n³ / 512) a product or an elimination; at most two bits an entry, in any shape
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

use super::bit_rows::{batch_len, bit, reduce, tabulate, xor};
use super::simd::vectorised;
use std::borrow::Borrow;
use std::fmt::{self, Debug};
use std::ops::{Add, AddAssign, Mul, MulAssign};

/// A rectangle of bits. It is written as a line of digits for each row.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitMatrix {
    rows: usize,
    columns: usize,
    /// The bits from one row to the next: whole words, or a power of two if rows share a word.
    stride: usize,
    /// The lowest bit is the first, and the spare bits are 0.
    words: Vec<u64>,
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
    #[track_caller]
    pub fn zeros(rows: usize, columns: usize) -> Self {
        let stride =
            if columns < 64 { columns.next_power_of_two() } else { columns.next_multiple_of(64) };
        let Some(bits) = rows.checked_mul(stride) else {
            panic!("{rows} × {columns} is too large")
        };
        Self { rows, columns, stride, words: vec![0; bits.div_ceil(64)] }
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
        let mut matrix = Self::zeros(rows, columns);
        for row in 0..rows {
            for start in (0..columns).step_by(64) {
                let bits = 0..(columns - start).min(64);
                let word =
                    bits.fold(0, |word, bit| word | u64::from(entry(row, start + bit)) << bit);
                matrix.flip(row, start, word);
            }
        }
        matrix
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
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
        bit(&self.words, row * self.stride + column)
    }

    /// Makes an entry 1 or 0.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, value: bool) {
        let changes = self.get(row, column) != value;
        self.flip(row, column, changes.into());
    }

    /// The matrix whose rows are this one's columns.
    pub fn transpose(&self) -> Self {
        Self::from_fn(self.columns, self.rows(), |row, column| self.get(column, row))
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
        let vector = &Self::from_fn(1, vector.len(), |_, column| vector[column]).words;
        let common = |row| self.row(row).zip(vector).fold(0, |xor, (a, b)| xor ^ a & b);
        (0..self.rows).map(|row| common(row).count_ones() % 2 == 1).collect()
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
        self.echelon(&Self::zeros(0, 0)).map_or(0, |echelon| echelon.pivots.len())
    }

    /// The inverse of this square matrix, if it has one.
    #[doc(alias = "inv")]
    #[track_caller]
    pub fn inverse(&self) -> Option<Self> {
        let Echelon { rows, pivots } = self.echelon(&Self::identity(self.side()))?;
        let mut inverse = Self::zeros(self.rows, self.columns);
        for (row, pivot) in rows.iter().zip(pivots) {
            inverse.add_to_row(pivot, &row[row.len() / 2..]);
        }
        Some(inverse)
    }

    /// The solutions of `self * x == b`, if it has any. The kernel takes a byte an entry, and may have
    /// up to 2³¹.
    #[doc(alias("solveLinear", "kernel"))]
    #[track_caller]
    pub fn solve(&self, b: &[bool]) -> Option<BitSolutions> {
        let (echelon, len) = (self.system(b)?, self.columns);
        let count = len - echelon.pivots.len();
        let fits = count as u64 * len as u64 <= 1 << 31;
        assert!(fits, "a kernel of {count} × {len} is too large; use `solve_one`");
        let kernel_vector = |column| {
            let mut x = echelon.combination(column, len);
            x[column] = true;
            x
        };
        let free = (0..len).filter(|column| !echelon.pivots.contains(column));
        let kernel = free.map(kernel_vector).collect();
        Some(BitSolutions { x: echelon.combination(len.next_multiple_of(64), len), kernel })
    }

    /// The `x` of [`solve`](Self::solve) without the kernel, which for many unknowns is far larger
    /// than the matrix.
    #[track_caller]
    pub fn solve_one(&self, b: &[bool]) -> Option<Vec<bool>> {
        Some(self.system(b)?.combination(self.columns.next_multiple_of(64), self.columns))
    }

    #[track_caller]
    fn system(&self, b: &[bool]) -> Option<Echelon> {
        assert!(self.rows == b.len(), "{} rows meet {} values", self.rows, b.len());
        self.echelon(&Self::from_fn(b.len(), 1, |row, _| b[row]))
    }

    /// Reduces each row with, from the next whole word, that of `beside`; unless some xor of rows is
    /// zero here but not there. A tall matrix goes a block at a time, so that little of it is copied.
    fn echelon(&self, beside: &Self) -> Option<Echelon> {
        let (mut rows, mut pivots) = (Vec::<Vec<u64>>::new(), Vec::new());
        let block = self.columns.saturating_mul(8).max(1024);
        for start in (0..self.rows).step_by(block) {
            let indices = (start..self.rows).take(block);
            rows.extend(indices.map(|row| self.row(row).chain(beside.row(row)).collect()));
            pivots = reduce(&mut rows, self.columns);
            if rows.drain(pivots.len()..).flatten().any(|word| word != 0) {
                return None;
            }
        }
        Some(Echelon { rows, pivots })
    }

    /// The words of a row, in which column `j` is bit `j % 64` of word `j / 64`.
    fn row(&self, row: usize) -> impl Iterator<Item = u64> + '_ {
        let mask = u64::MAX >> 64usize.saturating_sub(self.stride);
        (0..self.columns.div_ceil(64)).map(move |word| self.bits_from(row, 64 * word) & mask)
    }

    /// What its word holds from an entry on.
    #[inline(always)]
    fn bits_from(&self, row: usize, column: usize) -> u64 {
        let at = row * self.stride + column;
        self.words[at / 64] >> (at % 64)
    }

    /// Adds `bits`, which end within the word and the row, from an entry on.
    #[inline(always)]
    fn flip(&mut self, row: usize, column: usize, bits: u64) {
        let at = row * self.stride + column;
        self.words[at / 64] ^= bits << (at % 64);
    }

    #[inline(always)]
    fn add_to_row(&mut self, row: usize, words: &[u64]) {
        match self.stride / 64 {
            0 => words.iter().take(1).for_each(|&word| self.flip(row, 0, word)),
            width => xor(&mut self.words[row * width..][..width], words),
        }
    }

    fn digits(&self, row: usize) -> Vec<u8> {
        let mut digits = vec![b'0'; self.columns.next_multiple_of(64)];
        for (digits, byte) in
            digits.chunks_exact_mut(8).zip(self.row(row).flat_map(u64::to_le_bytes))
        {
            (0..8).for_each(|bit| digits[bit] += u8::from(byte & 1 << bit != 0));
        }
        digits.truncate(self.columns);
        digits
    }

    #[track_caller]
    fn side(&self) -> usize {
        assert!(self.rows() == self.columns, "{} × {} is not square", self.rows(), self.columns);
        self.columns
    }
}

/// Independent rows, and for each a column where no other has a 1.
struct Echelon {
    rows: Vec<Vec<u64>>,
    pivots: Vec<usize>,
}

impl Echelon {
    /// Which of the first `len` columns add up to `column`.
    fn combination(&self, column: usize, len: usize) -> Vec<bool> {
        let mut x = vec![false; len];
        self.pivots.iter().zip(&self.rows).for_each(|(&pivot, row)| x[pivot] = bit(row, column));
        x
    }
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
        let batch = batch_len(self.rows);
        for start in (0..other.rows).step_by(batch) {
            let indices = (start..other.rows).take(batch);
            let terms = Vec::from_iter(indices.map(|row| other.row(row).collect()));
            let (width, mask) = (tabulate(&terms, 0, &mut sums), (1 << terms.len()) - 1);
            vectorised(
                #[inline(always)]
                || {
                    for row in 0..self.rows {
                        let choice = self.bits_from(row, start) as usize & mask;
                        product.add_to_row(row, &sums[choice * width..]);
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
        xor(&mut self.words, &other.words);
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
        let text = |row| String::from_utf8_lossy(&self.digits(row)).into_owned();
        formatter.debug_list().entries((0..self.rows).map(text)).finish()
    }
}

mod print {
    use super::super::writer::{Print, Writer};

    /// A row a line, with no line end after the last.
    impl Print for super::BitMatrix {
        fn print(&self, out: &mut Writer<impl std::io::Write>) {
            for row in 0..self.rows {
                out.put(if row > 0 { "\n" } else { "" });
                out.bytes(&self.digits(row));
            }
        }
    }
}
