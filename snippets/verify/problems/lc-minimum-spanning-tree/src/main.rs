//! Minimum Spanning Tree: the lightest set of edges that connects a graph.
//!
//! The lightest edge between two parts of the nodes is always safe to take. So Kruskal's algorithm
//! goes through the edges by weight, and takes each that joins two trees. O(N + M log M).

use snippets::{scanner::Scanner, spanning_forest::SpanningForest, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (n, m): (usize, usize) = input.read();
    let tree = SpanningForest::<u64>::minimum(n, (0..m).map(|_| input.read()));
    out.line(tree.weight());
    out.row(tree.edges());
}
