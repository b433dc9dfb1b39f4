//! Accepts the given points in any order in which each has the angle of the answer's point there.

use snippets::checker::{self, require};

fn main() {
    checker::run(|input, output, answer| {
        let n = input.read();
        let mut listed = Vec::new();
        for expected in answer.vec(n) {
            let point = (output.read()?, output.read()?);
            require(same_angle(point, expected), format_args!("{point:?} is out of order"))?;
            listed.push(point);
        }
        let mut given = input.vec(n);
        given.sort_unstable();
        listed.sort_unstable();
        require(listed == given, "the points are not the given ones")
    });
}

fn same_angle(a: (i32, i32), b: (i32, i32)) -> bool {
    let direction = |(x, y)| if (x, y) == (0, 0) { (1, 0) } else { (i128::from(x), i128::from(y)) };
    let (a, b) = (direction(a), direction(b));
    a.0 * b.1 == a.1 * b.0 && a.0 * b.0 + a.1 * b.1 > 0
}
