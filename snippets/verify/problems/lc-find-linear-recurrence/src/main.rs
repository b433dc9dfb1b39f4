//! Find Linear Recurrence: the shortest one that the given terms obey, modulo 998244353.
//!
//! Berlekamp–Massey takes the terms in turn, and cancels each error with a multiple of an earlier
//! recurrence that also failed. O(N²).

use snippets::berlekamp_massey::berlekamp_massey;
use snippets::{modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let n = input.read();
    let coefficients = berlekamp_massey(&input.vec::<Mint>(n));
    out.line(coefficients.len());
    out.row(coefficients);
}
