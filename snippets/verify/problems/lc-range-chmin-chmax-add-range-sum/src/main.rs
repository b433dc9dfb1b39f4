//! Range Chmin Chmax Add Range Sum: cap, raise or add to ranges of values, and sum ranges of them.
//!
//! A cap between a node's greatest value and its second greatest changes the sum by a known amount,
//! so it can wait there. Any lower cap goes down to the children, but merges two of the node's
//! distinct values, which bounds how often that happens. O(N log N + Q log² N).

use snippets::{scanner::Scanner, segtree_beats::SegtreeBeats, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let mut values = SegtreeBeats::new(input.vec(len));
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, start, end) => values.chmin(start..end, input.read()),
            (1, start, end) => values.chmax(start..end, input.read()),
            (2, start, end) => values.add(start..end, input.read()),
            (3, start, end) => out.line(values.sum(start..end)),
            (kind, ..) => panic!("there is no query of kind {kind}"),
        }
    }
}
