//! Rectangle Sum: the total weight of the points in each of many rectangles.
//!
//! Sweep a line to the right, and keep the weights that it has passed in a Fenwick tree by y. A
//! rectangle holds what is passed at its right side, less that at its left. O((N + Q) log(N + Q)).

use snippets::{rectangle_sums::RectangleSums, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (points, queries): (usize, usize) = input.read();
    let mut weights = RectangleSums::<u64>::new();
    for _ in 0..points {
        weights.add(input.read(), input.read(), input.read());
    }
    for _ in 0..queries {
        let (left, down, right, up): (i64, i64, i64, i64) = input.read();
        weights.ask(left..right, down..up);
    }
    out.lines(weights.answers());
}
