//! Range Affine Range Sum: map ranges of values by a → ba + c, and sum ranges of them.
//!
//! A map takes the sum s of k values to bs + ck, and two maps compose to a third, so they can wait
//! in a lazy segment tree. O(N + Q log N).

use snippets::lazy_segtree::{Changes, LazySegtree};
use snippets::{modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;
type Affine = (Mint, Mint);

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let (zero, one) = (Mint::new(0), Mint::new(1));
    let plus = |x: Mint, y: Mint| x + y;
    let map_sum = |(b, c): Affine, sum: Mint, count: usize| b * sum + c * count;
    let then =
        |Changes { earlier: (b, c), later: (d, e) }: Changes<Affine>| (d * b, d.mul_add(c, e));
    let mut values = LazySegtree::new(input.vec(len), zero, plus, (one, zero), map_sum, then);
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, start, end) => values.apply(start..end, input.read()),
            (1, start, end) => out.line(values.fold(start..end)),
            (kind, ..) => panic!("there is no query of kind {kind}"),
        }
    }
}
