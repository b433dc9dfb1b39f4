//! Lanes of up to SIZE cells. Jumps are mostly short, so that the vanishing cells matter.

use snippets::random::Random;

fn main() {
    let (mut random, size) = Random::from_args();
    let ([left, right], k) = game(&mut random, size);
    println!("{} {k}\n{left}\n{right}", left.len());
}

pub fn game(random: &mut Random, size: usize) -> ([String; 2], usize) {
    let n = random.range(1..=size.clamp(1, 100_000));
    let longest = random.pick(&[2, 4, 6, n]);
    let cells = random.pick(&["01", "011", "0111"]);
    let lanes = [format!("1{}", random.string(n - 1, cells)), random.string(n, cells)];
    (lanes, random.range(1..=longest))
}
