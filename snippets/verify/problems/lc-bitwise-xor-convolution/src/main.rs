//! Bitwise Xor Convolution: term k sums `a[i] · b[j]` wherever `i ^ j = k`, modulo 998244353.
//!
//! The Walsh–Hadamard transform turns that into a product term by term, and is its own inverse but
//! for a factor. This is `convolve_xor`, without its copies of the inputs. O(N · 2^N).

use snippets::bitwise_convolution::walsh_hadamard;
use snippets::{modint::ModInt, scanner::Scanner, writer::Writer};

type Mint = ModInt<998_244_353>;

fn main() {
    let mut input = Scanner::stdin();
    let len = 1 << input.read::<u32>();
    let (mut a, mut b): (Vec<Mint>, Vec<Mint>) = (input.vec(len), input.vec(len));
    walsh_hadamard(&mut a);
    walsh_hadamard(&mut b);
    let over_len = Mint::new(len).inverse();
    for (x, y) in a.iter_mut().zip(b) {
        *x *= y * over_len;
    }
    walsh_hadamard(&mut a);
    Writer::stdout().row(a);
}
