//! Sort Points by Argument: list the points by their angle, in (-π, π].
//!
//! Angles can differ by less than a float shows, so where floats tie, the sign of an exact cross
//! product decides. O(N log N).

use snippets::{angle_sort::sort_by_angle, point::Point, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let n = input.read();
    let mut points: Vec<Point> = input.vec(n);
    sort_by_angle(&mut points);
    out.lines(points);
}
