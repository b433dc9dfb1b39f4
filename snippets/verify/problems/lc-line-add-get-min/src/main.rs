//! Line Add Get Min: add lines y = ax + b, and find the least y at given points.
//!
//! Two lines cross at most once, so the one that loses in the middle of a span can win in only one
//! half of it. A Li Chao tree sends it there. O((N + Q) log X), for X possible points.

use snippets::{li_chao::LiChao, scanner::Scanner, writer::Writer};

const FARTHEST_POINT: i64 = 1_000_000_000;

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let mut lines = LiChao::new(-FARTHEST_POINT..=FARTHEST_POINT);
    for _ in 0..len {
        lines.add_line(input.read(), input.read());
    }
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => lines.add_line(input.read(), input.read()),
            1 => out.line(lines.min(input.read())),
            kind => panic!("there is no query of kind {kind}"),
        }
    }
}
