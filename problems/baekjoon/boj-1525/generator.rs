//! The ordered board after up to SIZE swaps of any two cells. About half can be put back in order.

use snippets::{random::Random, writer::Writer};

fn main() {
    let (mut random, size) = Random::from_args();
    let mut board = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    for _ in 0..random.range(0..=size.min(100)) {
        board.swap(random.range(0..9), random.range(0..9));
    }
    Writer::stdout().matrix(board.chunks(3));
}
