//! `Search` beside searches written by hand, on flat arrays and on std's `HashMap`. Those keep
//! distances alone, while `Search` also keeps the paths, but for `fewest_moves`.

use crate::memory;
use crate::timing::{heading, row};
use snippets::grid::{Grid, SIDES};
use snippets::grid3::{self, Grid3};
use snippets::search::StateSpace;
use snippets::search::{Moves, Search};
use snippets::{graph::Graph, grid_map::GridMap, random::Random};
use std::cmp::Reverse;
use std::collections::{hash_map::Entry, BinaryHeap, HashMap, VecDeque};
use std::hint::black_box;

const UNSEEN: u32 = u32::MAX;
const WALL: u8 = b'#';

/// How many states a search reached, and how far the farthest is.
type Extent = (usize, usize);

pub fn run() {
    heading("Whole search", &["Search", "by hand"]);
    for (side, breaks) in [(100, 10), (1000, 1), (1000, 10)] {
        let map = Random::new(1).string(side * side, "...#").into_bytes();
        let label = format!("{side} x {side}, {breaks} to break");
        compare(&label, &|| walls(&map, side, breaks), &|| walls_by_hand(&map, side, breaks));
    }
    let (map, side) = (Random::new(1).string(1_000_000, "...#").into_bytes(), black_box(100));
    compare("100 x 100 x 100", &|| cube(&map, side), &|| cube_by_hand(&map, side));
    let (roads, free) = (random_roads(10_000, 50_000), black_box(20));
    compare("Dijkstra, 20 roads free", &|| tolls(&roads, free), &|| tolls_by_hand(&roads, free));
    let board = black_box(*b"123456780");
    compare("8-puzzle, textbook map", &|| puzzle(board), &|| puzzle_by_hand(board));
    compare("8-puzzle, tuned map", &|| puzzle(board), &|| puzzle_tuned_by_hand(board));

    heading("Across 1000 x 1000, 10 to break", &["fewest_moves", "bfs", "plain queue"]);
    let searches: [Crossing; 3] = black_box([cross_without_paths, cross_with_paths, cross_by_hand]);
    for (label, symbols) in [("no walls", "."), ("a quarter walls", "...#")] {
        let cells = Random::new(1).string(1_000_000, symbols).into_bytes();
        let map = GridMap::of(&Vec::from_iter(cells.chunks(1000)));
        let answers = searches.map(|search| search(&map, 10));
        assert_eq!(answers, [answers[2]; 3], "the searches differ on {label}");
        row(label, 5, &searches, |search| search(&map, 10));
        memory::row(&searches, |search| search(&map, 10));
    }
}

fn compare(label: &str, ours: &dyn Fn() -> Extent, by_hand: &dyn Fn() -> Extent) {
    assert_eq!(ours(), by_hand(), "the searches differ on {label}");
    row(label, 11, &black_box([ours, by_hand]), |search| search());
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

/// The fewest moves between opposite corners, if so many walls may be broken.
type Crossing = fn(&GridMap, usize) -> Option<usize>;
/// A cell, and how many walls are broken.
type Breaker = ((usize, usize), usize);

#[inline(always)]
fn break_on<S: StateSpace<State = Breaker>>(
    map: &GridMap,
    breaks: usize,
    (cell, broken): Breaker,
    moves: &mut Moves<S>,
) {
    for next in map.around(cell, &SIDES) {
        let broken = broken + usize::from(map[next] == WALL);
        if broken <= breaks {
            moves.push((next, broken));
        }
    }
}

fn cross_without_paths(map: &GridMap, breaks: usize) -> Option<usize> {
    Search::within((map.grid(), 0..=breaks), [((0, 0), 0)])
        .until(|(cell, _)| cell == (map.rows() - 1, map.columns() - 1))
        .fewest_moves(|state, moves| break_on(map, breaks, state, moves))
}

fn cross_with_paths(map: &GridMap, breaks: usize) -> Option<usize> {
    Search::within((map.grid(), 0..=breaks), [((0, 0), 0)])
        .until(|(cell, _)| cell == (map.rows() - 1, map.columns() - 1))
        .bfs(|state, moves| break_on(map, breaks, state, moves))
        .goal_distance()
}

fn cross_by_hand(map: &GridMap, breaks: usize) -> Option<usize> {
    let ((rows, columns), cells) = (map.shape(), map.values());
    let mut seen = vec![false; cells.len() * (breaks + 1)];
    let mut queue = VecDeque::from([(0, 0, 0, 0)]);
    seen[0] = true;
    while let Some((row, column, broken, distance)) = queue.pop_front() {
        if (row, column) == (rows - 1, columns - 1) {
            return Some(distance);
        }
        for (down, right) in SIDES {
            let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            if row >= rows || column >= columns {
                continue;
            }
            let broken = broken + usize::from(cells[row * columns + column] == WALL);
            let index = (row * columns + column) * (breaks + 1) + broken;
            if broken <= breaks && !seen[index] {
                seen[index] = true;
                queue.push_back((row, column, broken, distance + 1));
            }
        }
    }
    None
}

fn cube(map: &[u8], side: usize) -> Extent {
    let grid = Grid3::new(side, side, side);
    let reached = Search::within(grid, [(0, 0, 0)]).bfs(|cell, moves| {
        for (z, y, x) in grid.around(cell, &grid3::SIDES) {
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
        for by in grid3::SIDES {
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

fn random_roads(towns: usize, roads: usize) -> Graph<usize> {
    let mut random = Random::new(1);
    let ends = random.connected_graph(towns, roads).into_iter();
    Graph::weighted_undirected(towns, ends.map(|(a, b)| (a, b, random.range(1..=1_000_000))))
}

fn tolls(roads: &Graph<usize>, free: usize) -> Extent {
    let search = Search::within((roads.nodes(), 0..=free), [(0, 0)]);
    let reached = search.dijkstra(|(town, used), moves| {
        for (next, toll) in roads.edges(town) {
            moves.push((next, used), toll);
            if used < free {
                moves.push((next, used + 1), 0);
            }
        }
    });
    (reached.len(), reached.depth())
}

fn tolls_by_hand(roads: &Graph<usize>, free: usize) -> Extent {
    let index = |town, used| town * (free + 1) + used;
    let mut distances = vec![usize::MAX; roads.nodes() * (free + 1)];
    let (mut heap, mut count, mut depth) = (BinaryHeap::from([(Reverse(0), 0, 0)]), 0, 0);
    distances[0] = 0;
    while let Some((Reverse(distance), town, used)) = heap.pop() {
        if distance > distances[index(town, used)] {
            continue;
        }
        (count, depth) = (count + 1, distance);
        for (next, toll) in roads.edges(town) {
            for (used, distance) in [(used, distance + toll), (used + 1, distance)] {
                if used <= free && distance < distances[index(next, used)] {
                    distances[index(next, used)] = distance;
                    heap.push((Reverse(distance), next, used));
                }
            }
        }
    }
    (count, depth)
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
    let (mut queue, mut distance) = (VecDeque::from([start]), 0);
    while let Some(board) = queue.pop_front() {
        distance = distances[&board];
        for next in slides(board) {
            distances.entry(next).or_insert_with(|| {
                queue.push_back(next);
                distance + 1
            });
        }
    }
    (distances.len(), distance as usize)
}

/// The queue carries the distances, so that a board is not looked up again when it leaves.
fn puzzle_tuned_by_hand(start: Board) -> Extent {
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
