//! The tree of centroids, with distances: for queries about all nodes near a given one.
//!
//! A centroid's parent is that of the piece around its own. The tree is O(log n) deep, and the path
//! between two nodes passes their lowest common ancestor in it. So keep something at each centroid,
//! and let changes and queries visit a node's ancestors.
//!
//! - Also called: centroid decomposition, nearest marked node
//! - Cost: O(nodes log nodes) to build, and as many distances kept
//! - Verified by: tests only
//!
//! ```
//! use snippets::centroid_tree::CentroidTree;
//!
//! let tree = CentroidTree::new(5, [(0, 1), (1, 2), (2, 3), (3, 4)]);
//! let mut nearest = vec![usize::MAX / 2; 5];
//! for marked in [0, 4] {
//!     for (centroid, distance) in tree.ancestors(marked) {
//!         nearest[centroid] = nearest[centroid].min(distance);
//!     }
//! }
//! let to_marked = tree.ancestors(3).map(|(centroid, distance)| nearest[centroid] + distance);
//! assert_eq!((tree.root(), to_marked.min()), (2, Some(1)));
//! ```

use super::{centroid::decompose_weighted, edge_list::EdgeList, weight::Weight};

/// The centroids of a tree on `0..nodes`, with distances of type `W`.
#[derive(Clone, Debug)]
pub struct CentroidTree<W = usize> {
    root: usize,
    parents: Vec<u32>,
    depths: Vec<u8>,
    /// By depth, then by node: its distance to its ancestor of that depth.
    distances: Vec<Vec<W>>,
}

impl CentroidTree {
    /// Decomposes a tree whose edges each have length 1.
    #[track_caller]
    pub fn new<Form>(nodes: usize, edges: impl EdgeList<(usize, usize), Form>) -> Self {
        Self::weighted(nodes, edges.into_edges().map(|(u, v)| (u, v, 1)))
    }
}

impl<W: Weight> CentroidTree<W> {
    /// Decomposes a tree of edges `(one end, other end, length)`. Every distance must fit `W`.
    #[track_caller]
    pub fn weighted<Form>(nodes: usize, edges: impl EdgeList<(usize, usize, W), Form>) -> Self {
        let (parents, depths) = (vec![0; nodes], vec![0; nodes]);
        let mut tree = Self { root: 0, parents, depths, distances: Vec::new() };
        decompose_weighted(nodes, edges, |piece| {
            let centroid = piece.centroid();
            let depth = tree.depths[centroid];
            if depth == 0 {
                tree.root = centroid;
            }
            if depth as usize == tree.distances.len() {
                tree.distances.push(vec![W::default(); nodes]);
            }
            let distances = &mut tree.distances[depth as usize];
            for member in &piece.members()[1..] {
                distances[member.node] = distances[member.parent].plus(member.weight);
                tree.parents[member.node] = centroid as u32;
                tree.depths[member.node] = depth + 1;
            }
        });
        tree
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.parents.len()
    }

    /// The centroid of the whole tree.
    pub fn root(&self) -> usize {
        self.root
    }

    /// The centroid of the piece around that of `node`, unless `node` is the root.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (self.depth(node) > 0).then(|| self.parents[node] as usize)
    }

    /// How many centroids are above `node`: at most log₂ of the number of nodes.
    #[track_caller]
    pub fn depth(&self, node: usize) -> usize {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
        self.depths[node] as usize
    }

    /// `node` and each centroid above it, up to the root, as `(centroid, distance from node)`.
    #[track_caller]
    pub fn ancestors(&self, node: usize) -> impl Iterator<Item = (usize, W)> + '_ {
        let distances = self.distances[..=self.depth(node)].iter().rev().map(move |row| row[node]);
        std::iter::successors(Some(node), |&centroid| self.parent(centroid)).zip(distances)
    }
}
