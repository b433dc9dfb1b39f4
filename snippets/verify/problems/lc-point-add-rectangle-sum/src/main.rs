//! Point Add Rectangle Sum: add weighted points, and ask for the total weight in rectangles.
//!
//! Cut time in two. The points of the first half count for all the questions of the second, so one
//! sweep settles those pairs, and each half is then the same problem. O((N + Q) log²(N + Q)).

use snippets::{rectangle_sums::RectangleSums, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (points, queries): (usize, usize) = input.read();
    let mut weights = RectangleSums::<u64>::new();
    for _ in 0..points {
        weights.add(input.read(), input.read(), input.read());
    }
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => weights.add(input.read(), input.read(), input.read()),
            1 => {
                let (left, down, right, up): (i64, i64, i64, i64) = input.read();
                weights.ask(left..right, down..up);
            }
            kind => panic!("there is no query of kind {kind}"),
        }
    }
    out.lines(weights.answers());
}
