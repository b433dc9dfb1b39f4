//! A tree's edges from the leaves up: tree DP with no recursion and no lists of neighbours.
//!
//! Once a node is a leaf, the XOR of its neighbours is its parent, and peeling it off may make
//! that a leaf in turn.
//!
//! - Also called: XOR linked tree, bottom-up order
//! - Cost: O(nodes)
//! - Verified by: lc-lca, lc-tree-path-composite-sum
//!
//! ```
//! use snippets::leaf_peeling::edges_upwards;
//!
//! let mut leaves = vec![0; 4];
//! for (child, parent) in edges_upwards(4, 0, [(0, 1), (2, 1), (1, 3)]) {
//!     leaves[parent] += leaves[child].max(1);
//! }
//! assert_eq!(leaves[0], 2);
//! ```

use super::edge_list::EdgeList;

/// The edges as `(child, parent)`, each after all that lie below it. Reversed, they run downwards.
#[track_caller]
pub fn edges_upwards<Form>(
    nodes: usize,
    root: usize,
    edges: impl EdgeList<(usize, usize), Form>,
) -> Vec<(usize, usize)> {
    let links = peel(nodes, root, edges.into_edges().map(|(u, v)| (u, v, ())));
    links.iter().map(|link| link.ends()).collect()
}

/// An edge of a rooted tree.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link<W> {
    pub child: u32,
    pub parent: u32,
    pub weight: W,
}

impl<W> Link<W> {
    pub fn ends(&self) -> (usize, usize) {
        (self.child as usize, self.parent as usize)
    }
}

/// The edges that a node has left: how many, and the XORs of their far ends and of their numbers.
#[derive(Clone, Copy, Default)]
struct Remaining {
    degree: u32,
    neighbours: u32,
    edges: u32,
}

/// [`edges_upwards`] with weights, in 32 bits an end.
#[track_caller]
pub(super) fn peel<W: Copy>(
    nodes: usize,
    root: usize,
    edges: impl Iterator<Item = (usize, usize, W)>,
) -> Vec<Link<W>> {
    assert!(nodes < u32::MAX as usize, "{nodes} nodes do not fit in 32 bits");
    assert!(root < nodes, "root {root} is not in 0..{nodes}");
    let (mut remaining, mut weights) =
        (vec![Remaining::default(); nodes], Vec::with_capacity(nodes));
    for (u, v, weight) in edges {
        assert!(u.max(v) < nodes, "node {} is not in 0..{nodes}", u.max(v));
        for (node, other) in [(u, v), (v, u)] {
            remaining[node].degree += 1;
            remaining[node].neighbours ^= other as u32;
            remaining[node].edges ^= weights.len() as u32;
        }
        weights.push(weight);
    }

    let mut links = Vec::with_capacity(nodes - 1);
    let mut peel_if_leaf = |node: usize, links: &mut Vec<_>| {
        let Remaining { degree, neighbours: parent, edges: edge } = remaining[node];
        if degree == 1 && node != root {
            remaining[node].degree = 0;
            let above = &mut remaining[parent as usize];
            above.degree -= 1;
            above.neighbours ^= node as u32;
            above.edges ^= edge;
            links.push(Link { child: node as u32, parent, weight: weights[edge as usize] });
        }
    };
    // Where parents have lower numbers than their children, this sweep peels everything.
    (0..nodes).rev().for_each(|node| peel_if_leaf(node, &mut links));
    let mut followed = 0;
    while followed < links.len() && links.len() < nodes - 1 {
        peel_if_leaf(links[followed].parent as usize, &mut links);
        followed += 1;
    }
    assert!(links.len() == nodes - 1 && weights.len() == nodes - 1, "the edges do not form a tree");
    links
}
