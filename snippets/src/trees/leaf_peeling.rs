//! A tree's edges from the leaves up: tree DP with no recursion and no lists of neighbours.
//!
//! Once a node is a leaf, the XOR of its neighbours is its parent, and peeling it off may make
//! that a leaf in turn.
//!
//! - Also called: XOR linked tree, bottom-up order
//! - Cost: O(nodes)
//! - Verified by: lc-lca, lc-tree-path-composite-sum
//! - Trick: XORs save 20% on lc-tree-path-composite-sum, against lists of neighbours
//! - Trick: taking a list of parents as it is saves 33% on lc-lca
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

impl Remaining {
    /// Adds an edge to the XORs, or takes it out again.
    #[inline]
    fn toggle(&mut self, neighbour: u32, edge: u32) {
        self.neighbours ^= neighbour;
        self.edges ^= edge;
    }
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
    let mut links = Vec::with_capacity(nodes - 1);
    for (u, v, weight) in edges {
        assert!(u.max(v) < nodes, "node {} is not in 0..{nodes}", u.max(v));
        links.push(Link { child: u.max(v) as u32, parent: u.min(v) as u32, weight });
    }
    assert!(links.len() == nodes - 1, "the edges do not form a tree");
    // Many inputs list an earlier parent for each of nodes 1, 2, …, which leaves nothing to find.
    if root == 0
        && links.iter().zip(1..).all(|(link, node)| link.child == node && link.parent < node)
    {
        links.reverse();
        return links;
    }
    let Some(order) = peeling_order(root, &links) else { panic!("the edges do not form a tree") };
    let weigh = |Link { child, parent, weight: number }| Link {
        child,
        parent,
        weight: links[number as usize].weight,
    };
    order.into_iter().map(weigh).collect()
}

/// The edges, turned and ordered, with their numbers as weights; `None` if they have a cycle.
fn peeling_order<W>(root: usize, edges: &[Link<W>]) -> Option<Vec<Link<u32>>> {
    let mut remaining = vec![Remaining::default(); edges.len() + 1];
    for (edge, number) in edges.iter().zip(0..) {
        for (node, other) in [(edge.child, edge.parent), (edge.parent, edge.child)] {
            remaining[node as usize].degree += 1;
            remaining[node as usize].toggle(other, number);
        }
    }
    let leaf = |node: usize, left: Remaining| {
        let link = Link { child: node as u32, parent: left.neighbours, weight: left.edges };
        (left.degree == 1 && node != root).then_some(link)
    };
    let mut queue = Vec::with_capacity(edges.len());
    queue.extend(remaining.iter().enumerate().filter_map(|(node, &left)| leaf(node, left)));
    for next in 0..edges.len() {
        let &Link { child, parent, weight: number } = queue.get(next)?;
        let above = &mut remaining[parent as usize];
        above.degree -= 1;
        above.toggle(child, number);
        queue.extend(leaf(parent as usize, *above));
    }
    // Two leaves can peel each other. The edge that is then left over is a loop at the root.
    (remaining[root].degree == 0).then_some(queue)
}
