//! A virtual tree: some chosen nodes of a tree and their common ancestors, for a DP on them alone.
//!
//! Of k chosen nodes it makes at most 2k - 1, with the ancestry that they have in the whole tree.
//! They get indices from 0, in preorder, so the root is 0 and a DP's table is as small as the query.
//! An edge stands for a path of the whole tree, which `hld` or `path_fold` can measure.
//!
//! - Also called: auxiliary tree, compressed tree, Steiner tree of a subset
//! - Cost: O(k log nodes), for k chosen nodes
//! - Verified by: tests only
//!
//! ```
//! use snippets::{hld::Hld, virtual_tree::VirtualTree};
//!
//! let tree = Hld::weighted(6, 0, [(0, 1, 9), (1, 2, 3), (2, 3, 4), (1, 4, 5), (0, 5, 1)]);
//! let small = VirtualTree::new(&tree, [4, 3]);
//! assert_eq!((small.nodes(), small.original(0), small.is_chosen(0)), (3, 1, false));
//!
//! // The sum of the distances between all pairs of the two chosen nodes.
//! let mut below = Vec::from_iter((0..small.nodes()).map(|index| small.is_chosen(index) as i64));
//! let mut total = 0;
//! for (child, parent) in small.edges_upwards() {
//!     let length = tree.weighted_distance(small.original(child), small.original(parent));
//!     total += length * below[child] * (2 - below[child]);
//!     below[parent] += below[child];
//! }
//! assert_eq!(total, 12);
//! ```

use super::hld::Hld;

#[derive(Clone, Copy, Debug)]
struct Node {
    original: u32,
    parent: u32,
    is_chosen: bool,
}

/// A tree on the indices `0..nodes`, each of which stands for a node of a larger tree.
#[doc(alias("AuxiliaryTree", "compressTree"))]
#[derive(Clone, Debug)]
pub struct VirtualTree {
    nodes: Vec<Node>,
}

impl VirtualTree {
    /// The `chosen` nodes of `tree`, in any order and perhaps repeated, and the lowest common
    /// ancestor of each two. To have the root of `tree` as the root, choose it too.
    #[track_caller]
    pub fn new<W: Copy>(tree: &Hld<W>, chosen: impl IntoIterator<Item = usize>) -> Self {
        // Positions, and whether they are there only as ancestors.
        let mut members = Vec::new();
        for node in chosen {
            members.push((tree.position(node), false));
        }
        members.sort_unstable();
        // Every common ancestor is that of two neighbours in preorder.
        for next in 1..members.len() {
            let [u, v] = [next - 1, next].map(|index| tree.node_at(members[index].0));
            members.push((tree.position(tree.lca(u, v)), true));
        }
        members.sort_unstable();
        members.dedup_by_key(|member| member.0);

        let mut nodes: Vec<Node> = Vec::with_capacity(members.len());
        for (position, is_added) in members {
            let (original, mut parent) = (tree.node_at(position), nodes.len().saturating_sub(1));
            while parent > 0 && !tree.is_ancestor(nodes[parent].original as usize, original) {
                parent = nodes[parent].parent as usize;
            }
            let (original, parent) = (original as u32, parent as u32);
            nodes.push(Node { original, parent, is_chosen: !is_added });
        }
        Self { nodes }
    }

    /// How many nodes it has: 0 if none was chosen.
    pub fn nodes(&self) -> usize {
        self.nodes.len()
    }

    /// The node of the whole tree that `index` stands for.
    #[track_caller]
    pub fn original(&self, index: usize) -> usize {
        self.node(index).original as usize
    }

    /// Whether `index` stands for a chosen node, and not just for a common ancestor.
    #[track_caller]
    pub fn is_chosen(&self, index: usize) -> bool {
        self.node(index).is_chosen
    }

    /// The index above `index`, which is less, unless that is the root.
    #[track_caller]
    pub fn parent(&self, index: usize) -> Option<usize> {
        (index > 0).then_some(self.node(index).parent as usize)
    }

    /// The edges as indices `(child, parent)`, each after all that lie below it. Reversed, they run
    /// downwards. Any snippet on trees takes them as its list of edges.
    pub fn edges_upwards(&self) -> Vec<(usize, usize)> {
        (1..self.nodes()).rev().map(|index| (index, self.nodes[index].parent as usize)).collect()
    }

    #[track_caller]
    fn node(&self, index: usize) -> Node {
        assert!(index < self.nodes(), "index {index} is not in 0..{}", self.nodes());
        self.nodes[index]
    }
}
