//! A rooted tree: order, parents, children, depths, sizes, and subtrees as ranges.
//!
//! The nodes are put in preorder, each node's largest child first. A node's place in that order is
//! its position, and a subtree is a range of positions, ready for a Fenwick or segment tree.
//! An edge goes by its lower end. Its weight is any `Copy` value. For a list of parents, the edges
//! are `(1..n).map(|node| (node, parent[node]))`; for a forest, hang its roots from an extra node.
//! For common ancestors, k-th ancestors and distances between nodes, `hld` adds to this tree.
//!
//! - Also called: Euler tour, DFS order, preorder, tin and tout, tree DP
//! - Cost: O(nodes) to build, O(1) a query; 20 bytes and a weight a node
//! - Verified by: lc-frequency-table-of-tree-distance, lc-jump-on-tree
//!
//! ```
//! use snippets::rooted_tree::RootedTree;
//!
//! let tree = RootedTree::weighted(4, 0, [(0, 1, 5), (2, 0, 7), (2, 3, 1)]);
//! assert_eq!((tree.parent(3), tree.depth(3), tree.size(2)), (Some(2), 2, 2));
//! assert_eq!(tree.order().collect::<Vec<_>>(), [0, 2, 3, 1]);
//! assert_eq!((tree.subtree(2), tree.distances()), (1..3, vec![0, 5, 7, 8]));
//!
//! // Backwards, children come before their parents.
//! let mut heights = vec![0; 4];
//! for node in tree.order().rev() {
//!     heights[node] = tree.children(node).map(|child| heights[child] + 1).max().unwrap_or(0);
//! }
//! assert_eq!(heights, [2, 0, 1, 0]);
//! ```

use super::{edge_list::EdgeList, leaf_peeling::peel, weight::Weight};
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: u32,
    depth: u32,
    position: u32,
    size: u32,
}

/// A tree on `0..nodes`, hung from a root.
#[derive(Clone, Debug)]
pub struct RootedTree<W = ()> {
    nodes: Vec<Node>,
    order: Vec<u32>,
    /// By lower end. The root's entry is a filler.
    weights: Vec<W>,
}

impl RootedTree {
    /// Hangs the tree from `root`. Edges come in any order and direction.
    #[track_caller]
    pub fn new<Form>(
        nodes: usize,
        root: usize,
        edges: impl EdgeList<(usize, usize), Form>,
    ) -> Self {
        Self::weighted(nodes, root, edges.into_edges().map(|(u, v)| (u, v, ())))
    }
}

impl<W: Copy> RootedTree<W> {
    /// Like [`new`](RootedTree::new), for edges `(one end, other end, weight)`.
    #[track_caller]
    pub fn weighted<Form>(
        nodes: usize,
        root: usize,
        edges: impl EdgeList<(usize, usize, W), Form>,
    ) -> Self {
        let upwards = peel(nodes, root, edges.into_edges());
        let mut tree = Self {
            nodes: vec![Node { parent: root as u32, depth: 0, position: 0, size: 1 }; nodes],
            order: vec![root as u32; nodes],
            weights: upwards.first().map_or(Vec::new(), |link| vec![link.weight; nodes]),
        };
        // Children line up as they come, and each notes how far from its parent that puts it.
        // The size and the offset of each node's largest child:
        let mut largest = vec![(0, 0); nodes];
        for link in &upwards {
            let (child, parent) = link.ends();
            let (size, offset) = (tree.nodes[child].size, tree.nodes[parent].size);
            tree.nodes[child].position = offset;
            tree.nodes[parent].size += size;
            largest[parent] =
                std::cmp::max_by_key(largest[parent], (size, offset), |child| child.0);
        }
        for link in upwards.iter().rev() {
            let (child, parent) = link.ends();
            let (above, (largest_size, largest_offset)) = (tree.nodes[parent], largest[parent]);
            let Node { position: offset, size, .. } = tree.nodes[child];
            // The largest child moves to the front, and those that it passes move back.
            let moved_back = offset + largest_size * u32::from(offset < largest_offset);
            let position = above.position + if offset == largest_offset { 1 } else { moved_back };
            tree.nodes[child] =
                Node { parent: link.parent, depth: above.depth + 1, position, size };
            tree.order[position as usize] = link.child;
            tree.weights[child] = link.weight;
        }
        tree
    }

