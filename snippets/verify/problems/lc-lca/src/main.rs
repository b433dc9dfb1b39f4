//! Lowest Common Ancestor: answer Q queries on a tree that is given by its parents.
//!
//! The tree never changes, so one linear pass prepares it for queries in constant time. O(N + Q).

use snippets::{lca::Lca, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (n, q): (usize, usize) = input.read();
    let tree = Lca::new(n, 0, (1..n).map(|node| (node, input.read())));
    // With no reading or writing between them, the queries wait for memory side by side.
    let pairs: Vec<(u32, u32)> = input.vec(q);
    let ancestors = pairs.iter().map(|&(u, v)| tree.lca(u as usize, v as usize) as u32);
    out.lines(ancestors.collect::<Vec<_>>());
}
