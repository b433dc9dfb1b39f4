//! Kth Root (Integer): the k-th root of a 64-bit number, rounded down.
//!
//! A float gives it but for rounding, which matters only near a k-th power. There an exact power tells.

use snippets::{integer_root::iroot, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<u32>() {
        let (a, k): (u64, u32) = input.read();
        out.line(iroot(a, k));
    }
}
