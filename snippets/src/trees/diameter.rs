//! A tree's diameter and centre: its longest path, and the nodes from which all others are nearest.
//!
//! Weights are integers or floats whose sums along paths fit their type. With negative weights the
//! length and the path are still right, but there is no centre to speak of.
//!
//! - Also called: tree center, radius, longest path in a tree
//! - Cost: O(nodes)
//! - Verified by: tests only
//!
//! ```
//! use snippets::diameter::{diameter, diameter_weighted};
//!
//! let plain = diameter(5, [(0, 1), (1, 2), (2, 3), (1, 4)]);
//! assert_eq!((plain.length, plain.radius, plain.centres), (3, 2, vec![1, 2]));
//!
//! let roads = diameter_weighted(4, [(0, 1, 2), (1, 2, 9), (1, 3, 4)]);
//! assert_eq!((roads.length, roads.path), (13, vec![2, 1, 3]));
//! ```

use super::{
    edge_list::EdgeList, root_distances::RootDistances, rooted_tree::RootedTree, weight::Weight,
};
use std::ops::Sub;

/// One of a tree's longest paths.
#[derive(Clone, Debug)]
pub struct Diameter<W = usize> {
    /// How long the path is.
    pub length: W,
    /// Its nodes, from the end with the lower number to the other.
    pub path: Vec<usize>,
    /// How far a centre is from the node farthest from it.
    pub radius: W,
    /// The centres on the path, in ascending order. If all weights are positive, there are one or
    /// two, and the tree has no others. Floats tie within 10⁻¹⁵ of the radius (5·10⁻⁷ in `f32`).
    pub centres: Vec<usize>,
}

/// The diameter, where each edge has length 1.
#[track_caller]
pub fn diameter<Form>(nodes: usize, edges: impl EdgeList<(usize, usize), Form>) -> Diameter {
    diameter_weighted(nodes, edges.into_edges().map(|(u, v)| (u, v, 1)))
}

/// The diameter, for edges `(one end, other end, length)`.
#[track_caller]
pub fn diameter_weighted<W, Form>(
    nodes: usize,
    edges: impl EdgeList<(usize, usize, W), Form>,
) -> Diameter<W>
where
    W: Weight + Sub<Output = W>,
{
    let tree = RootedTree::weighted(nodes, 0, edges);
    let (length, u, v) = farthest_pair(&tree);
    let path = tree.path_nodes(u.min(v), u.max(v));

    // The node farthest from any other is an end of the path.
    let weight = |step: usize| tree.weight(tree.lower_end(path[step], path[step - 1])).unwrap();
    let last = path.len() - 1;
    let along =
        RootDistances::new(path.len(), (1..=last).map(|step| (step, step - 1, weight(step))));
    let farthest = |step| {
        let (back, on) = (along.up(step, 0), along.up(last, step));
        if back < on {
            on
        } else {
            back
        }
    };
    let radius = (1..=last).map(farthest).fold(farthest(0), |a, b| if b < a { b } else { a });
    let is_centre = |&step: &usize| farthest(step) - radius <= W::tolerance_of(radius);
    let mut centres = Vec::from_iter((0..=last).filter(is_centre).map(|step| path[step]));
    centres.sort_unstable();
    Diameter { length, path, radius, centres }
}

/// The greatest distance, and two nodes that are so far apart.
#[track_caller]
fn farthest_pair<W: Weight>(tree: &RootedTree<W>) -> (W, usize, usize) {
    // The longest way down from each node through the children seen so far, and where it ends.
    let mut deepest: Vec<_> = (0..tree.nodes()).map(|node| (W::default(), node)).collect();
    let mut best = (W::default(), 0, 0);
    for child in tree.order().skip(1).rev() {
        let parent = tree.parent(child).unwrap();
        let ((below, end), (other, other_end)) = (deepest[child], deepest[parent]);
        let down = below.plus(tree.weight(child).unwrap());
        let through = down.plus(other);
        if through > best.0 {
            best = (through, end, other_end);
        }
        if down > other {
            deepest[parent] = (down, end);
        }
    }
    best
}
