//! Two-Edge-Connected Components: the groups of nodes that no single edge can part.
//!
//! In a depth-first forest, the edge above a node is a bridge unless another edge leaves the node's
//! subtree. The components are what the forest falls into without its bridges. O(N + M).

use snippets::{bridges::Bridges, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (n, m): (usize, usize) = input.read();
    let bridges = Bridges::new(n, (0..m).map(|_| input.read()));
    out.line(bridges.component_count());
    for members in (0..bridges.component_count()).map(|component| bridges.members(component)) {
        out.put((members.len(), ""));
        out.row(members);
    }
}
