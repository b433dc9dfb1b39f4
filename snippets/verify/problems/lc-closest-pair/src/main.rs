//! Closest Pair of Points: the indices of two nearest points in each set.
//!
//! Cut the points in two by x and solve each half. A closer pair across the cut lies in a strip
//! round it, where each point has only a few others near enough in y. O(N log² N) at worst.

use snippets::{closest_pair::closest_pair, point::Point, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<u32>() {
        let n = input.read();
        out.line(closest_pair(&input.vec::<Point>(n)).expect("there are fewer than two points"));
    }
}
