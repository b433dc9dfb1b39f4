//! A fixed graph in flat arrays, directed or not, with or without weights.
//!
//! Nodes are `0..nodes`. Loops and parallel edges are kept, and a node's edges keep their order.
//! A weight is any `Copy` value: a length, an edge's number, or a tuple of both.
//!
//! `graph[node]` is a slice of its neighbours, or of `(to, weight)`, as in a `Vec` of `Vec`s. The first
//! use copies all arcs into that form, which `neighbours` and `edges` do without.
//!
//! A search takes a graph by `on`, as in `Bfs::on(&graph, [0])`, and so do `Scc::of` and
//! `toposort::order_of`. Whatever asks for a list of edges takes `&graph` too.
//!
//! - Also called: adjacency list, CSR, compressed sparse row
//! - Cost: O(nodes + edges) to build; 4 bytes a node, and 12 an edge (16 if two-way) plus weights
//! - Verified by: lc-bipartitematching, lc-scc, lc-shortest-path
//!
//! ```
//! use snippets::graph::Graph;
//!
//! let edges = vec![(0, 1), (2, 1)];
//! let tree = Graph::undirected(3, &edges);
//! assert_eq!(tree.neighbours(1).collect::<Vec<_>>(), [0, 2]);
//! for &next in &tree[1] {
//!     assert_eq!(tree[next], [1]);
//! }
//!
//! let roads = Graph::weighted_directed(3, [(0, 1, 40), (0, 2, 15)]);
//! assert_eq!(roads.edges(0).collect::<Vec<_>>(), [(1, 40), (2, 15)]);
//! assert_eq!(roads[0], [(1, 40), (2, 15)]);
//! ```

use super::edge_list::{Borrowed, EdgeList};
use std::ops::{Index, Range};
use std::{iter::Map, slice::Iter, sync::OnceLock};

/// `(from, to, weight)`, as it is stored.
type Edge<W> = (u32, u32, W);

/// The edges as they were given, and the arcs of all nodes, sorted by the node that they leave.
#[derive(Clone, Debug)]
pub struct Graph<W = ()> {
    list: Vec<Edge<W>>,
    starts: Vec<u32>,
    arcs: Vec<(u32, W)>,
    /// Boxed, so that the compiler knows that nothing in a `&Graph` changes.
    derived: Box<Derived<W>>,
}

/// What is worked out from the arcs when it is first asked for.
#[derive(Clone, Debug)]
struct Derived<W> {
    neighbours: OnceLock<Vec<usize>>,
    edges: OnceLock<Vec<(usize, W)>>,
    has_negative_weight: OnceLock<bool>,
}

impl Graph {
    /// A graph of one-way edges `(from, to)`. With weights, it is [`Graph::weighted_directed`].
    #[track_caller]
    pub fn directed<Form>(nodes: usize, edges: impl EdgeList<(usize, usize), Form>) -> Self {
        Self::weighted_directed(nodes, edges.into_edges().map(|(from, to)| (from, to, ())))
    }

    /// A graph of two-way edges. A loop makes a node its own neighbour twice.
    #[track_caller]
    pub fn undirected<Form>(nodes: usize, edges: impl EdgeList<(usize, usize), Form>) -> Self {
        Self::weighted_undirected(nodes, edges.into_edges().map(|(from, to)| (from, to, ())))
    }
}

impl Graph<u32> {
    /// A graph in which an edge's weight is its place in the list.
    #[track_caller]
    pub(super) fn numbered(
        nodes: usize,
        edges: impl Iterator<Item = (usize, usize)>,
        two_way: bool,
    ) -> Self {
        let numbered = edges.enumerate().map(|(edge, (from, to))| (from, to, edge as u32));
        Self::build(nodes, packed(nodes, numbered), two_way)
    }
}

impl<W: Copy> Graph<W> {
    /// A graph of one-way edges `(from, to, weight)`.
    #[track_caller]
    pub fn weighted_directed<Form>(
        nodes: usize,
        edges: impl EdgeList<(usize, usize, W), Form>,
    ) -> Self {
        Self::build(nodes, packed(nodes, edges.into_edges()), false)
    }

    /// A graph of two-way edges `(one end, other end, weight)`.
    #[track_caller]
    pub fn weighted_undirected<Form>(
        nodes: usize,
        edges: impl EdgeList<(usize, usize, W), Form>,
    ) -> Self {
        Self::build(nodes, packed(nodes, edges.into_edges()), true)
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.starts.len() - 1
    }

