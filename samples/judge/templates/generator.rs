//! Prints one random input. `just stress` raises `size` from 1 to 100; `just time` is given it.

use snippets::prelude::*;

fn main() {
    let ((mut random, size), mut out) = (Random::from_args(), Writer::stdout());
    let n = size;
    out.line(n);
    out.row((0..n).map(|_| random.range(1..=size)));
    todo!("print this problem's input, then delete this line");
}
