//! Inverse Matrix (Mod 2): the inverse of a matrix of bits, or -1.
//!
//! The row operations that turn it into the identity turn the identity into its inverse. Rows are
//! packed 64 entries to a word, and eight columns are cleared at once. O(N³ / 512).

use snippets::{bit_matrix::BitMatrix, scanner::Scanner, writer::Writer};

fn main() {
    let mut input = Scanner::stdin();
    let n = input.read();
    let digits = input.grid(n);
    let a = BitMatrix::from_fn(n, n, |row, column| digits[row][column] == b'1');
    Writer::stdout().line(a.inverse());
}
