//! Lowest common ancestors, depths and distances in a rooted tree, each in constant time.
//!
//! This is Schieber and Vishkin's method. Number the nodes in preorder from 1, and label each with
//! the number in its subtree that ends in the most zeros. Equal labels form a path. Read as the
//! in-order numbers of a complete binary tree, labels only ever climb on the way to the root, so
//! a few bit operations find the lowest path that two nodes have above them.
//!
//! For k-th ancestors or paths, see `hld`.
//!
//! - Also called: LCA
//! - Cost: O(nodes) to build, O(1) a query; 24 to 32 bytes a node
//! - Verified by: lc-lca
//! - Trick: these labels save 27% on lc-lca, and half its memory, against a sparse table
//!
//! ```
//! use snippets::lca::Lca;
//!
//! let tree = Lca::new(5, 0, [(0, 1), (1, 2), (3, 1), (0, 4)]);
//! assert_eq!((tree.lca(2, 3), tree.lca(2, 4)), (1, 0));
//! assert_eq!((tree.depth(3), tree.distance(3, 4)), (2, 3));
//!
//! let roads = Lca::weighted(4, 0, [(0, 1, 30), (1, 2, 4), (3, 1, 5)]);
//! assert_eq!((roads.lca(2, 3), roads.distance(2, 3), roads.edges_between(2, 3)), (1, 9, 2));
//! ```

use super::leaf_peeling::{peel, Link};
use super::{edge_list::EdgeList, root_distances::RootDistances, weight::Weight};
use std::ops::{Deref, Sub};

/// What a query needs of a node. It is kept small, since a query mostly waits for memory.
#[derive(Clone, Copy, Debug, Default)]
struct Tag {
    label: u32,
    /// The lowest bits of all labels from here to the root.
    levels: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    depth: u32,
    parent: u32,
}

/// A tree on `0..nodes`, ready for queries.
#[doc(alias = "LCA")]
#[derive(Clone, Debug)]
pub struct Lca {
    tags: Vec<Tag>,
    nodes: Vec<Node>,
    /// The highest node of each path, at the path's [`slot`](Self::slot).
    tops: Vec<Node>,
}

impl Lca {
    /// Hangs the tree from `root`. Edges come in any order and direction.
    #[track_caller]
    pub fn new<Form>(
        nodes: usize,
        root: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Self {
        Self::label(&peel(nodes, root, edges.into_edges().map(|(u, v)| (u, v, ()))))
    }

    /// Like [`new`](Self::new), for edges `(one end, other end, length)`. Lengths are integers or
    /// floats, negative ones too, and every distance must fit their type.
    #[track_caller]
    pub fn weighted<W: Weight + Sub<Output = W>, Form>(
        nodes: usize,
        root: usize,
        edges: impl EdgeList<(usize, usize, W), Form>,
    ) -> WeightedLca<W> {
        let upwards = peel(nodes, root, edges.into_edges());
        let edge = |link: &Link<W>| (link.child as usize, link.parent as usize, link.weight);
        let from_root = RootDistances::new(nodes, upwards.iter().rev().map(edge));
        WeightedLca { tree: Self::label(&upwards), from_root }
    }

    fn label<W>(upwards: &[Link<W>]) -> Self {
        let nodes = upwards.len() + 1;
        // A node's preorder number, at first relative to its parent's, and its subtree's size.
        let mut spans = vec![(0u32, 1u32); nodes];
        for link in upwards {
            let (node, parent) = link.ends();
            spans[node].0 = spans[parent].1;
            spans[parent].1 += spans[node].1;
        }
        let label = highest_bit(nodes as u32);
        let mut tree = Self {
            tags: vec![Tag { label, levels: label }; nodes],
            nodes: vec![Node::default(); nodes],
            tops: vec![Node::default(); 2 * label as usize],
        };
        for link in upwards.iter().rev() {
            let (node, parent) = link.ends();
            spans[node].0 += spans[parent].0;
            // With the root at 0, the subtree's numbers from 1 are `before + 1..=last`.
            let (before, last) = (spans[node].0, spans[node].0 + spans[node].1);
            let (level, above) = (highest_bit(before ^ last), tree.tags[parent]);
            let label = last & !(level - 1);
            tree.tags[node] = Tag { label, levels: above.levels | level };
            tree.nodes[node] = Node { depth: tree.nodes[parent].depth + 1, parent: link.parent };
            if label != above.label {
                let slot = tree.slot(label, level);
                tree.tops[slot] = tree.nodes[node];
            }
        }
        tree
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    /// The deepest node that has both `u` and `v` in its subtree.
    #[inline]
    #[track_caller]
    pub fn lca(&self, u: usize, v: usize) -> usize {
        let (a, b) = (self.tags[self.checked(u)], self.tags[self.checked(v)]);
        let parting = highest_bit((a.label ^ b.label) | 1);
        let shared = a.levels & b.levels & !(parting - 1);
        let below_shared = !shared & (shared - 1);
        // Where the way up from a node enters the lowest shared path: the depth, and the node.
        let entry = |node: usize, tag: Tag| match tag.levels & below_shared {
            0 => (self.nodes[node].depth, node as u32),
            levels => {
                let top = self.tops[self.slot(tag.label, highest_bit(levels))];
                (top.depth - 1, top.parent)
            }
        };
        let (first, second) = (entry(u, a), entry(v, b));
        (if first.0 < second.0 { first.1 } else { second.1 }) as usize
    }

    /// The node above `node`, unless that is the root.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (self.depth(node) > 0).then(|| self.nodes[node].parent as usize)
    }

    /// How many edges lie between `node` and the root.
    #[track_caller]
    pub fn depth(&self, node: usize) -> usize {
        self.nodes[self.checked(node)].depth as usize
    }

    /// How many edges lie between `u` and `v`.
    #[doc(alias = "dist")]
    #[track_caller]
    pub fn distance(&self, u: usize, v: usize) -> usize {
        self.depth(u) + self.depth(v) - 2 * self.depth(self.lca(u, v))
    }

    /// The index in a binary heap of the label above `label` whose lowest bit is `level`. That
    /// order keeps the high paths, which most queries need, together in the cache.
    #[inline]
    fn slot(&self, label: u32, level: u32) -> usize {
        (self.tops.len() | label as usize) >> (level.trailing_zeros() + 1)
    }

    #[inline]
    #[track_caller]
    fn checked(&self, node: usize) -> usize {
        assert!(node < self.tags.len(), "node {node} is not in 0..{}", self.tags.len());
        node
    }
}

/// An [`Lca`] whose edges have lengths. It has all its methods, but measures distance by length.
#[derive(Clone, Debug)]
pub struct WeightedLca<W> {
    tree: Lca,
    from_root: RootDistances<W>,
}

impl<W: Weight + Sub<Output = W>> WeightedLca<W> {
    /// The sum of the lengths between `u` and `v`.
    #[doc(alias("dist", "weighted_distance"))]
    #[track_caller]
    pub fn distance(&self, u: usize, v: usize) -> W {
        let lca = self.lca(u, v);
        self.from_root.up(u, lca).plus(self.from_root.up(v, lca))
    }

    /// How many edges lie between `u` and `v`, whatever their lengths.
    #[track_caller]
    pub fn edges_between(&self, u: usize, v: usize) -> usize {
        self.tree.distance(u, v)
    }
}

impl<W> Deref for WeightedLca<W> {
    type Target = Lca;

    fn deref(&self) -> &Lca {
        &self.tree
    }
}

#[inline]
fn highest_bit(bits: u32) -> u32 {
    1 << bits.ilog2()
}
