//! `Search` beside searches written by hand, on flat arrays and on std's `HashMap`. Those keep
//! distances alone, while `Search` also keeps the paths.

use super::row;
use snippets::grid::{Grid, SIDES};
use snippets::grid3::{Grid3, FACES};
use snippets::{random::Random, search::Search};
use std::collections::{hash_map::Entry, HashMap, VecDeque};
use std::hint::black_box;

const UNSEEN: u32 = u32::MAX;
const WALL: u8 = b'#';

/// How many states a search reached, and how far the farthest is.
type Extent = (usize, usize);

pub fn searches() {
    println!("\n{:28} {:>10} {:>10}", "Whole search, ms", "Search", "by hand");
    for (side, breaks) in [(100, 10), (1000, 1), (1000, 10)] {
        let map = Random::new(1).string(side * side, "...#").into_bytes();
        let label = format!("{side} x {side}, {breaks} to break");
        compare(&label, [walls, walls_by_hand], |search| search(&map, side, breaks));
    }
    let store = Random::new(1).string(1_000_000, "...#").into_bytes();
    compare("100 x 100 x 100", [cube, cube_by_hand], |search| search(&store, 100));
    compare("sliding puzzle, hashed", [puzzle, puzzle_by_hand], |search| search(*b"123456780"));
}

fn compare<F: Copy>(label: &str, searches: [F; 2], run: impl Fn(F) -> Extent) {
    assert_eq!(run(searches[0]), run(searches[1]), "the searches differ on {label}");
    row(label, 11, &searches, |&search| run(black_box(search)));
}

fn walls(map: &[u8], side: usize, breaks: usize) -> Extent {
    let grid = Grid::new(side, side);
    let reached = Search::within((grid, 0..=breaks), [((0, 0), 0)]).bfs(|(cell, broken), moves| {
        for (row, column) in grid.around(cell, &SIDES) {
            let broken = broken + usize::from(map[row * side + column] == WALL);
            if broken <= breaks {
                moves.push(((row, column), broken));
            }
        }
    });
    (reached.len(), reached.depth())
}

fn walls_by_hand(map: &[u8], side: usize, breaks: usize) -> Extent {
    let index = |row, column, broken| (row * side + column) * (breaks + 1) + broken;
    let mut distances = vec![UNSEEN; side * side * (breaks + 1)];
    let (mut queue, mut count, mut distance) = (VecDeque::from([(0, 0, 0)]), 0, 0);
    distances[0] = 0;
    while let Some((row, column, broken)) = queue.pop_front() {
        (count, distance) = (count + 1, distances[index(row, column, broken)]);
        for (down, right) in SIDES {
            let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if row >= side || column >= side {
                continue;
            }
            let broken = broken + usize::from(map[row * side + column] == WALL);
            if broken <= breaks && distances[index(row, column, broken)] == UNSEEN {
                distances[index(row, column, broken)] = distance + 1;
                queue.push_back((row, column, broken));
            }
        }
    }
    (count, distance as usize)
}

fn cube(map: &[u8], side: usize) -> Extent {
    let grid = Grid3::new(side, side, side);
    let reached = Search::within(grid, [(0, 0, 0)]).bfs(|cell, moves| {
        for (z, y, x) in grid.around(cell, &FACES) {
            if map[(z * side + y) * side + x] != WALL {
                moves.push((z, y, x));
            }
        }
    });
    (reached.len(), reached.depth())
}

fn cube_by_hand(map: &[u8], side: usize) -> Extent {
    let index = |z, y, x| (z * side + y) * side + x;
    let mut distances = vec![UNSEEN; map.len()];
    let (mut queue, mut count, mut distance) = (VecDeque::from([(0, 0, 0)]), 0, 0);
    distances[0] = 0;
    while let Some((z, y, x)) = queue.pop_front() {
        (count, distance) = (count + 1, distances[index(z, y, x)]);
        for by in FACES {
            let z = z.wrapping_add_signed(by.0);
            let (y, x) = (y.wrapping_add_signed(by.1), x.wrapping_add_signed(by.2));
            if z >= side || y >= side || x >= side {
                continue;
            }
            if map[index(z, y, x)] != WALL && distances[index(z, y, x)] == UNSEEN {
                distances[index(z, y, x)] = distance + 1;
                queue.push_back((z, y, x));
            }
        }
    }
    (count, distance as usize)
}

type Board = [u8; 9];

/// The boards that one slide into the gap, `0`, makes.
fn slides(board: Board) -> impl Iterator<Item = Board> {
    let gap = board.iter().position(|&tile| tile == b'0').unwrap();
    Grid::new(3, 3).neighbours(gap, &SIDES).map(move |tile| {
        let mut next = board;
        next.swap(gap, tile);
        next
    })
}

fn puzzle(start: Board) -> Extent {
    let reached = Search::hashed([start]).bfs(|board, moves| moves.extend(slides(board)));
    (reached.len(), reached.depth())
}

fn puzzle_by_hand(start: Board) -> Extent {
    let mut distances = HashMap::from([(start, 0u32)]);
    let (mut queue, mut depth) = (VecDeque::from([(start, 0)]), 0);
    while let Some((board, distance)) = queue.pop_front() {
        depth = distance;
        for next in slides(board) {
            if let Entry::Vacant(entry) = distances.entry(next) {
                entry.insert(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    (distances.len(), depth as usize)
}
