use crate::panic_message;
use snippets::modint::ModInt;
use snippets::prefix_sums::{PrefixSums, PrefixSums2d};
use snippets::random::Random;
use std::ops::Range;

fn ranges(len: usize) -> impl Iterator<Item = Range<usize>> {
    (0..=len).flat_map(|end| (0..=end).map(move |start| start..end))
}

#[test]
fn every_range_agrees_with_a_plain_sum() {
    let mut random = Random::new(1);
    for len in 0..30 {
        let items: Vec<i64> = (0..len).map(|_| random.range(-1 << 57..1 << 57)).collect();
        let sums = PrefixSums::new(&items);
        assert_eq!((sums.len(), sums.is_empty()), (len, len == 0));
        for range in ranges(len) {
            assert_eq!(sums.prefixes()[range.end], items[..range.end].iter().sum());
            assert_eq!(sums.sum(range.clone()), items[range].iter().sum());
        }
    }
}

#[test]
fn every_rectangle_of_unsigned_items_agrees_with_a_plain_sum() {
    let mut random = Random::new(2);
    for (height, width) in [(0, 0), (3, 0), (1, 1), (1, 6), (6, 1), (5, 7)] {
        let mut row = || (0..width).map(|_| random.range(0..99)).collect();
        let matrix: Vec<Vec<u32>> = (0..height).map(|_| row()).collect();
        let sums = PrefixSums2d::new(&matrix);
        for rows in ranges(height) {
            for columns in ranges(width) {
                let items = matrix[rows.clone()].iter().flat_map(|row| &row[columns.clone()]);
                assert_eq!(sums.sum(rows.clone(), columns.clone()), items.sum());
            }
        }
    }
}

#[test]
fn takes_any_sequence_of_any_number() {
    let items = vec![1, 2, 3];
    assert_eq!(PrefixSums::new(&items[1..]).sum(..), 5);
    assert_eq!(PrefixSums::new(items.iter().map(|&x| x as f64 / 2.0)).sum(1..=2), 2.5);
    assert_eq!(PrefixSums::new(items).sum(..2), 3u8);
    let residues = [5, 6].map(ModInt::<7>::from);
    assert_eq!(PrefixSums::new(residues.iter()).sum(..).value(), 4);
}

#[test]
fn names_broken_preconditions() {
    assert_eq!(panic_message(|| PrefixSums::new([1]).sum(..2)), "0..2 is not in 0..1");
    assert_eq!(panic_message(|| PrefixSums2d::new([[1]]).sum(.., 1..=1)), "1..2 is not in 0..1");
    assert_eq!(panic_message(|| PrefixSums2d::new([vec![1], vec![]])), "the rows differ in length");
}

#[test]
fn sums_of_tenths_are_within_a_rounding_of_the_exact_ones() {
    let mut random = Random::new(0);
    for scale in [1e-3, 1.0, 1e6] {
        let mut tenths = || Vec::from_iter((0..8).map(|_| random.range(-9..=9)));
        let rows = [tenths(), tenths(), tenths()];
        let float = |tenths: &i32| f64::from(*tenths) / 10.0 * scale;
        let sums = PrefixSums2d::new(rows.iter().map(|row| row.iter().map(float)));
        let first_row = PrefixSums::new(rows[0].iter().map(float));
        for (start, end) in (0..=8).flat_map(|start| (start..=8).map(move |end| (start, end))) {
            let exact =
                |rows: &[Vec<i32>]| float(&rows.iter().flat_map(|it| &it[start..end]).sum());
            assert!((first_row.sum(start..end) - exact(&rows[..1])).abs() < 1e-14 * scale);
            assert!((sums.sum(1.., start..end) - exact(&rows[1..])).abs() < 1e-14 * scale);
        }
    }
}
