//! N and K up to SIZE². N is mostly the smaller, since only then is there a choice of ways.

use snippets::random::Random;

fn main() {
    let (mut random, size) = Random::from_args();
    let farthest = size.saturating_pow(2).min(100_000);
    let k = random.range(0..=farthest);
    let largest_n = random.pick(&[k / 20, k / 4, k, farthest]);
    println!("{} {k}", random.range(0..=largest_n));
}
