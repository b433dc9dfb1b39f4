//! Static Convex Hull: the corners of the hull of each set of points, anticlockwise.
//!
//! With the points sorted, the lower half of the hull is what remains of the path through them when
//! every corner that does not turn left is cut off. The way back gives the upper half. O(N log N).

use snippets::{convex_hull::convex_hull, point::Point, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<u32>() {
        let n = input.read();
        let hull = convex_hull(&input.vec::<Point>(n));
        out.line(hull.len());
        out.lines(hull);
    }
}
