//! Breaking walls: the shortest way across a map, if up to K of its walls may be broken.
//!
//! The first arrival at a cell may have broken too many walls to go on, so a state is a cell and
//! the count of walls broken. A shortest path enters no cell twice, so it does not matter which
//! walls those were. Every move costs the same: breadth-first search. O(NMK).

use snippets::{grid::SIDES, grid_map::GridMap, scanner::Scanner, search::Search, writer::Writer};

const WALL: u8 = b'1';

fn main() {
    let mut input = Scanner::stdin();
    let (rows, _columns, k): (usize, usize, usize) = input.read();
    let map = input.grid_map(rows);
    let cells_on_path = fewest_moves(&map, k).map(|moves| moves + 1);
    Writer::stdout().line_or(cells_on_path, -1);
}

fn fewest_moves(map: &GridMap, k: usize) -> Option<usize> {
    let exit = (map.rows() - 1, map.columns() - 1);
    let search = Search::within((map.grid(), 0..=k), [((0, 0), 0)]).until(|(cell, _)| cell == exit);
    search.fewest_moves(|(cell, broken), moves| {
        for next in map.around(cell, &SIDES) {
            let broken = broken + usize::from(map[next] == WALL);
            if broken <= k {
                moves.push((next, broken));
            }
        }
    })
}
