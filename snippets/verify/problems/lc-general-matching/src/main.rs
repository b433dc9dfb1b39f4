//! Matching on General Graph: the most edges of which no two share a node.
//!
//! A matching is largest exactly when no path between two free nodes alternates between edges
//! outside and inside it. An odd cycle can be passed either way round, so the search for such a
//! path shrinks each that it meets to one node. O(NM log N).

use snippets::{general_matching::GeneralMatching, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (n, m): (usize, usize) = input.read();
    let matching = GeneralMatching::new(n, (0..m).map(|_| input.read()));
    out.line(matching.size());
    out.lines(matching.pairs());
}
