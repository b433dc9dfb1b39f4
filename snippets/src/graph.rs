//! A fixed graph in two flat arrays, directed or not, with or without weights.
//!
//! Nodes are `0..nodes`. Loops and parallel edges are kept, and a node's edges keep their order.
//! A weight is any `Copy` value: a length, an edge's number, or a tuple of both.
//!
//! - Cost: O(nodes + edges) to build; 4 bytes a node, and 4 bytes and a weight for each arc
//! - Verified by: lc-bipartitematching, lc-scc, lc-shortest-path
//!
//! ```
//! use snippets::graph::Graph;
//!
//! let tree = Graph::undirected(3, [(0, 1), (2, 1)]);
//! assert_eq!(tree.neighbours(1).collect::<Vec<_>>(), [0, 2]);
//!
//! let roads = Graph::weighted_directed(3, [(0, 1, 40), (0, 2, 15)]);
//! assert_eq!(roads.edges(0).collect::<Vec<_>>(), [(1, 40), (2, 15)]);
//! ```

/// The arcs of all nodes, sorted by the node that they leave.
#[derive(Clone)]
pub struct Graph<W = ()> {
    starts: Vec<u32>,
    arcs: Vec<(u32, W)>,
}

impl Graph {
    /// A graph of one-way edges `(from, to)`.
    pub fn directed(nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self::build(nodes, edges.into_iter().map(|(from, to)| (from, to, ())), false)
    }

    /// A graph of two-way edges. A loop makes a node its own neighbour twice.
    pub fn undirected(nodes: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        Self::build(nodes, edges.into_iter().map(|(from, to)| (from, to, ())), true)
    }
}

impl<W: Copy> Graph<W> {
    /// A graph of one-way edges `(from, to, weight)`.
    pub fn weighted_directed(
        nodes: usize,
        edges: impl IntoIterator<Item = (usize, usize, W)>,
    ) -> Self {
        Self::build(nodes, edges.into_iter(), false)
    }

    /// A graph of two-way edges `(one end, other end, weight)`.
    pub fn weighted_undirected(
        nodes: usize,
        edges: impl IntoIterator<Item = (usize, usize, W)>,
    ) -> Self {
        Self::build(nodes, edges.into_iter(), true)
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where the edges from `node` lead. Its `len()` is the node's degree.
    #[inline(always)]
    pub fn neighbours(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.edges(node).map(|(to, _)| to)
    }

    /// The edges from `node`, as `(to, weight)`.
    #[inline(always)]
    pub fn edges(&self, node: usize) -> impl ExactSizeIterator<Item = (usize, W)> + '_ {
        let nodes = self.nodes();
        assert!(node < nodes, "node {node} is not in 0..{nodes}");
        let arcs = &self.arcs[self.starts[node] as usize..self.starts[node + 1] as usize];
        arcs.iter().map(|&(to, weight)| (to as usize, weight))
    }

    /// A counting sort. Each of `starts` is first a degree, then the end of a node's arcs, and
    /// after filling backwards their start.
    fn build(nodes: usize, edges: impl Iterator<Item = (usize, usize, W)>, two_way: bool) -> Self {
        assert!(nodes < u32::MAX as usize, "{nodes} nodes do not fit in 32 bits");
        let (mut list, mut starts) = (Vec::with_capacity(edges.size_hint().0), vec![0; nodes + 1]);
        for (from, to, weight) in edges {
            assert!(from.max(to) < nodes, "node {} is not in 0..{nodes}", from.max(to));
            list.push((from as u32, to as u32, weight));
            starts[from] += 1;
            if two_way {
                starts[to] += 1;
            }
        }
        let count = list.len() << usize::from(two_way);
        assert!(u32::try_from(count).is_ok(), "{count} arcs do not fit in 32 bits");
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        let mut arcs = list.first().map_or(Vec::new(), |edge| vec![(0, edge.2); count]);
        let mut place = |from: u32, arc| {
            starts[from as usize] -= 1;
            arcs[starts[from as usize] as usize] = arc;
        };
        for &(from, to, weight) in list.iter().rev() {
            place(from, (to, weight));
            if two_way {
                place(to, (from, weight));
            }
        }
        Self { starts, arcs }
    }
}
