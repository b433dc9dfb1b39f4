//! Unionfind: add edges to a graph, and tell whether two vertices are connected.
//!
//! Edges are never removed, so components only merge: they are disjoint sets. O(N + Q α(N)).

use snippets::{dsu::Dsu, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (vertices, queries): (usize, usize) = input.read();
    let mut components = Dsu::new(vertices);
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, u, v) => _ = components.join(u, v),
            (1, u, v) => out.line(u8::from(components.same(u, v))),
            (kind, ..) => panic!("there is no query of kind {kind}"),
        }
    }
}
