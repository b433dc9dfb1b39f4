//! Discrete Logarithm: the least K with X^K ≡ Y (mod M), or -1.
//!
//! Baby steps and giant steps meet in the middle of the at most M different powers. O(√M) a case.

use snippets::{discrete_log::discrete_log, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<u32>() {
        let (base, target, modulus) = input.read();
        out.line(discrete_log(base, target, modulus));
    }
}
