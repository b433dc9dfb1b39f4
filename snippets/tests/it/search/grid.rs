use crate::panic_message;
use snippets::grid::{Grid, KING, KNIGHT, SIDES};

#[test]
fn moves_reach_the_cells_at_their_squared_distances() {
    for (rows, columns) in (0..7).flat_map(|rows| (0..7).map(move |columns| (rows, columns))) {
        let grid = Grid::new(rows, columns);
        let cells: Vec<_> = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))).collect();
        assert_eq!(grid.nodes(), cells.len());
        for (node, &cell) in cells.iter().enumerate() {
            assert_eq!((grid.node(cell), grid.position(node)), (node, cell));
            for (moves, squares) in [(&SIDES[..], 1..=1), (&KING, 1..=2), (&KNIGHT, 5..=5)] {
                let square =
                    |(r, c): (usize, usize)| r.abs_diff(cell.0).pow(2) + c.abs_diff(cell.1).pow(2);
                let near =
                    (0..cells.len()).filter(|&other| squares.contains(&square(cells[other])));
                let mut found: Vec<_> = grid.neighbours(node, moves).collect();
                assert!(grid.around(cell, moves).eq(found.iter().map(|&next| cells[next])));
                found.sort_unstable();
                assert_eq!(found, near.collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn steps_go_the_way_they_say_and_never_wrap() {
    let clockwise = SIDES.map(|by| Grid::new(3, 3).step((1, 1), by).unwrap());
    assert_eq!(clockwise, [(0, 1), (1, 2), (2, 1), (1, 0)]);
    let strip = Grid::new(1, usize::MAX);
    assert_eq!(strip.step((0, 0), (0, isize::MIN)), None);
    assert_eq!(strip.step((0, usize::MAX - 1), (0, 2)), None);
}

#[test]
fn names_a_broken_precondition() {
    assert_eq!(panic_message(|| Grid::new(2, 3).node((0, 3))), "(0, 3) is not in 2 x 3");
    assert_eq!(panic_message(|| Grid::new(2, 3).position(6)), "node 6 is not in 0..6");
    assert!(panic_message(|| Grid::new(2, usize::MAX)).ends_with("cells overflow usize"));
}

#[test]
fn takes_its_shape_from_a_map_and_lists_its_cells() {
    let grid = Grid::of(&[vec![1, 2], vec![3, 4], vec![5, 6]]);
    assert_eq!((grid.shape(), Grid::of(&Vec::<[u8; 3]>::new()).shape()), ((3, 2), (0, 0)));
    assert!(grid.cells().eq([(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1)]));
    assert_eq!(panic_message(|| Grid::of(&[&b"ab"[..], b"c"])), "row 1 has 1 cells, not 2");
}
