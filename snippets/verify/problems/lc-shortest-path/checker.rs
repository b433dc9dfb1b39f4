//! Accepts any simple path from s to t that is as short as the answer's.

use snippets::checker::{self, require};
use std::collections::HashMap;

fn main() {
    checker::run(|input, output, answer| {
        let (n, m, s, t): (usize, usize, usize, usize) = input.read();
        let mut lengths = HashMap::new();
        for (from, to, length) in input.vec::<(usize, usize, i64)>(m) {
            let least = lengths.entry((from, to)).or_insert(length);
            *least = length.min(*least);
        }
        let (claimed, shortest): (i64, i64) = (output.read()?, answer.read());
        require(claimed == shortest, format_args!("the length is {shortest}, not {claimed}"))?;
        if shortest == -1 {
            return Ok(());
        }
        let (mut visited, mut at, mut sum) = (vec![false; n], s, 0);
        visited[s] = true;
        for _ in 0..output.within(0..n)? {
            let (from, to) = (output.within(0..n)?, output.within(0..n)?);
            require(from == at, format_args!("the path is at {at}, but goes on from {from}"))?;
            sum += lengths.get(&(from, to)).ok_or_else(|| format!("{from} {to} is no edge"))?;
            require(!visited[to], format_args!("the path visits {to} twice"))?;
            (visited[to], at) = (true, to);
        }
        require(at == t, format_args!("the path ends at {at}, not {t}"))?;
        require(sum == claimed, format_args!("the edges add up to {sum}, not {claimed}"))
    });
}
