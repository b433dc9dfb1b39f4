//! Bitwise Xor Convolution: term k sums `a[i] · b[j]` wherever `i ^ j = k`, modulo 998244353.
//!
//! The Walsh–Hadamard transform turns that into a product term by term, and is its own inverse but
//! for a factor. O(N · 2^N).

use snippets::bitwise_convolution::convolve_xor;
use snippets::{modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let mut input = Scanner::stdin();
    let bits: u32 = input.read();
    let a: Vec<Mint> = input.vec(1 << bits);
    let b = input.vec(1 << bits);
    Writer::stdout().row(convolve_xor(&a, &b));
}
