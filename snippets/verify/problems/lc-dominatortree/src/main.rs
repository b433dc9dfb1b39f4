//! Dominator Tree: for each node, the last other one that every path to it from S must pass.
//!
//! Rank the nodes by a depth-first search. A node's semidominator is the lowest rank that reaches it
//! through ranks above its own. That is its dominator, unless a node of the search's path between
//! the two has a lower one; then it shares the dominator of that with the lowest. O((N + M) log N).

use snippets::{dominators::Dominators, scanner::Scanner, writer::Writer};

fn main() {
    let mut input = Scanner::stdin();
    let (n, m, start): (usize, usize, usize) = input.read();
    let tree = Dominators::new(n, start, (0..m).map(|_| input.read()));
    let dominator = |node| if node == start { Some(start) } else { tree.parent(node) };
    Writer::stdout().row((0..n).map(dominator));
}