    /// The edges that it was built from, as `(from, to, weight)`. Its `len()` is their count.
    pub fn edge_list(&self) -> impl ExactSizeIterator<Item = (usize, usize, W)> + '_ {
        EdgeList::<(usize, usize, W), _>::into_edges(self)
    }

    /// Where the edges from `node` lead. Its `len()` is the node's degree.
    #[doc(alias("neighbors", "adj"))]
    #[inline(always)]
    #[track_caller]
    pub fn neighbours(&self, node: usize) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.edges(node).map(|(to, _)| to)
    }

    /// The edges from `node`, as `(to, weight)`.
    #[inline(always)]
    #[track_caller]
    pub fn edges(&self, node: usize) -> impl ExactSizeIterator<Item = (usize, W)> + '_ {
        self.arcs[self.span(node)].iter().map(|&(to, weight)| (to as usize, weight))
    }

    pub(super) fn has_negative_weight(&self) -> bool
    where
        W: Default + PartialOrd,
    {
        let look = || self.list.iter().any(|edge| edge.2 < W::default());
        *self.derived.has_negative_weight.get_or_init(look)
    }

    #[inline(always)]
    #[track_caller]
    fn span(&self, node: usize) -> Range<usize> {
        let nodes = self.nodes();
        assert!(node < nodes, "node {node} is not in 0..{nodes}");
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    /// A counting sort. Each of `starts` is first a degree, then the end of a node's arcs, and
    /// after filling backwards their start.
    #[track_caller]
    pub(super) fn build(nodes: usize, list: Vec<Edge<W>>, two_way: bool) -> Self {
        let count = if two_way { 2 * list.len() } else { list.len() };
        assert!(u32::try_from(count).is_ok(), "{count} arcs do not fit in 32 bits");
        let mut starts = vec![0; nodes + 1];
        for &(from, to, _) in &list {
            starts[from as usize] += 1;
            if two_way {
                starts[to as usize] += 1;
            }
        }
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
        let derived = Box::new(Derived {
            neighbours: OnceLock::new(),
            edges: OnceLock::new(),
            has_negative_weight: OnceLock::new(),
        });
        Self { list, starts, arcs, derived }
    }
}

/// The edges in 32 bits an end, once each end is known to be a node.
#[track_caller]
fn packed<W>(nodes: usize, edges: impl Iterator<Item = (usize, usize, W)>) -> Vec<Edge<W>> {
    assert!(nodes < u32::MAX as usize, "{nodes} nodes do not fit in 32 bits");
    let mut list = Vec::with_capacity(edges.size_hint().0);
    for (from, to, weight) in edges {
        assert!(from.max(to) < nodes, "node {} is not in 0..{nodes}", from.max(to));
        list.push((from as u32, to as u32, weight));
    }
    list
}

impl Index<usize> for Graph {
    type Output = [usize];

    #[inline]
    fn index(&self, node: usize) -> &[usize] {
        let widen = || self.arcs.iter().map(|&(to, ())| to as usize).collect();
        &self.derived.neighbours.get_or_init(widen)[self.span(node)]
    }
}

impl<W: EdgeWeight> Index<usize> for Graph<W> {
    type Output = [(usize, W)];

    #[inline]
    fn index(&self, node: usize) -> &[(usize, W)] {
        let widen = || self.arcs.iter().map(|&(to, weight)| (to as usize, weight)).collect();
        &self.derived.edges.get_or_init(widen)[self.span(node)]
    }
}

/// A weight that `graph[node]` shows, which `()` is not. A type of your own needs only an empty impl.
pub trait EdgeWeight: Copy {}

macro_rules! edge_weights {
    ($($Weight:ty)+) => {$(impl EdgeWeight for $Weight {})+};
}

edge_weights!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool char);
impl<A: Copy, B: Copy> EdgeWeight for (A, B) {}
impl<A: Copy, B: Copy, C: Copy> EdgeWeight for (A, B, C) {}
impl<T: Copy, const N: usize> EdgeWeight for [T; N] {}

impl<'a, W> EdgeList<(usize, usize), Borrowed> for &'a Graph<W> {
    type Edges = Map<Iter<'a, Edge<W>>, fn(&Edge<W>) -> (usize, usize)>;

    fn into_edges(self) -> Self::Edges {
        self.list.iter().map(|&(from, to, _)| (from as usize, to as usize))
    }
}

impl<'a, W: Copy> EdgeList<(usize, usize, W), Borrowed> for &'a Graph<W> {
    type Edges = Map<Iter<'a, Edge<W>>, fn(&Edge<W>) -> (usize, usize, W)>;

    fn into_edges(self) -> Self::Edges {
        self.list.iter().map(|&(from, to, weight)| (from as usize, to as usize, weight))
    }
}
