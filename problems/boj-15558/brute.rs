//! Plays the statement out: every cell that the player can be on, second after second.

use snippets::scanner::Scanner;
use std::collections::BTreeSet;

fn main() {
    let mut input = Scanner::stdin();
    let (_, k): (usize, usize) = input.read();
    println!("{}", u8::from(can_escape([input.word(), input.word()], k)));
}

pub fn can_escape(mut lanes: [Vec<u8>; 2], k: usize) -> bool {
    let n = lanes[0].len();
    // Cells count from 1, as in the statement.
    let mut places = BTreeSet::from([(0, 1)]);
    for second in 1..=n {
        let moves = |(side, cell)| [(side, cell + 1), (side, cell - 1), (1 - side, cell + k)];
        places = places.into_iter().flat_map(moves).collect();
        if places.iter().any(|&(_, cell)| cell > n) {
            return true;
        }
        (lanes[0][second - 1], lanes[1][second - 1]) = (b'0', b'0');
        places.retain(|&(side, cell)| cell >= 1 && lanes[side][cell - 1] == b'1');
    }
    false
}
