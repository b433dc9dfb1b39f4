//! Subset Convolution: term k sums `a[i] · b[j]` over the ways to split the set k into i and j.
//!
//! Of the pairs whose union is k, those are the ones whose sizes add up to its size. So it is an or
//! convolution that keeps count of sizes. O(N² · 2^N).

use snippets::subset_convolution::convolve_subsets;
use snippets::{modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let mut input = Scanner::stdin();
    let bits: u32 = input.read();
    let a: Vec<Mint> = input.vec(1 << bits);
    let b = input.vec(1 << bits);
    Writer::stdout().row(convolve_subsets(&a, &b));
}
