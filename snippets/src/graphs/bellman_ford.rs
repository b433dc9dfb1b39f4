//! Shortest paths when edges may be negative, and negative cycles, by the Bellman–Ford algorithm.
//!
//! Lengths are integers or floats. The node count times any length must fit their type; a sum that
//! does not panics. To find a negative cycle anywhere, make every node a source.
//!
//! Rounding makes no cycle negative: where a float is negative, paths are compared exactly, as if
//! each length were longer by 10⁻¹⁵ of its size (5·10⁻⁷ in `f32`). To allow for larger errors, as
//! in logarithms, add your own margin to each length. Leave out missing edges: beside a length
//! 10²⁴ times the size of the most negative one, sums are compared as they round.
//!
//! - Also called: Bellman-Ford, SPFA, negative cycle, difference constraints
//! - Cost: O(nodes × edges), and less when shortest paths have few edges
//! - Verified by: tests only
//!
//! ```
//! use snippets::bellman_ford::BellmanFord;
//!
//! let edges = vec![(0, 1, 4), (0, 2, 1), (2, 3, -2), (3, 2, 1)];
//! let search = BellmanFord::directed(4, [0], &edges);
//! assert_eq!((search.distance(1), search.path_to(1)), (Some(4), Some(vec![0, 1])));
//! assert!(search.is_unbounded(3) && search.distance(3).is_none());
//! assert_eq!(search.negative_cycle().map(<[_]>::len), Some(2));
//! assert_eq!(BellmanFord::directed(4, [1], &edges).negative_cycle(), None);
//! ```

use super::{edge_list::EdgeList, exact_length::Scale, graph::Graph, weight::Weight};
use std::iter::successors;
use std::mem::replace;

const NO_PARENT: u32 = u32::MAX;

/// What a search found.
#[doc(alias("bellmanFord", "SPFA"))]
#[derive(Clone, Debug)]
pub struct BellmanFord<W> {
    distances: Vec<W>,
    parents: Vec<u32>,
    is_unbounded: Vec<bool>,
    negative_cycle: Option<Vec<usize>>,
}

impl<W: Weight> BellmanFord<W> {
    /// Searches from `sources` along one-way edges `(from, to, length)`.
    #[track_caller]
    pub fn directed<Form>(
        nodes: usize,
        sources: impl IntoIterator<Item = usize>,
        edges: impl EdgeList<(usize, usize, W), Form>,
    ) -> Self {
        Self::on(&Graph::weighted_directed(nodes, edges), sources)
    }

    /// Searches from `sources` along the edges of `graph`. A negative two-way edge is a cycle.
    #[track_caller]
    pub fn on(graph: &Graph<W>, sources: impl IntoIterator<Item = usize>) -> Self {
        let lengths = graph.edge_list().map(|(_, _, length)| length);
        let Some(scale) = Scale::of(graph.nodes(), lengths) else {
            return Self::search(graph, sources, |length| length);
        };
        let BellmanFord { distances, parents, is_unbounded, negative_cycle } =
            BellmanFord::search(graph, sources, |length| scale.exact(length));
        let distances = distances.iter().map(|distance| distance.length).collect();
        Self { distances, parents, is_unbounded, negative_cycle }
    }

    /// [`on`](Self::on), where an edge of the graph has the length `length_of(weight)`.
    #[track_caller]
    fn search<V: Copy>(
        graph: &Graph<V>,
        sources: impl IntoIterator<Item = usize>,
        length_of: impl Fn(V) -> W,
    ) -> Self {
        let nodes = graph.nodes();
        let mut search = Self {
            distances: vec![W::INFINITY; nodes],
            parents: vec![NO_PARENT; nodes],
            is_unbounded: vec![false; nodes],
            negative_cycle: None,
        };
        let mut improved = Vec::new();
        for source in sources {
            if search.distance(source).is_none() {
                search.distances[source] = W::default();
                improved.push(source);
            }
        }
        let mut is_listed = vec![false; nodes];
        for _ in 0..nodes {
            improved = search.relax(graph, &length_of, improved, &mut is_listed);
        }
        // No simple path has `nodes` edges, so what the last round improved lies past a negative
        // cycle. And each such cycle has a node among them, or its length could not be negative.
        search.negative_cycle = improved.first().map(|&node| search.cycle_above(node));
        while let Some(node) = improved.pop() {
            if !replace(&mut search.is_unbounded[node], true) {
                improved.extend(graph.neighbours(node));
            }
        }
        search
    }

