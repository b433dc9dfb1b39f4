//! Counting Primes: how many primes are at most N, for N up to 10¹¹.
//!
//! A sieve that keeps only its counts up to each value of ⌊N / k⌋ takes O(N^¾ / log N).

use snippets::{prime_count::prime_count, scanner::Scanner};

fn main() {
    println!("{}", prime_count(Scanner::stdin().read()));
}
