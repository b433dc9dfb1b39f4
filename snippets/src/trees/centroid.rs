//! Centroid decomposition: divide and conquer on the paths of a tree.
//!
//! A centroid is a node that leaves no branch with more than half the nodes. The tree is the first
//! piece; each piece is shown hung from its centroid, and then its branches are pieces in turn. So
//! every path passes the centroid of exactly one piece that holds it, and a node is in O(log n)
//! pieces. For queries that come later, see `centroid_tree`.
//!
//! - Cost: O(nodes log nodes)
//! - Verified by: lc-frequency-table-of-tree-distance
//! - Trick: turning one preorder in place saves 51% on lc-frequency-table-of-tree-distance
//!
//! ```
//! use snippets::centroid::{centroids, decompose_weighted};
//!
//! assert_eq!(centroids(4, [(0, 1), (1, 2), (2, 3)]), [1, 2]);
//!
//! // How many paths have length 5?
//! let (mut distance, mut paths) = (vec![0; 4], 0);
//! decompose_weighted(4, [(0, 1, 2), (1, 2, 3), (2, 3, 2)], |piece| {
//!     distance[piece.centroid()] = 0;
//!     let mut earlier = std::collections::HashMap::from([(0, 1)]);
//!     for branch in piece.branches() {
//!         for member in branch {
//!             distance[member.node] = distance[member.parent] + member.weight;
//!             paths += earlier.get(&(5 - distance[member.node])).unwrap_or(&0);
//!         }
//!         for member in branch {
//!             *earlier.entry(distance[member.node]).or_insert(0) += 1;
//!         }
//!     }
//! });
//! assert_eq!(paths, 2);
//! ```

use super::{edge_list::EdgeList, rooted_tree::RootedTree};

/// A node of a piece, as seen from the centroid.
#[derive(Clone, Copy, Debug)]
pub struct Member<W = ()> {
    /// The node's number.
    pub node: usize,
    /// The next node towards the centroid. The centroid is its own.
    pub parent: usize,
    /// The weight of the edge to `parent`; the default for the centroid.
    pub weight: W,
    /// How many edges lie between the node and the centroid.
    pub depth: usize,
    /// How many members the node's subtree has, with itself.
    pub size: usize,
}

/// A connected part of the tree, hung from its centroid.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a, W = ()> {
    members: &'a [Member<W>],
}

impl<'a, W> Piece<'a, W> {
    /// The node that the piece hangs from.
    pub fn centroid(&self) -> usize {
        self.members[0].node
    }

    /// All members in preorder: the centroid first, and parents before their children.
    pub fn members(&self) -> &'a [Member<W>] {
        self.members
    }

    /// The members under each neighbour of the centroid, in preorder.
    pub fn branches(&self) -> impl Iterator<Item = &'a [Member<W>]> {
        let mut rest = &self.members[1..];
        std::iter::from_fn(move || {
            let branch;
            (branch, rest) = rest.split_at(rest.first()?.size);
            Some(branch)
        })
    }
}

/// The one or two centroids of the whole tree, in ascending order. O(nodes).
#[track_caller]
pub fn centroids<Form>(nodes: usize, edges: impl EdgeList<(usize, usize), Form>) -> Vec<usize> {
    let tree = RootedTree::new(nodes, 0, edges);
    let is_centroid = |&node: &usize| {
        2 * tree.size(node) >= nodes
            && tree.children(node).all(|child| 2 * tree.size(child) <= nodes)
    };
    (0..nodes).filter(is_centroid).collect()
}

/// Calls `visit` with each piece, before those inside it. Each node is the centroid of one.
#[track_caller]
pub fn decompose<Form>(
    nodes: usize,
    edges: impl EdgeList<(usize, usize), Form>,
    visit: impl FnMut(Piece),
) {
    decompose_weighted(nodes, edges.into_edges().map(|(u, v)| (u, v, ())), visit);
}

/// [`decompose`] for edges `(one end, other end, weight)`.
#[track_caller]
pub fn decompose_weighted<W: Copy + Default, Form>(
    nodes: usize,
    edges: impl EdgeList<(usize, usize, W), Form>,
    mut visit: impl FnMut(Piece<W>),
) {
    let tree = RootedTree::weighted(nodes, 0, edges);
    let member = |node| Member {
        node,
        parent: tree.parent(node).unwrap_or(node),
        weight: tree.weight(node).unwrap_or_default(),
        depth: tree.depth(node),
        size: tree.size(node),
    };
    let mut members: Vec<_> = tree.order().map(member).collect();
    let mut scratch = Vec::with_capacity(nodes);
    // A piece is a stretch of `members` in preorder. Its first branch follows its centroid, and
    // its last is followed by the next piece that is due.
    for start in 0..nodes {
        let size = members[start].size;
        let piece = &mut members[start..start + size];
        hang_from_centroid(piece, &mut scratch);
        piece.copy_from_slice(&scratch);
        visit(Piece { members: piece });
    }
}

/// Writes the preorder of `piece` from its centroid to `hung`. Only the path from there to the old
/// root turns round; the subtrees beside it move whole.
fn hang_from_centroid<W: Copy + Default>(piece: &[Member<W>], hung: &mut Vec<Member<W>>) {
    let total = piece.len();
    // Just the members of that path have more than half of the piece under them.
    let path = (0..total).rev().filter(|&index| 2 * piece[index].size > total);
    let mut last_turned: Option<usize> = None;
    hung.clear();
    for (depth, index) in path.enumerate() {
        let old = piece[index];
        let (parent, weight, taken) = match last_turned {
            Some(below) => {
                (piece[below].node, piece[below].weight, below..below + piece[below].size)
            }
            None => (old.node, W::default(), index + 1..index + 1),
        };
        hung.push(Member { node: old.node, parent, weight, depth, size: total - taken.len() });
        let moved =
            |member: &Member<W>| Member { depth: member.depth - old.depth + depth, ..*member };
        hung.extend(piece[index + 1..taken.start].iter().map(moved));
        hung.extend(piece[taken.end..index + old.size].iter().map(moved));
        last_turned = Some(index);
    }
}
