//! Convolution: the product of two polynomials modulo 998244353.
//!
//! That prime, 119 · 2²³ + 1, has the roots for a fast transform. O(n log n).

use snippets::{convolution::convolve, modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let mut input = Scanner::stdin();
    let (n, m) = input.read();
    let (a, b) = (input.vec::<Mint>(n), input.vec(m));
    Writer::stdout().row(convolve(&a, &b));
}
