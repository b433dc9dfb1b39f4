//! Ordered Set: insert and remove values, and ask for ranks, k-th values and nearest values.
//!
//! Each query is one call on a sorted set that counts, so all are answered online.
//! O(N + Q log N).

use snippets::{ordered_set::OrderedSet, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let mut set = OrderedSet::<u32>::from(input.vec(len));
    for _ in 0..queries {
        match input.read::<(u8, u32)>() {
            (0, x) => _ = set.insert(x),
            (1, x) => _ = set.remove(x),
            (2, k) => out.line(set.kth(k as usize - 1)),
            (3, x) => out.line(set.count_in(..=x)),
            (4, x) => out.line(set.at_most(x)),
            (5, x) => out.line(set.at_least(x)),
            (kind, _) => panic!("there is no query of kind {kind}"),
        }
    }
}
