//! Rerooting: a tree DP's answer with every node as the root.
//!
//! Write the DP for one root as three steps, none of which needs an inverse:
//! 1. `merge(a, b)` joins two sets of branches. It is associative and commutative, and `identity`
//!    stands for no branches.
//! 2. `add_node(branches, node)` puts `node` above its merged branches, which makes a subtree.
//! 3. `add_edge(subtree, from, to, weight)` makes a subtree a branch. `from` is the subtree's root,
//!    and `to` the next node towards the tree's.
//!
//! - Also called: all-direction tree DP, in-out DP, sum of distances, eccentricity
//! - Cost: O(nodes) calls of each step
//! - Verified by: lc-tree-path-composite-sum
//!
//! ```
//! use snippets::reroot::Reroot;
//!
//! let farthest = Reroot::new(4, [(0, 1), (1, 2), (2, 3)])
//!     .merge(0, u32::max)
//!     .add_node(|height, _node| height)
//!     .add_edge(|height, _from, _to, _weight| height + 1);
//! assert_eq!(farthest, [3, 2, 2, 3]);
//!
//! // How many nodes there are, and the sum of the distances to them.
//! let totals = Reroot::weighted(3, [(0, 1, 5), (1, 2, 7)])
//!     .merge((0, 0), |a, b| (a.0 + b.0, a.1 + b.1))
//!     .add_node(|(count, sum), _| (count + 1, sum))
//!     .add_edge(|(count, sum), _, _, length| (count, sum + count * length));
//! assert_eq!(totals, [(3, 17), (3, 12), (3, 19)]);
//! ```

use super::edge_list::EdgeList;
use super::leaf_peeling::{peel, Link};

/// A tree, and the steps given so far. They come in the order `merge`, `add_node`, `add_edge`, and
/// the last gives the answers. Neither the steps nor their closures compile when swapped:
///
/// ```compile_fail,E0593
/// snippets::reroot::Reroot::new(2, [(0, 1)])
///     .merge(0, u32::max)
///     .add_node(|height, _, _, _| height + 1)
///     .add_edge(|height, _| height);
/// ```
#[doc(alias = "Rerooting")]
#[derive(Clone, Debug)]
#[must_use = "the answers come from `add_edge`"]
pub struct Reroot<W = usize, Steps = ()> {
    upwards: Vec<Link<W>>,
    steps: Steps,
}

impl Reroot {
    /// A tree whose edges each have weight 1. They come in any order and direction.
    #[track_caller]
    pub fn new<Form>(nodes: usize, edges: impl EdgeList<(usize, usize), Form>) -> Self {
        Self::weighted(nodes, edges.into_edges().map(|(u, v)| (u, v, 1)))
    }
}

impl<W: Copy> Reroot<W> {
    /// A tree of edges `(one end, other end, weight)`. A weight is any `Copy` value.
    #[track_caller]
    pub fn weighted<Form>(nodes: usize, edges: impl EdgeList<(usize, usize, W), Form>) -> Self {
        Self { upwards: peel(nodes, 0, edges.into_edges()), steps: () }
    }

    /// The first step: `merge(a, b)` joins two sets of branches, and `identity` stands for none.
    pub fn merge<Branches, Merge: FnMut(Branches, Branches) -> Branches>(
        self,
        identity: Branches,
        merge: Merge,
    ) -> Reroot<W, (Branches, Merge)> {
        Reroot { upwards: self.upwards, steps: (identity, merge) }
    }
}

impl<W, Branches, Merge> Reroot<W, (Branches, Merge)> {
    /// The second step: `add_node(branches, node)` is the subtree that `node` makes of its branches.
    #[doc(alias("add_root", "put_vertex"))]
    pub fn add_node<Subtree, AddNode: FnMut(Branches, usize) -> Subtree>(
        self,
        add_node: AddNode,
    ) -> Reroot<W, (Branches, Merge, AddNode)> {
        Reroot { upwards: self.upwards, steps: (self.steps.0, self.steps.1, add_node) }
    }
}

impl<W: Copy, Branches: Clone, Subtree, Merge, AddNode> Reroot<W, (Branches, Merge, AddNode)>
where
    Merge: FnMut(Branches, Branches) -> Branches,
    AddNode: FnMut(Branches, usize) -> Subtree,
{
    /// The last step: `add_edge(subtree, from, to, weight)` is the branch that the subtree of `from`
    /// makes for `to`. Returns, for each node, the subtree that the whole tree makes under it.
    #[doc(alias = "put_edge")]
    pub fn add_edge(
        self,
        mut add_edge: impl FnMut(Subtree, usize, usize, W) -> Branches,
    ) -> Vec<Subtree> {
        let Self { upwards, steps: (identity, mut merge, mut add_node) } = self;
        let mut branch =
            |branches, from, to, weight| add_edge(add_node(branches, from), from, to, weight);

        // On the way up, a node merges its children's branches, and then becomes a branch itself.
        // Each edge notes what its earlier siblings had merged to.
        let mut merged = vec![identity.clone(); upwards.len() + 1];
        let mut earlier_siblings = Vec::with_capacity(upwards.len());
        for link in &upwards {
            let (child, parent) = link.ends();
            merged[child] = branch(merged[child].clone(), child, parent, link.weight);
            earlier_siblings.push(merged[parent].clone());
            merged[parent] = merge(merged[parent].clone(), merged[child].clone());
        }

        // On the way down, it merges afresh: the branch above it, then its children's, last first.
        merged[0] = identity;
        for (link, earlier) in upwards.iter().zip(earlier_siblings).rev() {
            let (child, parent) = link.ends();
            let later = merged[parent].clone();
            let above = branch(merge(earlier, later.clone()), parent, child, link.weight);
            merged[parent] = merge(later, std::mem::replace(&mut merged[child], above));
        }
        merged.into_iter().enumerate().map(|(node, branches)| add_node(branches, node)).collect()
    }
}
