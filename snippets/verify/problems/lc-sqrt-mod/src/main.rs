//! Sqrt Mod: a square root of Y modulo a prime, by a power or a Lucas sequence. O(log P) a case.

use snippets::{scanner::Scanner, sqrt_mod::sqrt_mod, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<u32>() {
        let (value, prime) = input.read();
        out.line(sqrt_mod(value, prime));
    }
}
