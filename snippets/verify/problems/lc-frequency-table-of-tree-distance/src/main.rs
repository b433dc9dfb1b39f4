//! Frequency Table of Tree Distance: how many pairs of nodes are 1, 2, … edges apart.
//!
//! In a centroid decomposition each path passes the centroid of exactly one piece, from one branch
//! to another or to the centroid itself. Count a branch's nodes by depth; a convolution with the
//! counts of the branches before it then counts those paths by length. Shallow branches go first,
//! so that a convolution costs no more than its own branch. O(N log² N).

use snippets::centroid::{decompose, Member};
use snippets::{convolution::convolve_exact, scanner::Scanner, writer::Writer};

fn main() {
    let mut input = Scanner::stdin();
    let nodes: usize = input.read();
    let mut pairs = vec![0; nodes];
    decompose(nodes, (1..nodes).map(|_| input.read()), |piece| {
        let mut branches: Vec<_> = piece.branches().map(count_by_depth).collect();
        branches.sort_unstable_by_key(Vec::len);
        let mut earlier = vec![1];
        for branch in branches {
            add(&mut pairs, &convolve_exact(&earlier, &branch));
            earlier.resize(branch.len(), 0);
            add(&mut earlier, &branch);
        }
    });
    Writer::stdout().row(&pairs[1..]);
}

fn count_by_depth(branch: &[Member]) -> Vec<i64> {
    let deepest = branch.iter().map(|member| member.depth).max().unwrap();
    let mut counts = vec![0; deepest + 1];
    branch.iter().for_each(|member| counts[member.depth] += 1);
    counts
}

fn add(totals: &mut [i64], counts: &[i64]) {
    totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
}