    /// The least length from a source to `node`. There is none if no path leads there, or if the
    /// node [is unbounded](Self::is_unbounded).
    #[doc(alias = "dist")]
    #[track_caller]
    pub fn distance(&self, node: usize) -> Option<W> {
        let has_least = !self.is_unbounded(node) && self.distances[node] < W::INFINITY;
        has_least.then_some(self.distances[node])
    }

    /// The [`distance`](Self::distance) of each node in turn.
    pub fn distances(&self) -> impl ExactSizeIterator<Item = Option<W>> + '_ {
        (0..self.distances.len()).map(|node| self.distance(node))
    }

    /// Whether a way to `node` passes a negative cycle, and so can be made as short as one likes.
    #[track_caller]
    pub fn is_unbounded(&self, node: usize) -> bool {
        let nodes = self.distances.len();
        assert!(node < nodes, "node {node} is not in 0..{nodes}");
        self.is_unbounded[node]
    }

    /// A shortest path from a source to `node`, with both ends, if the node has a distance.
    #[track_caller]
    pub fn path_to(&self, node: usize) -> Option<Vec<usize>> {
        self.distance(node)?;
        let mut path = Vec::from_iter(self.ancestors(node));
        assert!(path.len() <= self.parents.len(), "rounding has closed the path into a loop");
        path.reverse();
        Some(path)
    }

    /// The nodes, in order and each once, of a negative cycle that a source leads to.
    pub fn negative_cycle(&self) -> Option<&[usize]> {
        self.negative_cycle.as_deref()
    }

    /// One round: follows the edges from the nodes that the last one improved, and lists those that
    /// improve now. It starts from the old distances, so that after k rounds no path has more than
    /// k edges, and a negative cycle cannot drive the lengths out of their type.
    #[track_caller]
    fn relax<V: Copy>(
        &mut self,
        graph: &Graph<V>,
        length_of: impl Fn(V) -> W,
        last: Vec<usize>,
        is_listed: &mut [bool],
    ) -> Vec<usize> {
        let old_distances = Vec::from_iter(last.iter().map(|&node| self.distances[node]));
        let mut improved = Vec::new();
        for (node, distance) in last.into_iter().zip(old_distances) {
            for (next, weight) in graph.edges(node) {
                let offer = distance.plus(length_of(weight));
                if offer < self.distances[next] {
                    (self.distances[next], self.parents[next]) = (offer, node as u32);
                    if !replace(&mut is_listed[next], true) {
                        improved.push(next);
                    }
                }
            }
        }
        improved.iter().for_each(|&node| is_listed[node] = false);
        improved
    }

    /// The cycle that the parents of `node` run into within as many steps as there are nodes.
    fn cycle_above(&self, node: usize) -> Vec<usize> {
        let start = self.ancestors(node).nth(self.parents.len()).unwrap();
        let mut cycle = vec![start];
        cycle.extend(self.ancestors(start).skip(1).take_while(|&node| node != start));
        cycle.reverse();
        cycle
    }

    /// `node`, its parent, and so on. On a cycle, it stops after one more than all nodes.
    fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        successors(Some(node), |&node| {
            let parent = self.parents[node];
            (parent != NO_PARENT).then_some(parent as usize)
        })
        .take(self.parents.len() + 1)
    }
}
