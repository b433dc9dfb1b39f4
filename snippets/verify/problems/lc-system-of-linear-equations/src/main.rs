//! System of Linear Equations: every x with Ax = b modulo 998244353.
//!
//! Gaussian elimination gives one solution, and a kernel vector for each column without a pivot.
//! O(NM min(N, M)).

use snippets::{gauss::solve, modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (n, m) = input.read();
    let (a, b) = (input.matrix::<Mint>(n, m), input.vec(n));
    let Some(solutions) = solve(a, &b) else { return out.line(-1) };
    out.line(solutions.kernel.len());
    out.row(solutions.x);
    out.matrix(solutions.kernel);
}
