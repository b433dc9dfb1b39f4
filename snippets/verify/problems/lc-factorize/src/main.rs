//! Factorize: the prime factors of numbers up to 10¹⁸.
//!
//! A composite has a prime factor p ≤ 10⁹, and a handful of elliptic curves find it.

use snippets::{factor::factors, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<u32>() {
        let primes = factors(input.read());
        out.row([primes.len() as u64].into_iter().chain(primes));
    }
}
