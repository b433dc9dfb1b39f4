//! A maze of up to SIZE × SIZE cells, with many doors and few exits, so that the keys matter.

use snippets::{random::Random, writer::Writer};

fn main() {
    let (mut random, size) = Random::from_args();
    let [rows, columns] = [1, 2].map(|least| random.range(least..=size.clamp(2, 50)));
    let symbols = random.pick(&["......##AAAa", "......##AFAFaf", "........###ABCDEFabcdef"]);
    let mut cells = random.string(rows * columns, symbols).into_bytes();
    let places = random.permutation(cells.len());
    for (place, symbol) in places.into_iter().zip(random.pick(&["01", "01", "0111"]).bytes()) {
        cells[place] = symbol;
    }
    let mut out = Writer::stdout();
    out.line((rows, columns));
    out.grid(cells.chunks(columns));
}
