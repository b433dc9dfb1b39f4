use crate::panic_message;
use snippets::difference_array::{DifferenceArray, DifferenceArray2d};
use snippets::random::Random;
use std::ops::Range;

fn range(random: &mut Random, len: usize) -> Range<usize> {
    let start = random.range(0..=len);
    start..random.range(start..=len)
}

#[test]
fn agrees_with_adding_to_each_value() {
    let mut random = Random::new(1);
    for len in 0..30 {
        let (mut array, mut oracle) = (DifferenceArray::new(len), vec![0; len]);
        for _ in 0..40 {
            let (range, amount) = (range(&mut random, len), random.range(-99..99i64));
            array.add(range.clone(), amount);
            oracle[range].iter_mut().for_each(|value| *value += amount);
            assert_eq!(array.to_vec(), oracle);
        }
    }
}

#[test]
fn agrees_with_adding_to_each_unsigned_cell() {
    let mut random = Random::new(2);
    for (height, width) in (0..49).map(|size| (size / 7, size % 7)) {
        let mut array = DifferenceArray2d::new(height, width);
        let mut oracle = vec![vec![0; width]; height];
        for amount in 0..30u32 {
            let (rows, columns) = (range(&mut random, height), range(&mut random, width));
            array.add(rows.clone(), columns.clone(), amount);
            for row in &mut oracle[rows] {
                row[columns.clone()].iter_mut().for_each(|value| *value += amount);
            }
            assert_eq!(array.to_vec(), oracle);
        }
    }
}

#[test]
fn only_the_values_need_to_fit() {
    let mut array = DifferenceArray::new(2);
    array.add(..1, u8::MAX);
    array.add(1.., u8::MAX);
    assert_eq!(array.to_vec(), [u8::MAX; 2]);
}

#[test]
fn refuses_a_range_past_the_end() {
    assert_eq!(panic_message(|| DifferenceArray::new(2).add(..=2, 1)), "0..3 is not in 0..2");
    let message = panic_message(|| DifferenceArray2d::new(3, 2).add(.., ..3, 1));
    assert_eq!(message, "0..3 is not in 0..2");
}

#[test]
fn sums_of_tenths_are_within_a_rounding_of_the_exact_ones() {
    let mut random = Random::new(0);
    for scale in [1e-3, 1.0, 1e6] {
        let (mut line, mut sheet) = (DifferenceArray::new(9), DifferenceArray2d::new(3, 9));
        let mut tenths = [0; 9];
        for _ in 0..30 {
            let (start, amount) = (random.range(0..9), random.range(-9..=9));
            let range = start..random.range(start..=9);
            tenths[range.clone()].iter_mut().for_each(|sum| *sum += amount);
            line.add(range.clone(), f64::from(amount) / 10.0 * scale);
            sheet.add(..2, range, f64::from(amount) / 10.0 * scale);
        }
        let sheet = sheet.to_vec();
        for (found, exact) in [(&line.to_vec(), tenths), (&sheet[1], tenths), (&sheet[2], [0; 9])] {
            let error = |(found, exact): (&f64, i32)| found / scale - f64::from(exact) / 10.0;
            assert!(found.iter().zip(exact).map(error).all(|error| error.abs() < 1e-13));
        }
    }
}
