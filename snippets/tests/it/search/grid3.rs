use crate::panic_message;
use snippets::grid3::{Grid3, SIDES};

#[test]
fn faces_lead_to_the_cells_at_distance_one() {
    for (layers, rows, columns) in (0..64).map(|n| (n / 16, n / 4 % 4, n % 4)) {
        let grid = Grid3::new(layers, rows, columns);
        let count = layers * rows * columns;
        let cells = Vec::from_iter(
            (0..count).map(|n| (n / columns / rows, n / columns % rows, n % columns)),
        );
        assert_eq!((grid.shape(), grid.nodes()), ((layers, rows, columns), count));
        assert!(grid.cells().eq(cells.iter().copied()));
        for &(z, y, x) in &cells {
            let mut found = Vec::from_iter(grid.around((z, y, x), &SIDES));
            found.sort_unstable();
            let near =
                cells.iter().filter(|c| c.0.abs_diff(z) + c.1.abs_diff(y) + c.2.abs_diff(x) == 1);
            assert!(found.iter().eq(near));
        }
    }
}

#[test]
fn steps_go_the_way_they_say() {
    assert_eq!(Grid3::new(9, 9, 9).step((4, 4, 4), (1, -2, 3)), Some((5, 2, 7)));
    assert!(panic_message(|| Grid3::new(1, 1, usize::MAX)).ends_with("cells overflow isize"));
}
