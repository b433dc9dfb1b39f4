//! A map of up to SIZE × SIZE cells. K is mostly small, so that the walls force detours.

use snippets::{random::Random, writer::Writer};

fn main() {
    let (mut random, size) = Random::from_args();
    let [rows, columns] = [(); 2].map(|()| random.range(1..=size.clamp(1, 1000)));
    let (k, symbols) =
        (random.pick(&[1, 1, 2, 3, 10]), random.pick(&["001", "00011", "01", "011"]));
    let mut cells = random.string(rows * columns, symbols).into_bytes();
    (cells[0], cells[rows * columns - 1]) = (b'0', b'0');
    let mut out = Writer::stdout();
    out.line((rows, columns, k));
    out.grid(cells.chunks(columns));
}
