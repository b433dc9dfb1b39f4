use crate::panic_message;
use snippets::{fenwick_2d::Fenwick2d, random::Random};

// The numbers are unsigned, so a sum that dipped below zero would panic.
#[test]
fn agrees_with_summing_a_grid() {
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let (rows, columns) = (random.range(1..20), random.range(1..20));
        let mut grid = vec![vec![0u32; columns]; rows];
        let mut tree = Fenwick2d::with_size(rows, columns);
        if seed % 2 == 0 {
            grid.iter_mut().flatten().for_each(|cell| *cell = random.range(0..99));
            tree = Fenwick2d::new(grid.clone());
        }
        assert_eq!((tree.rows(), tree.columns()), (rows, columns));
        for _ in 0..100 {
            let (row, column) = (random.range(0..rows), random.range(0..columns));
            let (old, amount) = (grid[row][column], random.range(0..99));
            assert_eq!(tree.get(row, column), old);
            grid[row][column] = match random.range(0..3) {
                0 => {
                    tree.set(row, column, amount);
                    amount
                }
                1 if amount <= old => {
                    tree.subtract(row, column, amount);
                    old - amount
                }
                _ => {
                    tree.add(row, column, amount);
                    old + amount
                }
            };
            let (top, left) = (random.range(0..=rows), random.range(0..=columns));
            let (bottom, right) = (random.range(top..=rows), random.range(left..=columns));
            let cells = grid[top..bottom].iter().flat_map(|row| &row[left..right]);
            assert_eq!(tree.sum(top..bottom, left..right), cells.sum());
        }
    }
}

#[test]
fn may_be_empty_or_reach_the_limit_of_the_type() {
    assert_eq!(Fenwick2d::<u8>::new(vec![]).sum(.., ..), 0);
    assert_eq!(Fenwick2d::<u8>::with_size(0, 5).sum(.., 2..), 0);
    assert_eq!(Fenwick2d::new(vec![vec![250u8, 1], vec![1, 3]]).sum(1.., 1..), 3);
}

#[test]
fn names_broken_preconditions() {
    let mut tree = Fenwick2d::with_size(2, 3);
    assert_eq!(panic_message(|| tree.add(2, 0, 1)), "(2, 0) is not in a grid of 2 by 3");
    assert_eq!(panic_message(|| tree.subtract(0, 3, 1)), "(0, 3) is not in a grid of 2 by 3");
    assert_eq!(panic_message(|| tree.set(0, 3, 1)), "(0, 3) is not in a grid of 2 by 3");
    assert_eq!(panic_message(|| tree.sum(..3, ..)), "0..3 is not in 0..2");
    assert_eq!(panic_message(|| tree.sum(..0, ..4)), "0..4 is not in 0..3");
    assert_eq!(
        panic_message(|| Fenwick2d::new(vec![vec![1], vec![]])),
        "the rows differ in length"
    );
}
