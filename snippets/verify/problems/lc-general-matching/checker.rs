//! Accepts any matching that is as large as the answer's, in any order and direction.

use snippets::checker::{self, require};
use std::collections::HashSet;

fn main() {
    checker::run(|input, output, answer| {
        let (n, m): (usize, usize) = input.read();
        let edges: HashSet<(usize, usize)> = input.vec(m).into_iter().collect();
        let (claimed, size): (usize, usize) = (output.read()?, answer.read());
        require(claimed == size, format_args!("the size is {size}, not {claimed}"))?;
        let mut matched = HashSet::new();
        (0..size).try_for_each(|_| {
            let (a, b) = (output.within(0..n)?, output.within(0..n)?);
            let is_edge = edges.contains(&(a, b)) || edges.contains(&(b, a));
            require(is_edge, format_args!("{a} {b} is no edge"))?;
            require(matched.insert(a), format_args!("node {a} is matched twice"))?;
            require(matched.insert(b), format_args!("node {b} is matched twice"))
        })
    });
}
