//! Range Affine Range Sum (Large Array): map and sum ranges of up to 10⁹ values that start at zero.
//!
//! The ends of Q ranges cut the values into at most 2Q + 1 runs of equal ones, so a lazy tree needs
//! only a leaf for each run. O(Q log N).

use snippets::{huge_range_tree::HugeRangeTree, modint::ModInt, range_operations::AffineSum};
use snippets::{scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let mut values = HugeRangeTree::filled(len, Mint::new(0), AffineSum);
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, start, end) => values.apply(start..end, input.read()),
            (1, start, end) => out.line(values.fold(start..end)),
            (kind, ..) => panic!("there is no query of kind {kind}"),
        }
    }
}
