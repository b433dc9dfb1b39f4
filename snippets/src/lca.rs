//! Lowest common ancestors, depths and distances in a rooted tree, each in constant time.
//!
//! This is Schieber and Vishkin's method. Number the nodes in preorder from 1, and label each with
//! the number in its subtree that ends in the most zeros. Equal labels form a path. Read as the
//! in-order numbers of a complete binary tree, labels only ever climb on the way to the root, so
//! a few bit operations find the lowest path that two nodes have above them.
//!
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

#[derive(Clone, Copy, Default)]
struct Node {
    label: u32,
    /// The lowest bits of all labels from here to the root.
    levels: u32,
    depth: u32,
    parent: u32,
}

/// A tree on `0..nodes`, ready for queries.
pub struct Lca {
    nodes: Vec<Node>,
    /// By label: the depth and the number of the node that the label's path hangs from.
    hooks: Vec<(u32, u32)>,
}

impl Lca {
    /// Hangs the tree from `root`. Edges come in any order and direction.
    pub fn new(nodes: usize, root: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Self {
        assert!(nodes < u32::MAX as usize, "{nodes} nodes do not fit in 32 bits");
        assert!(root < nodes, "root {root} is not in 0..{nodes}");
        let (parents, upwards) = peel_leaves(nodes, root, edges);
        // A node's preorder number, at first relative to its parent's, and its subtree's size.
        let mut spans = vec![(0u32, 1u32); nodes];
        for &node in &upwards {
            let (node, parent) = (node as usize, parents[node as usize] as usize);
            spans[node].0 = spans[parent].1;
            spans[parent].1 += spans[node].1;
        }
        let mut tree = Self { nodes: vec![Node::default(); nodes], hooks: vec![(0, 0); nodes + 1] };
        let label = highest_bit(nodes as u32);
        tree.nodes[root] = Node { label, levels: label, depth: 0, parent: root as u32 };
        for &node in upwards.iter().rev() {
            let (node, parent) = (node as usize, parents[node as usize]);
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

    /// The deepest node that has both `u` and `v` in its subtree.
    #[inline]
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
    pub fn parent(&self, node: usize) -> Option<usize> {
        (self.depth(node) > 0).then(|| self.node(node).parent as usize)
    }

    /// How many edges lie between `node` and the root.
    pub fn depth(&self, node: usize) -> usize {
        self.node(node).depth as usize
    }

    /// How many edges lie between `u` and `v`.
    pub fn distance(&self, u: usize, v: usize) -> usize {
        self.depth(u) + self.depth(v) - 2 * self.depth(self.lca(u, v))
    }

    #[inline]
    fn node(&self, node: usize) -> Node {
        assert!(node < self.nodes.len(), "node {node} is not in 0..{}", self.nodes.len());
        self.nodes[node]
    }
}

fn highest_bit(bits: u32) -> u32 {
    1 << bits.ilog2()
}

/// Each node's parent, and all nodes but the root with children before parents. No lists of
/// neighbours are needed: once a node is a leaf, the XOR of its neighbours is its parent.
fn peel_leaves(
    nodes: usize,
    root: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
) -> (Vec<u32>, Vec<u32>) {
    let (mut degrees, mut parents) = (vec![0u32; nodes], vec![0; nodes]);
    for (u, v) in edges {
        assert!(u.max(v) < nodes, "node {} is not in 0..{nodes}", u.max(v));
        for (node, other) in [(u, v), (v, u)] {
            degrees[node] += 1;
            parents[node] ^= other as u32;
        }
    }
    let mut upwards = Vec::with_capacity(nodes);
    upwards.extend((0..nodes as u32).filter(|&v| degrees[v as usize] == 1 && v as usize != root));
    let mut peeled = 0;
    while let Some(&leaf) = upwards.get(peeled).filter(|&&leaf| degrees[leaf as usize] == 1) {
        let parent = parents[leaf as usize] as usize;
        degrees[parent] -= 1;
        parents[parent] ^= leaf;
        if degrees[parent] == 1 && parent != root {
            upwards.push(parent as u32);
        }
        peeled += 1;
    }
    assert!(peeled == nodes - 1 && degrees[root] == 0, "the edges do not form a tree");
    (parents, upwards)
}
