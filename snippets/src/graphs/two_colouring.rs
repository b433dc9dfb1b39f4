//! Two colours for the nodes of a graph, such that every edge joins different ones.
//!
//! - Also called: bipartite check, is bipartite, two-coloring, 2-coloring, odd cycle
//! - Cost: O(nodes + edges)
//! - Verified by: tests only
//!
//! ```
//! use snippets::two_colouring::two_colouring;
//!
//! assert_eq!(two_colouring(4, [(0, 1), (2, 1)]), Some(vec![false, true, false, false]));
//! assert_eq!(two_colouring(3, [(0, 1), (1, 2), (2, 0)]), None);
//! ```

use super::{edge_list::EdgeList, graph::Graph};

/// Each node's colour, or `None` if a cycle is odd. The least node of each component gets `false`.
#[doc(alias("is_bipartite", "two_coloring"))]
#[track_caller]
pub fn two_colouring<Form>(
    nodes: usize,
    edges: impl EdgeList<(usize, usize), Form>,
) -> Option<Vec<bool>> {
    let graph = Graph::undirected(nodes, edges);
    let mut colours = vec![None; nodes];
    let mut waiting = Vec::new();
    for root in 0..nodes {
        if colours[root].is_none() {
            colours[root] = Some(false);
            waiting.push(root);
        }
        while let Some(node) = waiting.pop() {
            let opposite = colours[node].map(|colour| !colour);
            for next in graph.neighbours(node) {
                if colours[next].is_none() {
                    colours[next] = opposite;
                    waiting.push(next);
                } else if colours[next] != opposite {
                    return None;
                }
            }
        }
    }
    colours.into_iter().collect()
}
