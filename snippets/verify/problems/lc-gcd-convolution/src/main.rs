//! Gcd Convolution: term k sums `a[i] · b[j]` wherever `gcd(i, j) = k`, modulo 998244353.
//!
//! k divides the gcd just when it divides both i and j. So the answer's sums over multiples are the
//! products of those of a and b. O(N log log N).

use snippets::{divisor_sums::convolve_gcd, modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let mut input = Scanner::stdin();
    let n: usize = input.read();
    // The terms count from 1.
    let [mut a, mut b] = [input.vec::<Mint>(n), input.vec(n)];
    a.insert(0, Mint::new(0));
    b.insert(0, Mint::new(0));
    Writer::stdout().row(&convolve_gcd(&a, &b)[1..]);
}
