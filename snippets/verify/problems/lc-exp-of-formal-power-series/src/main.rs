//! Exp of Formal Power Series: the first N terms of exp f, modulo 998244353.
//!
//! If g is right to n terms, g · (1 + f - log g) is right to 2n. Each such Newton step takes a few
//! products, and the last one outweighs the rest. O(N log N).

use snippets::{modint::ModInt, scanner::Scanner, series, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let mut input = Scanner::stdin();
    let n = input.read();
    let f: Vec<Mint> = input.vec(n);
    Writer::stdout().row(series::exp(&f, n));
}
