//! Dynamic Tree Vertex Set Path Composite: replace edges of a tree and functions ax + b on its
//! nodes, and pass values through the functions on a path.
//!
//! A link-cut tree keeps any path that is asked for in splay trees. Composition is not commutative,
//! so each of their nodes holds its functions composed in both directions. O((N + Q) log N).

use snippets::{link_cut_tree::LinkCutTree, modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;
type Affine = (Mint, Mint);

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (nodes, queries): (usize, usize) = input.read();
    let then = |(a, b): Affine, (c, d): Affine| (c * a, c.mul_add(b, d));
    let mut tree = LinkCutTree::with_values(input.vec(nodes), (Mint::new(1), Mint::new(0)), then);
    for _ in 1..nodes {
        tree.link(input.read(), input.read());
    }
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => {
                tree.cut(input.read(), input.read());
                tree.link(input.read(), input.read());
            }
            1 => tree.set(input.read(), input.read()),
            2 => {
                let (a, b) = tree.fold(input.read(), input.read()).unwrap();
                out.line(a * input.read::<Mint>() + b);
            }
            kind => panic!("there is no query of kind {kind}"),
        }
    }
}
