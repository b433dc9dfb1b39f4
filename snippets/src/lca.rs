//! Lowest common ancestors, depths and distances in a rooted tree, each in constant time.
//!
//! This is Schieber and Vishkin's method. Number the nodes in preorder from 1, and label each with
//! the number in its subtree that ends in the most zeros. Equal labels form a path. Read as the
//! in-order numbers of a complete binary tree, labels only ever climb on the way to the root, so
//! a few bit operations find the lowest path that two nodes have above them.
//!
//! For k-th ancestors, paths or weights, see `hld`.
//!
//! - Also called: LCA
//! - Cost: O(nodes) to build, O(1) a query; 24 bytes a node
//! - Verified by: lc-lca
//!
//! ```
//! use snippets::lca::Lca;
//!
//! let tree = Lca::new(5, 0, [(0, 1), (1, 2), (3, 1), (0, 4)]);
//! assert_eq!((tree.lca(2, 3), tree.lca(2, 4)), (1, 0));
//! assert_eq!((tree.depth(3), tree.distance(3, 4)), (2, 3));
//! ```

use super::{edge_list::EdgeList, leaf_peeling::peel};

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    label: u32,
    /// The lowest bits of all labels from here to the root.
    levels: u32,
    depth: u32,
    parent: u32,
}

/// A tree on `0..nodes`, ready for queries.
#[derive(Clone, Debug)]
pub struct Lca {
    nodes: Vec<Node>,
    /// By label: the depth and the number of the node that the label's path hangs from.
    hooks: Vec<(u32, u32)>,
}

impl Lca {
    /// Hangs the tree from `root`. Edges come in any order and direction.
    #[track_caller]
    pub fn new<Form>(
        nodes: usize,
        root: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Self {
        let upwards = peel(nodes, root, edges.into_edges().map(|(u, v)| (u, v, ())));
        // A node's preorder number, at first relative to its parent's, and its subtree's size.
        let mut spans = vec![(0u32, 1u32); nodes];
        for link in &upwards {
            let (node, parent) = link.ends();
            spans[node].0 = spans[parent].1;
            spans[parent].1 += spans[node].1;
        }
        let mut tree = Self { nodes: vec![Node::default(); nodes], hooks: vec![(0, 0); nodes + 1] };
        let label = highest_bit(nodes as u32);
        tree.nodes[root] = Node { label, levels: label, depth: 0, parent: root as u32 };
        for link in upwards.iter().rev() {
            let (node, parent) = (link.child as usize, link.parent);
            spans[node].0 += spans[parent as usize].0;
            // With the root at 0, the subtree's numbers from 1 are `before + 1..=last`.
            let (before, last) = (spans[node].0, spans[node].0 + spans[node].1);
            let (level, above) = (highest_bit(before ^ last), tree.nodes[parent as usize]);
            let (label, levels) = (last & !(level - 1), above.levels | level);
            tree.nodes[node] = Node { label, levels, depth: above.depth + 1, parent };
            if label != above.label {
                tree.hooks[label as usize] = (above.depth, parent);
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
        let (a, b) = (self.node(u), self.node(v));
        let parting = highest_bit((a.label ^ b.label) | 1);
        let shared = a.levels & b.levels & !(parting - 1);
        let below_shared = !shared & (shared - 1);
        // Where the way up from a node enters the lowest shared path.
        let entry = |number: usize, node: Node| match node.levels & below_shared {
            0 => (node.depth, number as u32),
            levels => {
                let level = highest_bit(levels);
                self.hooks[(node.label & !(level - 1) | level) as usize]
            }
        };
        entry(u, a).min(entry(v, b)).1 as usize
    }

    /// The node above `node`, unless that is the root.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (self.depth(node) > 0).then(|| self.node(node).parent as usize)
    }

    /// How many edges lie between `node` and the root.
    #[track_caller]
    pub fn depth(&self, node: usize) -> usize {
        self.node(node).depth as usize
    }

    /// How many edges lie between `u` and `v`.
    #[track_caller]
    pub fn distance(&self, u: usize, v: usize) -> usize {
        self.depth(u) + self.depth(v) - 2 * self.depth(self.lca(u, v))
    }

    #[inline]
    #[track_caller]
    fn node(&self, node: usize) -> Node {
        assert!(node < self.nodes.len(), "node {node} is not in 0..{}", self.nodes.len());
        self.nodes[node]
    }
}

#[inline]
fn highest_bit(bits: u32) -> u32 {
    1 << bits.ilog2()
}
