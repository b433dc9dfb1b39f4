//! Division of Big Integers: quotients and remainders of numbers of up to two million digits.
//!
//! Newton's method finds the divisor's reciprocal in a few products, and one more gives the
//! quotient nearly; the remainder shows what is missing. O(n log n).

use snippets::{bigint::BigInt, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<usize>() {
        let (a, b): (BigInt, BigInt) = input.read();
        out.line(a.div_rem(b));
    }
}
