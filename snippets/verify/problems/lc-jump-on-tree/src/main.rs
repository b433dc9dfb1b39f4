//! Jump on Tree: the node i steps along the path from s to t.
//!
//! The path climbs from s to the lowest common ancestor and descends to t, so the node is an
//! ancestor of one end. Heavy chains reach any ancestor in O(log N) leaps. O(N + Q log N).

use snippets::{hld::Hld, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (nodes, queries): (usize, usize) = input.read();
    let tree = Hld::new(nodes, 0, (1..nodes).map(|_| input.read()));
    for _ in 0..queries {
        let (from, to, steps) = input.read();
        out.line(tree.jump(from, to, steps));
    }
}
