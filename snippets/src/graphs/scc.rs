//! Strongly connected components, numbered in topological order.
//!
//! Nodes are `0..nodes`. No edge leads from a component to one with a smaller number.
//!
//! - Also called: SCC, Tarjan's algorithm, condensation
//! - Cost: O(nodes + edges)
//! - Verified by: lc-scc
//!
//! ```
//! use snippets::{graph::Graph, scc::Scc};
//!
//! let graph = Graph::directed(3, [(0, 1), (1, 0), (2, 1)]);
//! let scc = Scc::of(&graph);
//! assert_eq!(scc.count(), 2);
//! assert_eq!([0, 1, 2].map(|node| scc.component(node)), [1, 1, 0]);
//! assert_eq!(scc.members(1).collect::<Vec<_>>(), [0, 1]);
//! ```

use super::graph::Graph;

/// The components of a directed graph.
#[doc(alias("SccGraph", "scc_graph"))]
#[derive(Clone, Debug)]
pub struct Scc {
    /// Components are stored as they were found, which is from last to first.
    marks: Vec<u32>,
    members: Vec<u32>,
    ends: Vec<u32>,
}

impl Scc {
    /// Runs Tarjan's search, which calls `neighbours` once a node.
    #[track_caller]
    pub fn new<I: IntoIterator<Item = usize>>(
        nodes: usize,
        mut neighbours: impl FnMut(usize) -> I,
    ) -> Self {
        assert!(nodes < u32::MAX as usize, "{nodes} nodes do not fit in 32 bits");
        // A mark is 0 until its node is seen, then the node's height in `open`, and at last
        // `!(components found before its own)`, which is above every height.
        let mut marks = vec![0; nodes];
        let (mut members, mut ends) = (Vec::with_capacity(nodes), vec![0]);
        let (mut open, mut calls) = (Vec::new(), Vec::new());
        for root in 0..nodes {
            if marks[root] != 0 {
                continue;
            }
            open.push(root as u32);
            marks[root] = 1;
            // `low` is the least height that the node at `height` is known to reach.
            let (mut height, mut low, mut rest) = (1, 1, neighbours(root).into_iter());
            loop {
                while let Some(next) = rest.next() {
                    assert!(next < nodes, "node {next} is not in 0..{nodes}");
                    if marks[next] == 0 {
                        calls.push((height, low, rest));
                        open.push(next as u32);
                        height = open.len() as u32;
                        (marks[next], low, rest) = (height, height, neighbours(next).into_iter());
                    } else {
                        low = low.min(marks[next]);
                    }
                }
                if low == height {
                    while open.len() >= height as usize {
                        let member = open.pop().unwrap();
                        marks[member as usize] = !(ends.len() as u32 - 1);
                        members.push(member);
                    }
                    ends.push(members.len() as u32);
                }
                let Some(caller) = calls.pop() else { break };
                (height, low, rest) = (caller.0, low.min(caller.1), caller.2);
            }
        }
        Self { marks, members, ends }
    }

    /// The components of `graph`.
    pub fn of<W: Copy>(graph: &Graph<W>) -> Self {
        Self::new(graph.nodes(), |node| graph.neighbours(node))
    }

    /// How many components there are.
    #[doc(alias = "ncomps")]
    pub fn count(&self) -> usize {
        self.ends.len() - 1
    }

    /// The number of the component that holds `node`.
    #[doc(alias("comp", "scc_ids"))]
    #[track_caller]
    pub fn component(&self, node: usize) -> usize {
        let nodes = self.marks.len();
        assert!(node < nodes, "node {node} is not in 0..{nodes}");
        self.count() - 1 - !self.marks[node] as usize
    }

    /// The nodes of a component, in no promised order. Its `len()` is the component's size.
    #[doc(alias("scc", "groups"))]
    #[track_caller]
    pub fn members(&self, component: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        let count = self.count();
        assert!(component < count, "component {component} is not in 0..{count}");
        let span = self.ends[count - component - 1] as usize..self.ends[count - component] as usize;
        self.members[span].iter().rev().map(|&node| node as usize)
    }
}
