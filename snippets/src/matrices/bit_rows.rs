//! The Method of Four Russians on rows of bits, for the products and eliminations of `bit_matrix`.

use super::simd::vectorised;
use std::mem::take;
use std::ops::Range;

/// So many rows at a time have all their sums tabulated, so that one xor adds any choice of them. It
/// divides 64, and keeps the table about as small as the `rows` that it serves.
pub(super) fn batch_len(rows: usize) -> usize {
    match rows {
        0..=3 => 1,
        4..=15 => 2,
        16..=127 => 4,
        _ => 8,
    }
}

/// Gauss–Jordan elimination on the first `columns` columns. It gives the column of each leading row's
/// pivot, where no other row has a 1; these are not quite in order. The rows below are left with 0s.
pub(super) fn reduce(rows: &mut [Vec<u64>], columns: usize) -> Vec<usize> {
    let (mut pivots, mut sums) = (Vec::new(), Vec::new());
    let batch = batch_len(rows.len());
    for start in (0..columns).step_by(batch) {
        let top = pivots.len();
        if top == rows.len() {
            break;
        }
        let found = find_pivots(&mut rows[top..], start..columns.min(start + batch));
        if found.is_empty() {
            continue;
        }
        let (above, rest) = rows.split_at_mut(top);
        let (leading, below) = rest.split_at_mut(found.len());
        // The new leading rows have only zeros before this word.
        let word = start / 64;
        let width = tabulate(leading, word, &mut sums);
        vectorised(
            #[inline(always)]
            || {
                for row in above.iter_mut().chain(below) {
                    let choice =
                        found.iter().rfold(0, |it, &at| 2 * it + usize::from(bit(row, at)));
                    xor(&mut row[word..], &sums[choice * width..]);
                }
            },
        );
        pivots.extend(found);
    }
    pivots
}

/// Moves to the top as many rows as are independent in `columns`, and gives each a pivot there that
/// is clear in the others of them.
fn find_pivots(rows: &mut [Vec<u64>], columns: Range<usize>) -> Vec<usize> {
    let mut pivots = Vec::new();
    for index in 0..rows.len() {
        if pivots.len() == columns.len() {
            break;
        }
        let mut row = take(&mut rows[index]);
        for (leading, &pivot) in rows.iter().zip(&pivots) {
            if bit(&row, pivot) {
                xor(&mut row, leading);
            }
        }
        let Some(pivot) = columns.clone().find(|&column| bit(&row, column)) else {
            rows[index] = row;
            continue;
        };
        let sharing = rows[..pivots.len()].iter_mut().filter(|leading| bit(leading, pivot));
        sharing.for_each(|leading| xor(leading, &row));
        rows[index] = row;
        rows.swap(pivots.len(), index);
        pivots.push(pivot);
    }
    pivots
}

/// Lays out in `sums` the xor of each choice of `rows`, from their word `start`, and gives the width
/// of one. Bit `i` of a choice stands for row `i`.
pub(super) fn tabulate(rows: &[Vec<u64>], start: usize, sums: &mut Vec<u64>) -> usize {
    let width = rows[0].len() - start;
    sums.clear();
    sums.resize(width, 0);
    for (index, row) in rows.iter().enumerate() {
        sums.extend_from_within(..);
        (1 << index..2 << index).for_each(|choice| xor(&mut sums[choice * width..], &row[start..]));
    }
    width
}

#[inline(always)]
pub(super) fn bit(row: &[u64], column: usize) -> bool {
    row[column / 64] >> (column % 64) & 1 == 1
}

#[inline(always)]
pub(super) fn xor(row: &mut [u64], other: &[u64]) {
    row.iter_mut().zip(other).for_each(|(word, other)| *word ^= other);
}
