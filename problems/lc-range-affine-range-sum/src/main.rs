//! Range Affine Range Sum: map ranges of values by a → ba + c, and sum ranges of them.
//!
//! A map takes the sum s of k values to bs + ck, and two maps compose to a third, so they can wait
//! in a lazy segment tree. O(N + Q log N).

use snippets::{lazy_segtree::LazySegtree, scanner::Scanner, writer::Writer};

const MODULUS: u32 = 998_244_353;

type Affine = (u32, u32);

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let plus = |x, y| (x + y) % MODULUS;
    let then = |(b, c), map| (map_sum(map, b, 0), map_sum(map, c, 1));
    let mut tree = LazySegtree::new(input.vec(len), 0, plus, (1, 0), map_sum, then);
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, start, end) => tree.apply(start..end, input.read()),
            (1, start, end) => out.line(tree.fold(start..end)),
            (kind, ..) => panic!("there is no query of kind {kind}"),
        }
    }
}

fn map_sum((b, c): Affine, sum: u32, count: usize) -> u32 {
    ((b as u64 * sum as u64 + c as u64 * count as u64) % MODULUS as u64) as u32
}
