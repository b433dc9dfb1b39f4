//! Minimum Cost b-flow: the cheapest flow within bounds that meets each node's supply or demand.
//!
//! Once each edge carries its lower bound, a maximum flow from the nodes with too much to those with
//! too little finds a flow, if there is any. It is the cheapest when no cycle with room has a
//! negative cost. The network simplex method fills such cycles, and its potentials prove none is left.

use snippets::{bounded_flow::BoundedFlow, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (nodes, edges): (usize, usize) = input.read();
    let mut network = BoundedFlow::new(nodes);
    for node in 0..nodes {
        network.add_supply(node, input.read());
    }
    for _ in 0..edges {
        let (from, to, low, high, cost) = input.read();
        network.add_edge(from, to, low..=high, cost);
    }
    let Some(plan) = network.solve() else {
        return out.line("infeasible");
    };
    out.line(plan.cost);
    out.lines(plan.potentials);
    out.lines(plan.flows);
}
