//! A box of up to SIZE × SIZE cells. Ripe tomatoes are mostly few, so that ripening takes long.

use snippets::{random::Random, writer::Writer};

fn main() {
    let (mut random, size) = Random::from_args();
    let [rows, columns] = [(); 2].map(|()| random.range(2..=size.clamp(2, 1000)));
    let (ripe, empty) = (random.pick(&[0.0, 0.02, 0.3, 1.0]), random.pick(&[0.0, 0.1, 0.3]));
    let mut cell = || if random.chance(empty) { -1 } else { i32::from(random.chance(ripe)) };
    let mut cells = Vec::from_iter((0..rows * columns).map(|_| cell()));
    // The box holds at least one tomato.
    cells[random.range(0..rows * columns)] = i32::from(random.chance(0.9));
    let mut out = Writer::stdout();
    out.line((columns, rows));
    out.matrix(cells.chunks(columns));
}
