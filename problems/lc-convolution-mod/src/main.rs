//! Convolution: the product of two polynomials modulo 998244353.
//!
//! That prime, 119 · 2²³ + 1, has the roots for a fast transform. O(n log n).

use snippets::{convolution::convolve_mod, scanner::Scanner, writer::Writer};

fn main() {
    let mut input = Scanner::stdin();
    let (n, m) = input.read();
    let (a, b) = (input.vec::<u32>(n), input.vec(m));
    Writer::stdout().row(convolve_mod(&a, &b, 998_244_353));
}
