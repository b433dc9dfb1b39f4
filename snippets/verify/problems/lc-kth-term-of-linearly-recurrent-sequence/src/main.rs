//! Kth Term of Linearly Recurrent Sequence: one far term, modulo 998244353.
//!
//! The sequence is the series of a fraction of degree d, and two products turn that into another
//! such fraction for every second term (Bostan–Mori). O(d log d log k).

use snippets::{linear_recurrence::kth_term, modint::ModInt, scanner::Scanner};

type Mint = ModInt<998_244_353>;

fn main() {
    let mut input = Scanner::stdin();
    let (order, k) = input.read();
    let initial: Vec<Mint> = input.vec(order);
    let coefficients = input.vec(order);
    println!("{}", kth_term(&initial, &coefficients, k));
}
