//! Biconnected Components: the largest groups of nodes that no single node can part.
//!
//! In a depth-first forest, a node starts a new block with its parent unless an edge from its
//! subtree reaches above that parent. If one does, it joins the parent's block. O(N + M).

use snippets::{blocks::Blocks, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (n, m): (usize, usize) = input.read();
    let blocks = Blocks::new(n, (0..m).map(|_| input.read()));
    out.line(blocks.count());
    for members in (0..blocks.count()).map(|block| blocks.members(block)) {
        out.put((members.len(), ""));
        out.row(members);
    }
}
