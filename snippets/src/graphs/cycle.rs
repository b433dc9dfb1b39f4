//! Some cycle of a directed or an undirected graph, as nodes and as edges.
//!
//! Edges are known by their places in the list. A loop is a cycle, and so are two parallel edges of
//! an undirected graph.
//!
//! - Also called: cycle detection, find a cycle, is acyclic
//! - Cost: O(nodes + edges)
//! - Verified by: lc-cycle-detection
//!
//! ```
//! use snippets::cycle::Cycle;
//!
//! let edges = vec![(0, 1), (1, 2), (0, 2)];
//! assert_eq!(Cycle::directed(3, &edges), None);
//! let cycle = Cycle::undirected(3, &edges).unwrap();
//! assert_eq!((cycle.nodes, cycle.edges), (vec![0, 1, 2], vec![0, 1, 2]));
//! ```

use super::{edge_list::EdgeList, graph::Graph};

/// A closed walk with no node or edge twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The nodes, in order.
    pub nodes: Vec<usize>,
    /// The edge from each node to the next, and at last the edge back to the first.
    pub edges: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Unseen,
    OnPath,
    Finished,
}

impl Cycle {
    /// A cycle along one-way edges `(from, to)`, if there is any.
    #[track_caller]
    pub fn directed<Form>(
        nodes: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Option<Self> {
        Self::find(&Graph::numbered(nodes, edges.into_edges(), false))
    }

    /// A cycle along two-way edges, if there is any.
    #[track_caller]
    pub fn undirected<Form>(
        nodes: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Option<Self> {
        Self::find(&Graph::numbered(nodes, edges.into_edges(), true))
    }

    /// Depth-first search, until an edge leads back onto its path. The edge that it came by does
    /// not count.
    fn find(graph: &Graph<u32>) -> Option<Self> {
        let mut marks = vec![Mark::Unseen; graph.nodes()];
        // Each node on the path, the edge that led to it, and its edges that are left to try.
        let mut path = Vec::new();
        for root in 0..graph.nodes() {
            if marks[root] == Mark::Unseen {
                marks[root] = Mark::OnPath;
                path.push((root, None, graph.edges(root)));
            }
            while let Some((node, came_by, rest)) = path.last_mut() {
                let is_open = |&(next, edge): &(usize, u32)| {
                    marks[next] != Mark::Finished && Some(edge) != *came_by
                };
                let Some((next, edge)) = rest.find(is_open) else {
                    marks[*node] = Mark::Finished;
                    path.pop();
                    continue;
                };
                if marks[next] == Mark::OnPath {
                    let cycle = path.iter().skip_while(|step| step.0 != next);
                    let edges = cycle.clone().skip(1).filter_map(|step| step.1).chain([edge]);
                    let edges = edges.map(|edge| edge as usize).collect();
                    return Some(Self { nodes: cycle.map(|step| step.0).collect(), edges });
                }
                marks[next] = Mark::OnPath;
                path.push((next, Some(edge), graph.edges(next)));
            }
        }
        None
    }
}
