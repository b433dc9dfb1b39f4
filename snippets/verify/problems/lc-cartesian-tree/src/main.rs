//! Cartesian Tree: each index's parent, where a range's least value is the root of its subtree.
//!
//! Take the values from left to right. The newest belongs on the tree's right edge, and the greater
//! values that it climbs past leave that edge for good. O(N).

use snippets::{cartesian_tree::CartesianTree, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let len = input.read();
    let tree = CartesianTree::minimum(&input.vec::<u32>(len));
    out.row((0..len).map(|node| tree.parent(node).unwrap_or(node)));
}
