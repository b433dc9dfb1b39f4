//! Many A + B: the sums of up to a million pairs.
//!
//! Both terms are at most 10¹⁸, so a sum fits in 64 bits. All the time goes to input and output.

use snippets::{scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<u32>() {
        let (a, b): (u64, u64) = input.read();
        out.line(a + b);
    }
}
