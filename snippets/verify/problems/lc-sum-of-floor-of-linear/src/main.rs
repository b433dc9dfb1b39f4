//! Sum of Floor of Linear: the sum of ⌊(Ai + B) / M⌋ over i < N.
//!
//! It counts lattice points under a line. Shearing and then swapping the axes shrinks A and M as
//! Euclid's algorithm does. O(log M) a case.

use snippets::{floor_sum::floor_sum, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<u32>() {
        let (n, m, a, b) = input.read();
        out.line(floor_sum(n, m, a, b));
    }
}
