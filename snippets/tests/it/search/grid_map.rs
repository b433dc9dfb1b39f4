use crate::panic_message;
use snippets::flood_fill::FloodFill;
use snippets::grid::{Grid, SIDES};
use snippets::{
    grid_map::GridMap, random::Random, scanner::Scanner, search::Search, writer::Writer,
};

type Rows = Vec<Vec<u8>>;

fn random_rows(random: &mut Random) -> Rows {
    let (rows, columns) = (random.range(1..6), random.range(1..6));
    Vec::from_iter((0..rows).map(|_| random.string(columns, "..#abc").into_bytes()))
}

fn rows_of(map: &GridMap) -> Rows {
    Vec::from_iter((0..map.rows()).map(|row| map[row].to_vec()))
}

/// The map in which each value of `rows` has gone to where `to` sends its position.
fn sent(rows: &Rows, shape: (usize, usize), to: impl Fn(usize, usize) -> (usize, usize)) -> Rows {
    let mut sent = vec![vec![b'~'; shape.1]; shape.0];
    for (row, values) in rows.iter().enumerate() {
        for (column, &value) in values.iter().enumerate() {
            let (row, column) = to(row, column);
            sent[row][column] = value;
        }
    }
    sent
}

#[test]
fn agrees_with_a_list_of_rows() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let mut rows = random_rows(&mut random);
        let (mut map, n, m) = (GridMap::of(&rows), rows.len(), rows[0].len());
        assert_eq!((map.shape(), map.rows(), map.columns()), ((n, m), n, m));
        let [a, b, c] = [(); 3].map(|()| (random.range(0..n), random.range(0..m)));
        (map[a], rows[a.0][a.1]) = (b'x', b'x');
        (map[b.0][b.1], rows[b.0][b.1]) = (b'y', b'y');
        map.swap(b, c);
        (rows[b.0][b.1], rows[c.0][c.1]) = (rows[c.0][c.1], rows[b.0][b.1]);
        assert_eq!((rows_of(&map), map.values()), (rows.clone(), &rows.concat()[..]));
        assert_eq!(map, GridMap::from_fn(n, m, |(row, column)| rows[row][column]));
        assert_eq!(map.map(|value| value == b'#')[c], rows[c.0][c.1] == b'#');

        let mut walls = Vec::new();
        for (row, column) in (0..7).flat_map(|row| (0..7).map(move |column| (row, column))) {
            let value = rows.get(row).and_then(|values| values.get(column));
            assert_eq!(map.get((row, column)), value);
            walls.extend((value == Some(&b'#')).then_some((row, column)));
        }
        assert_eq!((map.find(b'#'), map.count(b'#')), (walls.first().copied(), walls.len()));
        assert_eq!(map.find_all(b'#'), walls);

        assert_eq!(rows_of(&map.padded(b'~')), sent(&rows, (n + 2, m + 2), |r, c| (r + 1, c + 1)));
        assert_eq!(rows_of(&map.transposed()), sent(&rows, (m, n), |r, c| (c, r)));
        assert_eq!(rows_of(&map.rotated_clockwise()), sent(&rows, (m, n), |r, c| (c, n - 1 - r)));
        assert_eq!(
            rows_of(&map.rotated_anticlockwise()),
            sent(&rows, (m, n), |r, c| (m - 1 - c, r))
        );
        assert_eq!(rows_of(&map.flipped_left_right()), sent(&rows, (n, m), |r, c| (r, m - 1 - c)));
        assert_eq!(rows_of(&map.flipped_up_down()), sent(&rows, (n, m), |r, c| (n - 1 - r, c)));
    }
}

#[test]
fn keeps_its_shape_without_cells() {
    let empty = GridMap::new(0, 3, 1);
    assert_eq!((empty.rotated_clockwise().shape(), empty.find(1)), ((3, 0), None));
    assert_eq!(empty.padded(0), GridMap::new(2, 5, 0));
    assert_eq!(format!("{:?}", empty.transposed()), "[[], [], []]");
}

