//! Dynamic Graph Vertex Add Component Sum: add and remove edges, add to vertices, and sum components.
//!
//! All queries are known beforehand, so each edge lasts for a known stretch of them, which splits
//! into O(log Q) nodes of a segment tree. A walk round that tree only joins components and undoes
//! the latest join, and meets each query with just its edges in place. O(N + Q log Q log N).

use snippets::{dynamic_connectivity::DynamicConnectivity, scanner::Scanner, writer::Writer};

fn main() {
    let mut input = Scanner::stdin();
    let (vertices, queries): (usize, usize) = input.read();
    let mut graph = DynamicConnectivity::with_values(input.vec::<u64>(vertices), |a, b| a + b);
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => graph.add_edge(input.read(), input.read()),
            1 => _ = graph.remove_edge(input.read(), input.read()),
            2 => graph.add_value(input.read(), input.read()),
            3 => _ = graph.ask(input.read()),
            kind => panic!("there is no query of kind {kind}"),
        }
    }
    Writer::stdout().lines(graph.answers(|components, vertex| components.fold(vertex)));
}
