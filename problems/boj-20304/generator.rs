//! N up to SIZE², often beside a power of two, and few passwords, so that distances are long.

use snippets::{random::Random, writer::Writer};

fn main() {
    let (mut random, size) = Random::from_args();
    let (n, tried) = attempts(&mut random, size);
    let mut out = Writer::stdout();
    out.line(n);
    out.line(tried.len());
    out.row(tried);
}

pub fn attempts(random: &mut Random, size: usize) -> (usize, Vec<usize>) {
    let size = size.clamp(1, 1000);
    let mut n = random.range(0..=size * size);
    if n > 0 && random.chance(0.3) {
        n = (1 << n.ilog2()) - random.range(0..=1);
    }
    let most = random.pick(&[1, 3, size]);
    let count = random.range(1..=most);
    (n, (0..count).map(|_| random.range(0..=n)).collect())
}
