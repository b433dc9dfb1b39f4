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
    let functions = (0..len).map(|_| affine(input.read())).collect();
    let then = |(a, b): Affine, (c, d): Affine| (c * a, c.mul_add(b, d));
    let mut tree = Segtree::new(functions, affine((1, 0)), then);
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => tree.set(input.read(), affine(input.read())),
            1 => {
                let (a, b) = tree.fold(input.read()..input.read());
                out.line((a * input.read::<u32>() + b).value());
            }
            kind => panic!("there is no query of kind {kind}"),
        }
    }
}

fn affine((a, b): (u32, u32)) -> Affine {
    (a.into(), b.into())
}
