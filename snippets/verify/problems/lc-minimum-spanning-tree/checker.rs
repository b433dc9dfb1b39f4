//! Accepts any spanning tree of the least weight, with its edges in any order.
//!
//! N - 1 edges that close no cycle connect N nodes.

use snippets::checker::{self, require};
use snippets::dsu::Dsu;

fn main() {
    checker::run(|input, output, answer| {
        let (n, m): (usize, usize) = input.read();
        let edges: Vec<(usize, usize, u64)> = input.vec(m);
        let (claimed, least): (u64, u64) = (output.read()?, answer.read());
        require(claimed == least, format_args!("the least weight is {least}, not {claimed}"))?;
        let (mut trees, mut total) = (Dsu::new(n), 0);
        for _ in 1..n {
            let edge = output.within(0..m)?;
            let (a, b, weight) = edges[edge];
            require(trees.join(a, b), format_args!("edge {edge} closes a cycle"))?;
            total += weight;
        }
        require(total == claimed, format_args!("the edges weigh {total}, not {claimed}"))
    });
}
