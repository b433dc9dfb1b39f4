//! Range Affine Range Sum: map ranges of values by a → ba + c, and sum ranges of them.
//!
//! A map takes the sum s of k values to bs + ck, and two maps compose to a third, so they can wait
//! in a lazy segment tree. O(N + Q log N).

use snippets::{lazy_segtree::LazySegtree, modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;
type Affine = (Mint, Mint);

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let values = (0..len).map(|_| Mint::new(input.read::<u32>())).collect();
    let map = |(b, c): Affine, sum, count| b * sum + c * count;
    let then = |(b, c): Affine, (d, e): Affine| (d * b, d * c + e);
    let mut tree = LazySegtree::new(values, Mint::new(0), |x, y| x + y, affine((1, 0)), map, then);
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, start, end) => tree.apply(start..end, affine(input.read())),
            (1, start, end) => out.line(tree.fold(start..end).value()),
            (kind, ..) => panic!("there is no query of kind {kind}"),
        }
    }
}

fn affine((b, c): (u32, u32)) -> Affine {
    (b.into(), c.into())
}
