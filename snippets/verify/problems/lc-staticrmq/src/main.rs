//! Static RMQ: the minima of ranges of a fixed sequence.
//!
//! A minimum is unharmed by overlap, so a few precomputed pieces cover any range. O(N log N + Q).

use snippets::{range_min::RangeMin, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let values = RangeMin::<u32>::new(input.vec(len));
    for _ in 0..queries {
        out.line(values.min(input.read()..input.read()));
    }
}
