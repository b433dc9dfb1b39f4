//! Matrix Product: the product of two matrices modulo 998244353. O(NMK).

use snippets::{matrix::Matrix, modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (n, m, k) = input.read();
    let a: Matrix<Mint> = Matrix::from_fn(n, m, |_, _| input.read());
    let b = Matrix::from_fn(m, k, |_, _| input.read());
    out.line(a * b);
}