    /// How many nodes there are.
    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    /// The node that the tree hangs from.
    pub fn root(&self) -> usize {
        self.order[0] as usize
    }

    /// The nodes in preorder, so parents before their children.
    pub fn order(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + '_ {
        self.order.iter().map(|&node| node as usize)
    }

    /// The node above `node`, unless that is the root.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        let Node { parent, depth, .. } = self.node(node);
        (depth > 0).then_some(parent as usize)
    }

    /// The weight of the edge from `node` to its parent.
    #[track_caller]
    pub fn weight(&self, node: usize) -> Option<W> {
        self.parent(node).map(|_| self.weights[node])
    }

    /// The nodes right below `node`, the one with the largest subtree first.
    #[track_caller]
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let Range { start, end } = self.subtree(node);
        let child_at = move |position| (position < end).then(|| self.node_at(position));
        std::iter::successors(child_at(start + 1), move |&child| child_at(self.subtree(child).end))
    }

    /// How many edges lie between `node` and the root.
    #[track_caller]
    pub fn depth(&self, node: usize) -> usize {
        self.node(node).depth as usize
    }

    /// How many nodes the subtree of `node` has, with `node` itself.
    #[track_caller]
    pub fn size(&self, node: usize) -> usize {
        self.node(node).size as usize
    }

    /// Where `node` stands in the [`order`](Self::order).
    #[track_caller]
    pub fn position(&self, node: usize) -> usize {
        self.node(node).position as usize
    }

    /// The node that has this position.
    #[track_caller]
    pub fn node_at(&self, position: usize) -> usize {
        assert!(position < self.order.len(), "position {position} is not in 0..{}", self.nodes());
        self.order[position] as usize
    }

    /// The positions of `node`, which is the first, and of all nodes below it.
    #[track_caller]
    pub fn subtree(&self, node: usize) -> Range<usize> {
        self.position(node)..self.position(node) + self.size(node)
    }

    /// Whether `ancestor` is `node` or lies above it.
    #[track_caller]
    pub fn is_ancestor(&self, ancestor: usize, node: usize) -> bool {
        self.subtree(ancestor).contains(&self.position(node))
    }

    /// The child among the two ends of an edge.
    #[track_caller]
    pub fn lower_end(&self, u: usize, v: usize) -> usize {
        let (upper, lower) = if self.depth(u) < self.depth(v) { (u, v) } else { (v, u) };
        assert!(self.parent(lower) == Some(upper), "no edge joins {u} and {v}");
        lower
    }

    /// The nodes on the way from `from` to `to`, with both. O(their number).
    #[track_caller]
    pub fn path_nodes(&self, mut from: usize, mut to: usize) -> Vec<usize> {
        let (mut up, mut down) = (Vec::new(), Vec::new());
        while !self.is_ancestor(from, to) {
            up.push(from);
            from = self.nodes[from].parent as usize;
        }
        while to != from {
            down.push(to);
            to = self.nodes[to].parent as usize;
        }
        up.push(from);
        up.extend(down.iter().rev());
        up
    }

    /// For each node, the sum of the weights between it and the root, which must fit `W`. O(nodes).
    #[track_caller]
    pub fn distances(&self) -> Vec<W>
    where
        W: Weight,
    {
        let mut distances = vec![W::default(); self.nodes()];
        for node in self.order().skip(1) {
            let parent = self.nodes[node].parent as usize;
            distances[node] = distances[parent].plus(self.weights[node]);
        }
        distances
    }

    #[track_caller]
    fn node(&self, node: usize) -> Node {
        assert!(node < self.nodes(), "node {node} is not in 0..{}", self.nodes());
        self.nodes[node]
    }
}
