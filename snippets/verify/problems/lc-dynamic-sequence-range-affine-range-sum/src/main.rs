//! Dynamic Sequence Range Affine Range Sum: insert and remove values, and reverse ranges, map them
//! by a → ba + c or sum them.
//!
//! A map takes the sum s of k values to bs + ck, and two maps compose to a third, so maps and
//! reversals can both wait in a balanced tree. O(N + Q log N).

use snippets::sequence::{Changes, Sequence};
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
    let mut values = Sequence::with_changes(input.vec(len), zero, plus, (one, zero), map_sum, then);
    for _ in 0..queries {
        match input.read::<u8>() {
            0 => values.insert(input.read(), input.read()),
            1 => _ = values.remove(input.read()),
            2 => values.reverse(input.read()..input.read()),
            3 => values.apply(input.read()..input.read(), input.read()),
            4 => out.line(values.fold(input.read()..input.read())),
            kind => panic!("there is no query of kind {kind}"),
        }
    }
}
