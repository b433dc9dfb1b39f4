//! Small and middling numbers, on which `factors` must not lose to trial division.

use crate::timing::{heading, row};
use snippets::{factor::factors, sieve::primes_up_to};

pub fn run() {
    heading("Factors", &["ours", "trial"]);
    let contenders: [fn(u64) -> Vec<u64>; 2] = [factors, trial_division];
    row("each number up to 1,000,000", 5, &contenders, |factors| {
        (1..=1_000_000).map(|n| factors(n).len()).sum::<usize>()
    });
    // Too small for the elliptic curves, so rho's long walk takes them.
    let primes = &primes_up_to(1_000_000)[78_000..78_010];
    row("100 products of two primes near 1,000,000", 5, &contenders, |factors| {
        let products =
            primes.iter().flat_map(|&p| primes.iter().map(move |&q| p as u64 * q as u64));
        products.map(|n| factors(n).len()).sum::<usize>()
    });
}

fn trial_division(mut n: u64) -> Vec<u64> {
    let (mut primes, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= n {
        while n % divisor == 0 {
            primes.push(divisor);
            n /= divisor;
        }
        divisor += 1;
    }
    primes.extend((n > 1).then_some(n));
    primes
}
