//! Persistent Unionfind: make versions of a graph by adding an edge to any earlier one, and tell
//! whether two vertices are connected in a version.
//!
//! Each query hangs from the version that it names, so they form a tree. Walk it depth first with
//! one set of components, and undo joins on the way back up. O(N + Q log N).

use snippets::{graph::Graph, rollback_dsu::RollbackDsu, scanner::Scanner, writer::Writer};

/// Its kind, the version that it names, and two vertices.
type Query = (u8, i32, u32, u32);

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (vertices, count): (usize, usize) = input.read();
    let queries = input.vec(count);
    out.lines(answers(vertices, &queries).into_iter().flatten().map(u8::from));
}

/// For each query that asks, whether its vertices are connected.
fn answers(vertices: usize, queries: &[Query]) -> Vec<Option<bool>> {
    // Version -1, which has no edges, takes the node after the queries' own.
    let edgeless = queries.len();
    let parents = queries.iter().map(|&(_, version, ..)| version.try_into().unwrap_or(edgeless));
    let tree = Graph::directed(edgeless + 1, parents.zip(0..));

    let mut components = RollbackDsu::new(vertices);
    let mut answers = vec![None; queries.len()];
    let mut stack = vec![];
    stack.extend(tree.neighbours(edgeless).map(|child| (child, components.checkpoint())));
    while let Some((query, checkpoint)) = stack.pop() {
        components.rollback(checkpoint);
        match queries[query] {
            (0, _, u, v) => _ = components.join(u as usize, v as usize),
            (1, _, u, v) => answers[query] = Some(components.same(u as usize, v as usize)),
            (kind, ..) => panic!("there is no query of kind {kind}"),
        }
        stack.extend(tree.neighbours(query).map(|child| (child, components.checkpoint())));
    }
    answers
}
