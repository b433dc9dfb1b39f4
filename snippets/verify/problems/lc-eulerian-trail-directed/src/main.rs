//! Eulerian Trail (Directed): a walk that takes every edge once.
//!
//! There is one exactly when the edges are connected and each node has as many in as out, but
//! perhaps for one more out at the start and one more in at the end. Then a walk gets stuck only at
//! that end, and what it left over forms circuits that can be spliced into it. O(N + M).

use snippets::{euler_trail::EulerTrail, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<usize>() {
        let (n, m): (usize, usize) = input.read();
        let trail = EulerTrail::directed(n, (0..m).map(|_| input.read()));
        out.yes_no(trail.is_some());
        if let Some(trail) = trail {
            out.row(trail.nodes);
            out.row(trail.edges);
        }
    }
}
