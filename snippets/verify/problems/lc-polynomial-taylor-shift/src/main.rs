//! Polynomial Taylor Shift: the coefficients of f(x + c), modulo 998244353.
//!
//! Expanded by the binomial theorem, and with the factorials taken out, they are one convolution.
//! O(N log N).

use snippets::{modint::ModInt, scanner::Scanner, taylor_shift::taylor_shift, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let mut input = Scanner::stdin();
    let (n, c): (usize, Mint) = input.read();
    let f: Vec<Mint> = input.vec(n);
    Writer::stdout().row(taylor_shift(&f, c));
}
