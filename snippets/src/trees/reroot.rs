//! Rerooting: a tree DP's answer with every node as the root.
//!
//! Write the DP for one root as three steps, none of which needs an inverse:
//! 1. `merge(a, b)` joins two sets of branches. It is associative and commutative, and `identity`
//!    stands for no branches.
//! 2. `add_node(branches, node)` puts `node` above its merged branches, which makes a subtree.
//! 3. `add_edge(subtree, edge)` makes a subtree a branch. The edge is `(from, to)` or
//!    `(from, to, weight)`, where `from` is the subtree's root and `to` the next node towards the
//!    tree's.
//!
//! - Also called: all-direction tree DP, in-out DP, sum of distances, eccentricity
//! - Cost: O(nodes) calls of each step
//! - Verified by: lc-tree-path-composite-sum
//!
//! ```
//! use snippets::reroot::{reroot, reroot_weighted};
//!
//! let edges = [(0, 1), (1, 2), (2, 3)];
//! let farthest = reroot(4, edges, 0, u32::max, |height, _| height, |height, _| height + 1);
//! assert_eq!(farthest, [3, 2, 2, 3]);
//!
//! // How many nodes there are, and the sum of the distances to them.
//! let totals = reroot_weighted(
//!     3,
//!     [(0, 1, 5), (1, 2, 7)],
//!     (0, 0),
//!     |a, b| (a.0 + b.0, a.1 + b.1),
//!     |(count, sum), _node| (count + 1, sum),
//!     |(count, sum), (_, _, length)| (count, sum + count * length),
//! );
//! assert_eq!(totals, [(3, 17), (3, 12), (3, 19)]);
//! ```

use super::{edge_list::EdgeList, leaf_peeling::peel};

/// For each node, the subtree that the whole tree makes when it hangs from that node.
#[track_caller]
pub fn reroot<Branches: Clone, Subtree, Form>(
    nodes: usize,
    edges: impl EdgeList<(usize, usize), Form>,
    identity: Branches,
    merge: impl FnMut(Branches, Branches) -> Branches,
    add_node: impl FnMut(Branches, usize) -> Subtree,
    mut add_edge: impl FnMut(Subtree, (usize, usize)) -> Branches,
) -> Vec<Subtree> {
    let edges = edges.into_edges().map(|(u, v)| (u, v, ()));
    let add_edge = |subtree, (from, to, ())| add_edge(subtree, (from, to));
    reroot_weighted(nodes, edges, identity, merge, add_node, add_edge)
}

/// [`reroot`] for edges `(one end, other end, weight)`.
#[track_caller]
pub fn reroot_weighted<Branches: Clone, Subtree, W: Copy, Form>(
    nodes: usize,
    edges: impl EdgeList<(usize, usize, W), Form>,
    identity: Branches,
    mut merge: impl FnMut(Branches, Branches) -> Branches,
    mut add_node: impl FnMut(Branches, usize) -> Subtree,
    mut add_edge: impl FnMut(Subtree, (usize, usize, W)) -> Branches,
) -> Vec<Subtree> {
    let upwards = peel(nodes, 0, edges.into_edges());
    let mut branch =
        |branches, from, to, weight| add_edge(add_node(branches, from), (from, to, weight));

    // On the way up, a node merges its children's branches, and then becomes a branch itself.
    // Each edge notes what its earlier siblings had merged to.
    let mut merged = vec![identity.clone(); nodes];
    let mut earlier_siblings = Vec::with_capacity(nodes);
    for link in &upwards {
        let (child, parent) = link.ends();
        merged[child] = branch(merged[child].clone(), child, parent, link.weight);
        earlier_siblings.push(merged[parent].clone());
        merged[parent] = merge(merged[parent].clone(), merged[child].clone());
    }

    // On the way down, a node merges afresh: the branch above it, then its children's, last first.
    merged[0] = identity;
    for (link, earlier) in upwards.iter().zip(earlier_siblings).rev() {
        let (child, parent) = link.ends();
        let later = merged[parent].clone();
        let above = branch(merge(earlier, later.clone()), parent, child, link.weight);
        merged[parent] = merge(later, std::mem::replace(&mut merged[child], above));
    }
    merged.into_iter().enumerate().map(|(node, branches)| add_node(branches, node)).collect()
}
