//! Unionfind with Potential: accept claims a_u − a_v = x that fit the earlier ones, and tell which
//! differences follow.
//!
//! A difference is known exactly when claims connect its two ends, so keep disjoint sets in which
//! each item knows its difference from its parent. O(N + Q α(N)).

use snippets::{modint::ModInt, potential_dsu::PotentialDsu, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let mut values = PotentialDsu::<Mint>::new(len);
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, u, v) => out.line(u8::from(values.relate(u, v, input.read()))),
            (1, u, v) => out.line(values.difference(u, v)),
            (kind, ..) => panic!("there is no query of kind {kind}"),
        }
    }
}