#[test]
fn is_read_and_printed_in_one_call() {
    let mut input = Scanner::new("\u{feff}#..\r\n.#. \r\n1 -2\r\n3 4".as_bytes());
    let (drawn, numbers) = (input.grid_map(2), input.number_map::<i32>(2, 2));
    assert_eq!((&drawn, numbers[(0, 1)]), (&GridMap::of(&["#..", ".#."]), -2));
    let mut text = Vec::new();
    Writer::new(&mut text).line(&drawn);
    Writer::new(&mut text).line(&numbers);
    Writer::new(&mut text).grid(&drawn);
    Writer::new(&mut text).matrix(&numbers);
    assert_eq!(text, b"#..\n.#.\n1 -2\n3 4\n".repeat(2));
}

#[test]
fn goes_into_searches_as_its_grid_does() {
    for seed in 0..100 {
        let rows = random_rows(&mut Random::new(seed));
        let (map, grid) = (GridMap::of(&rows), Grid::of(&rows));
        let is_open = |cell| map[cell] != b'#';
        let (fill, expected) =
            (FloodFill::new(&map, &SIDES, is_open), FloodFill::new(grid, &SIDES, is_open));
        assert!(grid.cells().all(|cell| fill.component(cell) == expected.component(cell)));
        let reached = Search::within((&map, 1), [((0, 0), 0)])
            .bfs(|(cell, _), moves| moves.extend(map.around(cell, &SIDES).map(|next| (next, 0))));
        assert_eq!(reached.len(), grid.nodes());
        assert!(reached.iter().all(|(((row, column), _), distance)| distance == row + column));
    }
}

#[test]
fn may_change_in_a_loop_over_its_cells_and_be_a_state() {
    let mut map = GridMap::new(2, 2, 0);
    for cell in map.cells() {
        for next in map.around(cell, &SIDES) {
            map[next] += cell.1;
        }
    }
    assert_eq!(map, GridMap::new(2, 2, 1));
    let symmetries = Search::hashed([GridMap::of(&["ab", "cd"])])
        .bfs(|map, moves| moves.extend([map.transposed(), map.rotated_clockwise()]));
    assert_eq!(symmetries.len(), 8);
}

#[test]
fn names_a_broken_precondition() {
    let mut map = GridMap::new(2, 3, 0);
    assert_eq!(panic_message(|| map[(0, 3)]), "(0, 3) is not in 2 x 3");
    assert_eq!(panic_message(|| map[(2, 0)] = 1), "(2, 0) is not in 2 x 3");
    assert_eq!(panic_message(|| map[2][0]), "row 2 is not in 0..2");
    let ragged = panic_message(|| Scanner::new("##\n#\n".as_bytes()).grid_map(2));
    assert_eq!(ragged, "row 1 has 1 cells, not 2");
    let large = GridMap::new(30, 40, 0);
    let stray = panic_message(|| Search::within(&large, [(30, 0)]).bfs(|to, moves| moves.push(to)));
    assert_eq!(stray, "(30, 0) is not within a map of 30 x 40");
}

#[test]
fn is_made_and_walked_like_a_vec_of_rows() {
    let mut rows = random_rows(&mut Random::new(3));
    let mut map = GridMap::from(rows.clone());
    assert!(map.iter().eq(&rows) && map == GridMap::from(&rows));
    for cell in &map.grid().cells().collect::<Vec<_>>() {
        map[cell] += 1;
        rows[cell.0][cell.1] += 1;
        assert_eq!(map[cell], rows[cell.0][cell.1]);
    }
    map.iter_mut().for_each(|row| row.reverse());
    rows.iter_mut().for_each(|row| row.reverse());
    assert!(map.iter().rev().flatten().eq(rows.iter().rev().flatten()));
    assert_eq!(GridMap::from([[1, 2], [3, 4]])[&(1, 0)], 3);
    assert_eq!(GridMap::from(vec![String::from("ab")])[(0, 1)], b'b');
    assert_eq!(GridMap::new(3, 0, 0).iter_mut().len(), 3);
    assert_eq!(panic_message(|| GridMap::from([vec![1], vec![]])), "row 1 has 0 cells, not 1");
}
