//! Minimum Enclosing Circle: which points lie exactly on the smallest circle round them all.
//!
//! Add the points in a random order. One that falls outside the circle so far is on the next, and
//! that is rare, since at most three points fix a circle. Keeping those points, and not a rounded
//! centre, makes every test exact. Expected O(N).

use snippets::{enclosing_circle::EnclosingCircle, point::Point, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let n = input.read();
    let points: Vec<Point> = input.vec(n);
    let circle = EnclosingCircle::new(&points).expect("there is no point");
    let digit = |&point| if circle.passes_through(point) { '1' } else { '0' };
    out.line(points.iter().map(digit).collect::<String>());
}
