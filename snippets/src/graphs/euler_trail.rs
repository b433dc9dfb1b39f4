//! A walk that takes every edge once, directed or not, by Hierholzer's algorithm.
//!
//! Edges are known by their places in the list, and nodes without edges do not matter. Of all trails
//! from its start, it finds the one whose edges are lexicographically least; so sort the edges to
//! get the least nodes. Unless told where, it starts at the least node that it can.
//!
//! - Also called: Eulerian path, Eulerian circuit, Euler cycle, Hierholzer, one-stroke drawing
//! - Cost: O(nodes + edges)
//! - Verified by: lc-eulerian-trail-directed
//!
//! ```
//! use snippets::euler_trail::EulerTrail;
//!
//! let edges = vec![(1, 0), (1, 2), (2, 1)];
//! let trail = EulerTrail::directed(3, &edges).unwrap();
//! assert!(!trail.is_circuit());
//! assert_eq!((trail.nodes, trail.edges), (vec![1, 2, 1, 0], vec![1, 2, 0]));
//! assert_eq!(EulerTrail::undirected(3, &edges).unwrap().nodes, [0, 1, 2, 1]);
//! assert_eq!(EulerTrail::undirected_from(3, 2, &edges), None);
//! ```

use super::{edge_list::EdgeList, graph::Graph};

/// A trail through all edges. In a graph without any, it is one node.
#[doc(alias = "eulerWalk")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EulerTrail {
    /// The nodes in order, with both ends: one more than the edges.
    pub nodes: Vec<usize>,
    /// The edge from each node to the next.
    pub edges: Vec<usize>,
}

impl EulerTrail {
    /// A trail along one-way edges `(from, to)`, if there is any.
    #[track_caller]
    pub fn directed<Form>(
        nodes: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Option<Self> {
        let graph = Graph::numbered(nodes, edges.into_edges(), false);
        Self::walk(&graph, &directed_starts(&graph), None)
    }

    /// A trail along two-way edges, if there is any.
    #[track_caller]
    pub fn undirected<Form>(
        nodes: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Option<Self> {
        let graph = Graph::numbered(nodes, edges.into_edges(), true);
        Self::walk(&graph, &undirected_starts(&graph), None)
    }

    /// Like [`directed`](Self::directed), for a trail that begins at `start`.
    #[track_caller]
    pub fn directed_from<Form>(
        nodes: usize,
        start: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Option<Self> {
        let graph = Graph::numbered(nodes, edges.into_edges(), false);
        Self::walk(&graph, &directed_starts(&graph), Some(start))
    }

    /// Like [`undirected`](Self::undirected), for a trail that begins at `start`.
    #[track_caller]
    pub fn undirected_from<Form>(
        nodes: usize,
        start: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Option<Self> {
        let graph = Graph::numbered(nodes, edges.into_edges(), true);
        Self::walk(&graph, &undirected_starts(&graph), Some(start))
    }

    /// Whether it ends where it starts. If one trail through a graph does, they all do.
    pub fn is_circuit(&self) -> bool {
        self.nodes.first() == self.nodes.last()
    }

    /// Walks on until it is stuck, which can only be at the end of what is left to lay out. So a
    /// stuck step is the trail's last unplaced one, and the walk backs up to look for detours.
    #[track_caller]
    fn walk(graph: &Graph<u32>, starts: &Starts, wanted: Option<usize>) -> Option<Self> {
        let start = starts.choose(graph, wanted)?;
        let edge_count = graph.edge_list().len();
        let mut untried = Vec::from_iter((0..graph.nodes()).map(|node| graph.edges(node)));
        let mut is_taken = vec![false; edge_count];
        let (mut nodes, mut edges) = (vec![start; edge_count + 1], vec![0; edge_count]);
        // The walk fills the trail from the front, and its placed steps move to the back.
        let (mut walked, mut unplaced) = (0, edge_count);
        loop {
            let node = nodes[walked];
            if let Some((next, edge)) = untried[node].find(|&(_, edge)| !is_taken[edge as usize]) {
                is_taken[edge as usize] = true;
                (edges[walked], nodes[walked + 1]) = (edge as usize, next);
                walked += 1;
            } else if walked > 0 {
                (walked, unplaced) = (walked - 1, unplaced - 1);
                (edges[unplaced], nodes[unplaced + 1]) = (edges[walked], node);
            } else {
                return (unplaced == 0).then_some(Self { nodes, edges });
            }
        }
    }
}

/// Where the degrees let a trail start.
enum Starts {
    Anywhere,
    OneOf(Vec<usize>),
    Nowhere,
}

impl Starts {
    #[track_caller]
    fn choose(&self, graph: &Graph<u32>, wanted: Option<usize>) -> Option<usize> {
        let nodes = graph.nodes();
        if let Some(start) = wanted {
            assert!(start < nodes, "node {start} is not in 0..{nodes}");
        }
        let has_edges = |&node: &usize| graph.edges(node).len() > 0;
        match self {
            Self::Anywhere => wanted.or_else(|| (0..nodes).find(has_edges).or((0..nodes).next())),
            Self::OneOf(ends) => ends.iter().copied().find(|&end| wanted.unwrap_or(end) == end),
            Self::Nowhere => None,
        }
    }
}

/// A trail leaves each node as often as it enters, but for once more at the start of an open one.
fn directed_starts(graph: &Graph<u32>) -> Starts {
    let mut entering = vec![0u32; graph.nodes()];
    (0..graph.nodes()).flat_map(|node| graph.neighbours(node)).for_each(|next| entering[next] += 1);
    let surplus = |node: usize| graph.edges(node).len().saturating_sub(entering[node] as usize);
    match Vec::from_iter((0..graph.nodes()).filter(|&node| surplus(node) > 0)) {
        ends if ends.is_empty() => Starts::Anywhere,
        ends if ends.len() == 1 && surplus(ends[0]) == 1 => Starts::OneOf(ends),
        _ => Starts::Nowhere,
    }
}

/// Only the two ends of an open trail have odd degrees.
fn undirected_starts(graph: &Graph<u32>) -> Starts {
    let ends = Vec::from_iter((0..graph.nodes()).filter(|&node| graph.edges(node).len() % 2 == 1));
    match ends.len() {
        0 => Starts::Anywhere,
        2 => Starts::OneOf(ends),
        _ => Starts::Nowhere,
    }
}
