//! Accepts any closed walk that takes no edge twice, or -1 if there is none.

use snippets::checker::{self, require};

fn main() {
    checker::run(|input, output, answer| {
        let (_, m): (usize, usize) = input.read();
        let edges: Vec<(usize, usize)> = input.vec(m);
        let len: i64 = output.read()?;
        if answer.read::<i64>() == -1 {
            return require(len == -1, "there is no cycle");
        }
        require(len > 0, "there is a cycle")?;
        let (mut cycle, mut is_taken) = (Vec::new(), vec![false; m]);
        for _ in 0..len {
            let edge = output.within(0..m)?;
            require(!is_taken[edge], format_args!("edge {edge} is taken twice"))?;
            is_taken[edge] = true;
            cycle.push(edge);
        }
        cycle.iter().zip(cycle.iter().cycle().skip(1)).try_for_each(|(&edge, &next)| {
            let follows = edges[edge].1 == edges[next].0;
            require(follows, format_args!("edge {next} does not follow edge {edge}"))
        })
    });
}
