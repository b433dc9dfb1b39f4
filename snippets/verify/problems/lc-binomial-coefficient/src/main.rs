//! Binomial Coefficient: n choose k for n up to 10¹⁸, under any modulus up to 10⁶.
//!
//! Under each prime power of the modulus, the prime is counted apart and the rest of a factorial
//! repeats, so a table no longer than that power gives it. O(m), and O(log n) a query and prime.

use snippets::{lucas::Lucas, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (queries, modulus): (u32, u64) = input.read();
    let binomials = Lucas::new(modulus);
    for _ in 0..queries {
        let (n, k) = input.read();
        out.line(binomials.choose(n, k));
    }
}
