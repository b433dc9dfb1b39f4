//! Cycle Detection: the edges of some cycle in a directed graph.
//!
//! A depth-first search meets an edge back onto its own path exactly when there is a cycle: the
//! first node of a cycle that it enters stays on the path until all the others are done. O(N + M).

use snippets::{cycle::Cycle, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (n, m): (usize, usize) = input.read();
    let Some(cycle) = Cycle::directed(n, (0..m).map(|_| input.read())) else {
        return out.line(-1);
    };
    out.line(cycle.edges.len());
    out.lines(&cycle.edges);
}
