//! Static Range Inversions Query: in ranges of a fixed sequence, count the pairs that descend.
//!
//! This is a sum over pairs, so Mo's algorithm needs only a growing set that counts its members
//! below and above a value. It is asked N √Q times and grows N times, so counts are kept in blocks:
//! O(1) to ask and O(√N) to grow. O(N √Q + N √N).

use snippets::mo_pairs::{pair_sums, Pairs};
use snippets::{block_sums::BlockSums, compress::compress, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let (ranks, distinct) = compress(&input.vec::<u32>(len));
    let ranges = (0..queries).map(|_| input.read()..input.read());
    let inversions = Inversions { ranks, counts: BlockSums::with_len(distinct.len()) };
    out.lines(pair_sums(len, ranges, inversions));
}

struct Inversions {
    ranks: Vec<usize>,
    /// How many members of the set have each rank.
    counts: BlockSums<u32>,
}

impl Pairs for Inversions {
    fn insert(&mut self, index: usize) {
        self.counts.add(self.ranks[index], 1);
    }

    fn as_first(&self, index: usize) -> i64 {
        self.counts.sum(..self.ranks[index]).into()
    }

    fn as_second(&self, index: usize) -> i64 {
        self.counts.sum(self.ranks[index] + 1..).into()
    }
}
