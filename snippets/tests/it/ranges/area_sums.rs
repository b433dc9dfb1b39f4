use super::rectangle_sums::random_bounds;
use crate::panic_message;
use snippets::{area_sums::AreaSums, modint::ModInt, random::Random};
use std::ops::RangeBounds;

#[test]
fn agrees_with_a_grid_wherever_it_lies() {
    for origin in [0, -4, 1_000_000_000_000, i64::MIN + 1, i64::MAX - 9] {
        let mut random = Random::new(origin as u64);
        let coordinate = |random: &mut Random| origin + random.range(0..8);
        let cells = || (0..64).map(|cell| (cell as usize, origin + cell / 8, origin + cell % 8));
        let (mut sums, mut residues) = (AreaSums::<i32>::new(), AreaSums::<ModInt<13>>::new());
        let (mut grid, mut expected) = ([0; 64], Vec::new());
        for _ in 0..80 {
            let [xs, ys] = [(); 2].map(|()| random_bounds(&mut random, coordinate));
            let amount = random.range(-99..=99);
            sums.add(xs, ys, amount);
            residues.add(xs, ys, amount.into());
            let inside = cells().filter(|(_, x, y)| xs.contains(x) && ys.contains(y));
            inside.for_each(|(cell, ..)| grid[cell] += amount);

            let [x, y, right, top] = [(); 4].map(|()| coordinate(&mut random));
            if random.chance(0.3) {
                assert_eq!([sums.ask_cell(x, y), residues.ask_cell(x, y)], [expected.len(); 2]);
                expected.push(grid[((x - origin) * 8 + (y - origin)) as usize]);
            } else {
                let (xs, ys) = (x..=right, y..top);
                let numbers =
                    [sums.ask(xs.clone(), ys.clone()), residues.ask(xs.clone(), ys.clone())];
                assert_eq!(numbers, [expected.len(); 2]);
                let inside = cells().filter(|(_, x, y)| xs.contains(x) && ys.contains(y));
                expected.push(inside.map(|(cell, ..)| grid[cell]).sum());
            }
        }
        assert_eq!(sums.answers(), expected);
        assert_eq!(residues.answers(), Vec::from_iter(expected.into_iter().map(ModInt::from)));
    }
}

#[test]
fn sums_open_ranges_and_huge_areas() {
    let mut sums = AreaSums::<u128, u64>::new();
    sums.add(..1 << 60, 5..1 << 60, 0);
    sums.add(0..1 << 60, 0..1 << 60, 3);
    sums.ask(.., ..);
    sums.ask(1 << 59.., ..2);
    assert_eq!(sums.answers(), [3 << 120, 3 << 60]);
    let message = panic_message(|| sums.ask_cell(u64::MAX, 0));
    assert_eq!(message, "a coordinate is not in i64::MIN..i64::MAX");
}

#[test]
fn an_open_end_reaches_the_limit_of_the_coordinates() {
    macro_rules! check {
    ($($Coordinate:ty)+) => {$(
        let mut sums = AreaSums::<i128, $Coordinate>::new();
        sums.add(..2, 1.., 1);
        sums.ask(.., ..3);
        sums.ask(1.., ..);
        let least = (<$Coordinate>::MIN as i128).max(i64::MIN.into());
        let last = (<$Coordinate>::MAX as i128).min(i128::from(i64::MAX) - 1);
        assert_eq!(sums.answers(), [(2 - least) * 2, last], stringify!($Coordinate));
    )+};
}
    check!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);
}

#[test]
#[cfg(debug_assertions)]
fn a_checked_build_sees_just_the_answers_that_overflow() {
    let square = |side: i64, amount| {
        let mut sums = AreaSums::<i64>::new();
        sums.add(.., .., amount);
        sums.ask_cell(0, 0);
        sums.ask(0..side, 0..side);
        sums
    };
    assert_eq!(square(1 << 31, -2).answers(), [-2, i64::MIN]);
    for (side, amount) in [(1 << 31, 2), (1 << 31, -3), (1 << 32, 1), (1 << 62, 1 << 62)] {
        assert_eq!(panic_message(|| square(side, amount).answers()), "answer 1 overflows i64");
    }
}
