//! Persistent Range Affine Range Sum: make new versions of a sequence, by mapping a range or by
//! copying it from another version, and sum ranges of any version.
//!
//! Every version is a lazy segment tree of one shape. A change makes new nodes along the two ends of
//! its range, and shares the subtrees between and beside them. O(N + Q log N).

use snippets::{modint::ModInt, persistent_range_tree::PersistentRangeTree};
use snippets::{range_operations::AffineSum, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let mut values = PersistentRangeTree::new(input.vec::<Mint>(len), AffineSum);
    // The input names a version by the query that made it, and the first by -1.
    let mut made_by = vec![0; queries];
    for query in 0..queries {
        let version = |name: isize| usize::try_from(name).map_or(0, |query| made_by[query]);
        let (kind, old) = (input.read::<u8>(), version(input.read()));
        match kind {
            0 => made_by[query] = values.apply(old, input.read()..input.read(), input.read()),
            1 => {
                let source = version(input.read());
                made_by[query] = values.copy_range(old, source, input.read()..input.read());
            }
            2 => out.line(values.fold(old, input.read()..input.read())),
            kind => panic!("there is no query of kind {kind}"),
        }
    }
}
