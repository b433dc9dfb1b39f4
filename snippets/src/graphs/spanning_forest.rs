//! A minimum or maximum spanning forest, by Kruskal's algorithm.
//!
//! Edges are `(one end, other end, weight)`, and are known by their places in the list. Among equal
//! weights the earlier edge is preferred. Weights are integers or floats, negative ones too.
//!
//! - Also called: MST, minimum spanning tree, maximum spanning tree, Kruskal, Prim
//! - Cost: O(nodes + edges log edges)
//! - Verified by: lc-minimum-spanning-tree
//!
//! ```
//! use snippets::spanning_forest::SpanningForest;
//!
//! let cables = vec![(0, 1, 5), (1, 2, 9), (0, 2, 3)];
//! let cheapest = SpanningForest::minimum(3, &cables);
//! assert_eq!((cheapest.weight(), cheapest.edges()), (8, &[2, 0][..]));
//! assert!(cheapest.is_tree() && !SpanningForest::minimum(4, &cables).is_tree());
//! ```

use super::{dsu::Dsu, edge_list::EdgeList, weight::Weight};
use std::cmp::Ordering;

/// A spanning tree of each component of a graph.
#[derive(Clone, Debug)]
pub struct SpanningForest<W> {
    nodes: usize,
    edges: Vec<usize>,
    weights: Vec<W>,
}

impl<W: Weight> SpanningForest<W> {
    /// The lightest forest.
    #[doc(alias("kruskal", "prim", "mst"))]
    #[track_caller]
    pub fn minimum<Form>(nodes: usize, edges: impl EdgeList<(usize, usize, W), Form>) -> Self {
        Self::kruskal(nodes, edges.into_edges(), W::partial_cmp)
    }

    /// The heaviest forest.
    #[track_caller]
    pub fn maximum<Form>(nodes: usize, edges: impl EdgeList<(usize, usize, W), Form>) -> Self {
        Self::kruskal(nodes, edges.into_edges(), |a, b| b.partial_cmp(a))
    }

    /// The total weight, which must fit `W`. It is summed in O(nodes).
    #[doc(alias("cost", "total"))]
    #[track_caller]
    pub fn weight(&self) -> W {
        let mut total = W::default();
        for &weight in &self.weights {
            total = total.plus(weight);
        }
        total
    }

    /// The chosen edges, in the order of choice: lightest first, or heaviest first for a maximum.
    pub fn edges(&self) -> &[usize] {
        &self.edges
    }

    /// The weight of each of [`edges`](Self::edges).
    pub fn weights(&self) -> &[W] {
        &self.weights
    }

    /// How many trees there are.
    pub fn count(&self) -> usize {
        self.nodes - self.edges.len()
    }

    /// Whether there is just one, so that the graph is connected.
    pub fn is_tree(&self) -> bool {
        self.count() == 1
    }

    /// Takes each edge, in the order of `compare`, that joins two trees.
    #[track_caller]
    fn kruskal(
        nodes: usize,
        edges: impl Iterator<Item = (usize, usize, W)>,
        compare: impl Fn(&W, &W) -> Option<Ordering>,
    ) -> Self {
        assert!(nodes < u32::MAX as usize, "{nodes} nodes do not fit in 32 bits");
        let mut list = Vec::with_capacity(edges.size_hint().0);
        for (a, b, weight) in edges {
            assert!(a.max(b) < nodes, "node {} is not in 0..{nodes}", a.max(b));
            assert!(compare(&weight, &weight).is_some(), "a weight is NaN");
            list.push((weight, a as u32, b as u32, list.len() as u32));
        }
        assert!(u32::try_from(list.len()).is_ok(), "{} edges do not fit in 32 bits", list.len());
        list.sort_by(|a, b| compare(&a.0, &b.0).unwrap_or(Ordering::Equal));
        let mut forest = Self { nodes, edges: Vec::new(), weights: Vec::new() };
        let mut trees = Dsu::new(nodes);
        for (weight, a, b, edge) in list {
            if trees.join(a as usize, b as usize) {
                forest.edges.push(edge as usize);
                forest.weights.push(weight);
            }
        }
        forest
    }
}
