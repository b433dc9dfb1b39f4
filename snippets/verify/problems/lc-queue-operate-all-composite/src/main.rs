//! Queue Operate All Composite: push and pop functions ax + b, and pass values through them all.
//!
//! Two such functions compose to a third, and composition is associative, so a folding queue can
//! keep it. O(Q).

use snippets::{fold_queue::FoldQueue, modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;
type Affine = (Mint, Mint);

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let queries: usize = input.read();
    let then = |(a, b): Affine, (c, d): Affine| (c * a, c.mul_add(b, d));
    let mut functions = FoldQueue::new((Mint::new(1), Mint::new(0)), then);
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => functions.push(input.read()),
            1 => _ = functions.pop(),
            2 => {
                let (a, b) = functions.fold();
                out.line(a.mul_add(input.read(), b));
            }
            kind => panic!("there is no query of kind {kind}"),
        }
    }
}
