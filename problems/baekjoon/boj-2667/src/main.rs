//! Housing estates: how many groups of adjoining houses are there, and how large is each?
//!
//! An estate is a connected component of the houses. A flood from each house that no earlier flood
//! has reached covers exactly one estate. O(N²) cells, and then the sizes are sorted.

use snippets::{flood_fill::FloodFill, grid::SIDES, scanner::Scanner, writer::Writer};

const HOUSE: u8 = b'1';

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let side = input.read();
    let town = input.grid_map(side);
    let estates = FloodFill::new(&town, &SIDES, |cell| town[cell] == HOUSE);
    let mut sizes: Vec<_> = estates.sizes().collect();
    sizes.sort_unstable();
    out.line(estates.count());
    out.lines(sizes);
}
