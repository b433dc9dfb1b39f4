//! A depth-first forest of an undirected graph, and how far up each subtree has an edge.
//!
//! This is what `bridges` and `blocks` are read from. Nodes are ranked in the order of the search,
//! so a subtree is a run of ranks, and every edge outside the forest joins a node to an ancestor.
//!
//! - Cost: O(nodes + edges)

use super::graph::Graph;

const NONE: u32 = u32::MAX;

/// One node of the forest.
#[derive(Clone, Copy, Debug)]
pub struct Lowlink {
    node: u32,
    parent: u32,
    low: u32,
}

impl Lowlink {
    /// The node's number in the graph.
    pub fn node(&self) -> usize {
        self.node as usize
    }

    /// The rank of its parent, unless it is a root.
    pub fn parent(&self) -> Option<usize> {
        (self.parent != NONE).then_some(self.parent as usize)
    }

    /// The least rank in its subtree, or one edge away from it. The forest's edge to its parent does
    /// not count, but a parallel one does.
    pub fn low(&self) -> usize {
        self.low as usize
    }
}

/// The nodes of an undirected graph by rank. The root of each component is its least node.
pub fn lowlinks<W: Copy>(graph: &Graph<W>) -> Vec<Lowlink> {
    let mut ranks = vec![NONE; graph.nodes()];
    let mut visits = Vec::with_capacity(graph.nodes());
    let mut callers = Vec::new();
    for root in 0..graph.nodes() {
        if ranks[root] != NONE {
            continue;
        }
        let mut rank = visits.len() as u32;
        ranks[root] = rank;
        visits.push(Lowlink { node: root as u32, parent: NONE, low: rank });
        // `to_skip` is the parent's rank, until the first edge to it has been passed over.
        let (mut low, mut to_skip, mut rest) = (rank, NONE, graph.neighbours(root));
        loop {
            while let Some(next) = rest.next() {
                if ranks[next] == NONE {
                    callers.push((low, to_skip, rest));
                    let parent = std::mem::replace(&mut rank, visits.len() as u32);
                    ranks[next] = rank;
                    visits.push(Lowlink { node: next as u32, parent, low: rank });
                    (low, to_skip, rest) = (rank, parent, graph.neighbours(next));
                } else if ranks[next] == to_skip {
                    to_skip = NONE;
                } else {
                    low = low.min(ranks[next]);
                }
            }
            visits[rank as usize].low = low;
            let Some(caller) = callers.pop() else { break };
            rank = visits[rank as usize].parent;
            (low, to_skip, rest) = (low.min(caller.0), caller.1, caller.2);
        }
    }
    visits
}
