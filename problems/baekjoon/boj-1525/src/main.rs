//! Sliding puzzle: the fewest slides that put the tiles of a 3 × 3 board in order.
//!
//! A state is a whole board. Of the 9⁹ ways to fill one with digits, slides reach only 9! / 2 =
//! 181,440, so a breadth-first search keeps those that it meets in a hash table. If it runs out of
//! boards, the ordered one is in the other half.

use snippets::grid::{Grid, SIDES};
use snippets::{scanner::Scanner, search::Search, writer::Writer};

/// The tiles, row by row.
type Board = [u8; 9];

const GAP: u8 = 0;
const ORDERED: Board = [1, 2, 3, 4, 5, 6, 7, 8, GAP];

fn main() {
    let board = Scanner::stdin().read();
    Writer::stdout().line_or(fewest_slides(board), -1);
}

fn fewest_slides(start: Board) -> Option<usize> {
    Search::hashed([start]).until(|board| board == ORDERED).fewest_moves(|board, moves| {
        let gap = board.iter().position(|&tile| tile == GAP).expect("the board has no gap");
        for tile in Grid::new(3, 3).neighbours(gap, &SIDES) {
            let mut slid = board;
            slid.swap(gap, tile);
            moves.push(slid);
        }
    })
}
