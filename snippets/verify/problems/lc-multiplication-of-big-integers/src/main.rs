//! Multiplication of Big Integers: products of signed numbers of up to two million digits.
//!
//! A number is a polynomial in 10⁹, so a product is a convolution and then carries. O(n log n).

use snippets::{bigint::BigInt, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<usize>() {
        let (a, b): (BigInt, BigInt) = input.read();
        out.line(a * b);
    }
}
