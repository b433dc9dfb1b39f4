//! Accepts any matching that is as large as the answer's, in any order.

use snippets::checker::{self, require};
use std::collections::HashSet;

fn main() {
    checker::run(|input, output, answer| {
        let (l, r, m): (usize, usize, usize) = input.read();
        let edges: HashSet<(usize, usize)> = input.vec(m).into_iter().collect();
        let (claimed, size): (usize, usize) = (output.read()?, answer.read());
        require(claimed == size, format_args!("the size is {size}, not {claimed}"))?;
        let (mut lefts, mut rights) = (HashSet::new(), HashSet::new());
        (0..size).try_for_each(|_| {
            let (a, b) = (output.within(0..l)?, output.within(0..r)?);
            require(edges.contains(&(a, b)), format_args!("{a} {b} is no edge"))?;
            require(lefts.insert(a), format_args!("left node {a} is matched twice"))?;
            require(rights.insert(b), format_args!("right node {b} is matched twice"))
        })
    });
}
