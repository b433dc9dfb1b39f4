//! Matching on Bipartite Graph: the most edges of which no two share a node.
//!
//! A matching is largest exactly when no path between two free nodes alternates between edges
//! outside and inside it. Flipping shortest such paths in phases takes O(M √(L + R)).

use snippets::{matching::Matching, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (l, r, m): (usize, usize, usize) = input.read();
    let matching = Matching::new(l, r, (0..m).map(|_| input.read()));
    out.line(matching.size());
    matching.pairs().for_each(|pair| out.line(pair));
}
