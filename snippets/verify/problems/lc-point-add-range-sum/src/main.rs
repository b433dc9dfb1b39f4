//! Point Add Range Sum: add to single values, and sum ranges of them.
//!
//! A range's sum is the difference of two prefix sums, which a Fenwick tree keeps. No sum passes
//! 10¹⁵. O(N + Q log N).

use snippets::{fenwick::Fenwick, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let mut values = Fenwick::<u64>::new(input.vec(len));
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => values.add(input.read(), input.read()),
            1 => out.line(values.sum(input.read()..input.read())),
            kind => panic!("there is no query of kind {kind}"),
        }
    }
}
