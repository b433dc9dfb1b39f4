//! A town of side 5 to SIZE, from sparse to nearly full.

use snippets::random::Random;

fn main() {
    let (mut random, size) = Random::from_args();
    let side = random.range(5..=size.clamp(5, 25));
    let cells = random.pick(&["000000001", "001", "01", "0111"]);
    println!("{side}");
    for _ in 0..side {
        println!("{}", random.string(side, cells));
    }
}
