//! Small numbers, on which `factors` must not lose to trial division.

use crate::timing::{heading, row};
use snippets::factor::factors;

pub fn run() {
    heading("Factors", &["ours", "trial"]);
    let contenders: [fn(u64) -> Vec<u64>; 2] = [factors, trial_division];
    row("each number up to 1,000,000", 5, &contenders, |factors| {
        (1..=1_000_000).map(|n| factors(n).len()).sum::<usize>()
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
