//! Accepts any trail through all edges of each graph that has one.

use snippets::checker::{self, require, Checked, Output};

fn main() {
    checker::run(|input, output, answer| {
        for case in 1..=input.read::<usize>() {
            let (n, m): (usize, usize) = input.read();
            let edges = input.vec(m);
            let (claimed, exists): (String, String) = (output.read()?, answer.read());
            require(
                claimed == exists,
                format_args!("case {case}: expected {exists}, found `{claimed:.60}`"),
            )?;
            if exists == "Yes" {
                let _their_trail: Vec<usize> = answer.vec(2 * m + 1);
                check_trail(n, &edges, output).map_err(|fault| format!("case {case}: {fault}"))?;
            }
        }
        Ok(())
    });
}

fn check_trail(n: usize, edges: &[(usize, usize)], output: &mut Output) -> Checked {
    let nodes = (0..=edges.len()).map(|_| output.within(0..n)).collect::<Checked<Vec<_>>>()?;
    let mut is_taken = vec![false; edges.len()];
    for step in nodes.windows(2) {
        let (edge, from, to) = (output.within(0..edges.len())?, step[0], step[1]);
        require(!is_taken[edge], format_args!("edge {edge} is taken twice"))?;
        require(
            edges[edge] == (from, to),
            format_args!("edge {edge} does not lead from {from} to {to}"),
        )?;
        is_taken[edge] = true;
    }
    Ok(())
}
