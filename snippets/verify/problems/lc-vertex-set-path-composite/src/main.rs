//! Vertex Set Path Composite: replace functions ax + b on a tree's nodes, and pass values through
//! those on a path.
//!
//! A path meets O(log N) heavy chains. Composition is associative but not commutative, so each
//! chain keeps a segment tree of its functions composed in both directions. O(N + Q log² N).

use snippets::{hld::Hld, modint::ModInt, path_fold::PathFold, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;
type Affine = (Mint, Mint);

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (nodes, queries): (usize, usize) = input.read();
    let functions: Vec<Affine> = input.vec(nodes);
    let tree = Hld::new(nodes, 0, (1..nodes).map(|_| input.read()));
    let then = |(a, b): Affine, (c, d): Affine| (c * a, c.mul_add(b, d));
    let mut paths = PathFold::new(&tree, functions, (Mint::new(1), Mint::new(0)), then);
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => paths.set(input.read(), input.read()),
            1 => {
                let (a, b) = paths.fold(input.read(), input.read());
                out.line(a * input.read::<Mint>() + b);
            }
            kind => panic!("there is no query of kind {kind}"),
        }
    }
}
