//! Keys and doors: the fewest moves out of a maze whose doors need keys that lie in it.
//!
//! With a new key it may pay to walk back, so a state is a cell and the set of keys held, one bit
//! each. Every move costs the same: breadth-first search, until any exit. O(2⁶ NM).

use snippets::{grid::SIDES, grid_map::GridMap, scanner::Scanner, search::Search, writer::Writer};

const KEY_SETS: usize = 1 << 6;

fn main() {
    let mut input = Scanner::stdin();
    let (rows, _columns): (usize, usize) = input.read();
    let maze = input.grid_map(rows);
    Writer::stdout().line_or(moves_to_escape(&maze), -1);
}

fn moves_to_escape(maze: &GridMap) -> Option<usize> {
    let start = maze.find(b'0').expect("the maze has no start");
    let search = Search::within((maze, KEY_SETS), [(start, 0)]);
    search.until(|(cell, _)| maze[cell] == b'1').fewest_moves(|(cell, keys), moves| {
        for next in maze.around(cell, &SIDES) {
            match maze[next] {
                b'#' => {}
                door @ b'A'..=b'F' if keys & 1 << (door - b'A') == 0 => {}
                key @ b'a'..=b'f' => moves.push((next, keys | 1 << (key - b'a'))),
                _ => moves.push((next, keys)),
            }
        }
    })
}
