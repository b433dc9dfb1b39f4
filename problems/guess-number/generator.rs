//! N of up to SIZE bits, and the hidden number.

use snippets::random::Random;

fn main() {
    let (mut random, size) = Random::from_args();
    let n = random.range(1..=1u64 << size.min(59));
    println!("{n} {}", random.range(1..=n));
}
