//! Longest Increasing Subsequence: the indices of a longest one that rises strictly.
//!
//! For each length, only the least value that ends a subsequence of that length matters. Those
//! values ascend, so a binary search finds the one that the next value extends. O(N log N).

use snippets::{lis::longest_increasing, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let n = input.read();
    let indices = longest_increasing(&input.vec::<u32>(n));
    out.line(indices.len());
    out.row(indices);
}
