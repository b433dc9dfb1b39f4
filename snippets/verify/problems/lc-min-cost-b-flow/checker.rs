//! Accepts any flow of the answer's cost that meets the bounds and supplies, with potentials that
//! prove it the cheapest.

use snippets::checker::{self, require};

const LIMIT: i128 = 10i128.pow(15);

fn main() {
    checker::run(|input, output, answer| {
        let (claimed, least): (String, String) = (output.read()?, answer.read());
        require(claimed == least, format_args!("the answer is {least}, not {claimed:.60}"))?;
        let Ok(least) = least.parse::<i128>() else { return Ok(()) };
        let (nodes, edges): (usize, usize) = input.read();
        let mut unsent: Vec<i128> = input.vec(nodes);
        let potentials = (0..nodes).map(|_| output.within(-LIMIT..=LIMIT));
        let potentials = potentials.collect::<Result<Vec<_>, _>>()?;
        let mut total = 0;
        for edge in 0..edges {
            let (from, to, low, high, cost): (usize, usize, i128, i128, i128) = input.read();
            let flow = output.within(low..=high)?;
            let reduced = cost + potentials[from] - potentials[to];
            require(flow == low || reduced <= 0, format_args!("edge {edge} should carry less"))?;
            require(flow == high || reduced >= 0, format_args!("edge {edge} should carry more"))?;
            unsent[from] -= flow;
            unsent[to] += flow;
            total += flow * cost;
        }
        for (node, unsent) in unsent.into_iter().enumerate() {
            require(unsent == 0, format_args!("node {node} is left with {unsent}"))?;
        }
        require(total == least, format_args!("the flow costs {total}, not {least}"))
    });
}
