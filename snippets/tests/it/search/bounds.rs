use crate::panic_message;
use snippets::{bounds::Bounds, grid::Grid, grid3::Grid3};

/// `inside` is all of the states, ascending.
fn numbers<B: Bounds>(bounds: B, inside: impl IntoIterator<Item = B::State>, outside: &[B::State])
where
    B::State: PartialEq,
{
    let inside = Vec::from_iter(inside);
    assert_eq!(bounds.size(), inside.len());
    for (number, state) in inside.into_iter().enumerate() {
        assert_eq!((bounds.number(state), bounds.state(number)), (Some(number), state));
    }
    assert!(outside.iter().all(|&state| bounds.number(state).is_none()));
}

#[test]
#[allow(clippy::reversed_empty_ranges)]
fn numbers_lengths_and_ranges_up_to_the_ends_of_their_types() {
    numbers(3, 0..3, &[3, usize::MAX]);
    numbers(0, [], &[0]);
    numbers(-2..3, -2..3, &[-3, 3, i32::MIN]);
    numbers(i8::MIN..=i8::MAX, i8::MIN..=i8::MAX, &[]);
    numbers(u64::MAX - 2..=u64::MAX, u64::MAX - 2..=u64::MAX, &[0]);
    numbers(false..=true, [false, true], &[]);
    numbers(true..=true, [true], &[false]);
    numbers(5..2, [], &[2, 3, 5]);
    numbers(5..=4, [], &[4, 5]);
}

#[test]
fn numbers_tuples_arrays_and_grids_in_ascending_order() {
    let pairs = || (0..2).flat_map(|a| (0..3).map(move |b| (a, b)));
    numbers((2, 3), pairs(), &[(2, 0), (0, 3)]);
    numbers(Grid::new(2, 3), pairs(), &[(2, 0), (0, 3)]);
    numbers([2, 3], pairs().map(|(a, b)| [a, b]), &[[2, 0], [0, 3]]);
    let triples = pairs().flat_map(|(a, b)| (0..4).map(move |c| (a, b, c)));
    numbers(Grid3::new(2, 3, 4), triples, &[(2, 0, 0), (0, 3, 0), (0, 0, 4)]);
    let nested = (-1..=1).flat_map(|x| pairs().map(move |cell| (x, cell, [true])));
    numbers((-1..=1, Grid::new(2, 3), [true..=true]), nested, &[(0, (0, 0), [false])]);
}

#[test]
fn long_tuples_read_as_decimal_digits() {
    assert_eq!((10, 10, 10, 10).state(1234), (1, 2, 3, 4));
    assert_eq!((10, 10, 10, 10, 10).state(12345), (1, 2, 3, 4, 5));
    assert_eq!((10, 10, 10, 10, 10, 10).state(123456), (1, 2, 3, 4, 5, 6));
    assert_eq!((10, 10, 10, 10, 10, 10, 10).state(1234567), (1, 2, 3, 4, 5, 6, 7));
    let eight = (10, 10, 10, 10, 10, 10, 10, 10);
    assert_eq!(eight.state(12345678), (1, 2, 3, 4, 5, 6, 7, 8));
    assert_eq!(eight.number((1, 2, 3, 4, 5, 6, 7, 8)), Some(12345678));
}

#[test]
fn a_size_never_wraps() {
    let sizes = [[1 << 16; 4].size(), (i64::MIN..=i64::MAX).size(), (usize::MAX, 2).size()];
    assert_eq!(sizes, [usize::MAX; 3]);
    assert_eq!(panic_message(|| (2, 3).state(6)), "number 6 is not in 0..6");
}
