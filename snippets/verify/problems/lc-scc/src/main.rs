//! Strongly Connected Components: list them in topological order.
//!
//! A depth-first search finishes a component only after all those that it leads to, so the reverse
//! of the order in which they finish is topological. O(N + M).

use snippets::{graph::Graph, scanner::Scanner, scc::Scc, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (n, m): (usize, usize) = input.read();
    let graph = Graph::directed(n, (0..m).map(|_| input.read()));
    let scc = Scc::of(&graph);
    out.line(scc.count());
    for members in (0..scc.count()).map(|component| scc.members(component)) {
        out.put((members.len(), ""));
        out.row(members);
    }
}
