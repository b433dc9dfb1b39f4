//! The product of two matrices of residues, a tile at a time, written so that it vectorises.
//!
//! - Trick: tiles save 59% on lc-matrix-product, against adding whole rows
//! - Trick: doing without them saves 53% on 10,000 powers of a 2 × 2 matrix

use super::{modint::ModInt, simd::vectorised};

/// A tile of the product, whose sums all stay in registers.
const TILE_ROWS: usize = 2;
const TILE_COLUMNS: usize = 16;

/// Up to this many multiplications take less time than setting up a tile.
const FEW: usize = 27;

/// Writes the product of `a` and `b`, which has `columns` columns, a tile at a time.
pub(super) fn multiply<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
    columns: usize,
    product: &mut [ModInt<M, ID>],
) {
    let inner = b.len() / columns;
    // For so small a product, a strip would be far larger than the factors.
    if product.len() <= 4 || product.len().saturating_mul(inner) <= FEW {
        for (row, factors) in product.chunks_mut(columns).zip(a.chunks(inner)) {
            for (factor, other) in factors.iter().zip(b.chunks(columns)) {
                row.iter_mut()
                    .zip(other)
                    .for_each(|(sum, term)| *sum = term.mul_add(*factor, *sum));
            }
        }
        return;
    }
    // Its residues are widened once, here, to the lanes in which they are multiplied.
    let mut strip = vec![[0; TILE_COLUMNS]; inner];
    for left in (0..columns).step_by(TILE_COLUMNS) {
        for (copy, row) in strip.iter_mut().zip(b.chunks(columns)) {
            copy.iter_mut()
                .zip(&row[left..])
                .for_each(|(copy, entry)| *copy = entry.value().into());
        }
        for (band, product) in
            a.chunks(TILE_ROWS * inner).zip(product.chunks_mut(TILE_ROWS * columns))
        {
            // A short last band is filled up with its first row, and the spare sums are dropped.
            let mut rows = band.chunks(inner);
            let rows = [(); TILE_ROWS].map(|()| rows.next().unwrap_or(&band[..inner]));
            let sums = vectorised(
                #[inline(always)]
                || tile(rows, &strip),
            );
            for (row, sums) in product.chunks_mut(columns).zip(sums) {
                row[left..].iter_mut().zip(sums).for_each(|(entry, sum)| *entry = sum.into());
            }
        }
    }
}

/// Numbers congruent to the entries of `rows` times `strip`. They are not reduced, but only folded
/// now and then: a high half times 2³² is congruent to that half times a residue.
#[inline(always)]
fn tile<const M: u32, const ID: usize>(
    rows: [&[ModInt<M, ID>]; TILE_ROWS],
    strip: &[[u64; TILE_COLUMNS]],
) -> [[u64; TILE_COLUMNS]; TILE_ROWS] {
    let two_to_32 = u64::from(ModInt::<M, ID>::new(1u64 << 32).value());
    let greatest_fold = u64::from(u32::MAX) * (two_to_32 + 1);
    let greatest_product = u64::from(ModInt::<M, ID>::modulus() - 1).pow(2).max(1);
    let products_that_fit = ((u64::MAX - greatest_fold) / greatest_product).min(1 << 20) as usize;

    let rows = rows.map(|row| &row[..strip.len()]);
    let (mut sums, mut room) = ([[0u64; TILE_COLUMNS]; TILE_ROWS], products_that_fit);
    for (index, terms) in strip.iter().enumerate() {
        for (sums, row) in sums.iter_mut().zip(rows) {
            for (sum, &term) in sums.iter_mut().zip(terms) {
                *sum += u64::from(row[index].value()) * u64::from(term as u32);
            }
        }
        room -= 1;
        if room == 0 {
            room = products_that_fit;
            for sums in &mut sums {
                sums.iter_mut().for_each(|sum| *sum = (*sum >> 32) * two_to_32 + *sum % (1 << 32));
            }
        }
    }
    sums
}
