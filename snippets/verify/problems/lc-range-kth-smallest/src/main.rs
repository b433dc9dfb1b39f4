//! Range Kth Smallest: the k-th smallest value in ranges of a fixed sequence.
//!
//! Counting the range's values whose top bit is 0 gives the answer's top bit, and so on downwards
//! among the values that agree so far. A wavelet matrix makes each count O(1). O((N + Q) log N).

use snippets::{scanner::Scanner, wavelet_matrix::WaveletMatrix, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let values = WaveletMatrix::new(input.vec::<u32>(len));
    for _ in 0..queries {
        let (start, end, k) = input.read();
        out.line(values.kth_smallest(start..end, k));
    }
}
