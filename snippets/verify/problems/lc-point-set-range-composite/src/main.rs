//! Point Set Range Composite: replace functions ax + b, and pass values through ranges of them.
//!
//! Two such functions compose to a third, and composition is associative, so a segment tree can
//! keep it. O(N + Q log N).

use snippets::{modint::ModInt, scanner::Scanner, segtree::Segtree, writer::Writer};

type Mint = ModInt<998_244_353>;
type Affine = (Mint, Mint);

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let then = |(a, b): Affine, (c, d): Affine| (c * a, c.mul_add(b, d));
    let mut functions = Segtree::new(input.vec(len), (Mint::new(1), Mint::new(0)), then);
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => functions.set(input.read(), input.read()),
            1 => {
                let (a, b) = functions.fold(input.read()..input.read());
                out.line(a.mul_add(input.read(), b));
            }
            kind => panic!("there is no query of kind {kind}"),
        }
    }
}
