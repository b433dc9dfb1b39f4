//! The product of two large matrices of residues, with half the multiplications.
//!
//! By Winograd's identity, `a₀b₀ + a₁b₁` is `(a₀ + b₁)(a₁ + b₀) - a₀a₁ - b₀b₁`, and that surplus is the
//! same for a whole row or column. With two residues packed in a word, one addition makes both factors.
//!
//! - Trick: it saves 26% on lc-matrix-product, against `residue_tiles`

use super::residue_rows::{add_scaled, reducer, subtracter};
use super::{modint::ModInt, simd::vectorised};

/// The size of a tile of the product. Its sums fit in the first cache.
const ROWS: usize = 3;
const COLUMNS: usize = 256;

/// So many of the products fit in a `u64`, under a modulus of up to 2³⁰.
const PAIRS: usize = 4;

/// With a side shorter than this, the surpluses cost more than they save.
const LEAST_SIDE: usize = 256;

pub(super) fn suits<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
    columns: usize,
) -> bool {
    let inner = b.len() / columns;
    (a.len() / inner).min(inner).min(columns) >= LEAST_SIDE && ModInt::<M, ID>::modulus() <= 1 << 30
}

/// Writes the product of `a` and `b`, which has `columns` columns.
pub(super) fn multiply<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
    columns: usize,
    product: &mut [ModInt<M, ID>],
) {
    let inner = b.len() / columns;
    let paired = inner - inner % (2 * PAIRS);
    let row_surpluses = Vec::from_iter(a.chunks(inner).map(|row| {
        let pairs = row[..paired].chunks_exact(2).map(|two| pack(two[0], two[1]));
        ModInt::<M, ID>::new(pairs.map(halves_multiplied).map(u128::from).sum::<u128>())
    }));
    let zero = ModInt::default();
    let zeros = vec![zero; inner];
    let mut strip = vec![Lanes::ZEROS; paired / 2];
    for left in (0..columns).step_by(COLUMNS) {
        for (Lanes(pairs), two) in strip.iter_mut().zip(b.chunks(2 * columns)) {
            let entries = two[left..columns].iter().zip(&two[columns + left..]);
            pairs.iter_mut().zip(entries).for_each(|(pair, (&even, &odd))| *pair = pack(odd, even));
        }
        let width = COLUMNS.min(columns - left);
        // Against rows of zeros, a tile sums nothing but the columns' surpluses.
        let mut column_surpluses = [zero; COLUMNS];
        tile([&zeros; ROWS], &strip, width)[0].write(&mut column_surpluses, zero, &[zero; COLUMNS]);
        let mut product_rows = product.chunks_mut(columns).zip(&row_surpluses);
        for band in a.chunks(ROWS * inner) {
            // A short last band is filled up with zeros, and the spare sums are dropped.
            let mut rows = band.chunks(inner);
            let sums = tile([(); ROWS].map(|()| rows.next().unwrap_or(&zeros)), &strip, width);
            for (sums, (row, &row_surplus)) in sums.iter().zip(&mut product_rows) {
                sums.write(&mut row[left..], row_surplus, &column_surpluses);
            }
        }
    }
    for (row, factors) in product.chunks_mut(columns).zip(a.chunks(inner)) {
        (paired..inner).for_each(|k| add_scaled(row, factors[k], &b[k * columns..]));
    }
}

/// A word for each column of a tile, placed so that no vector straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([u64; COLUMNS]);

impl Lanes {
    const ZEROS: Self = Self([0; COLUMNS]);
}

/// A row of sums modulo 2⁶⁴, and the sums of their terms' high halves, which tell the rest.
#[derive(Clone, Copy)]
struct Sums {
    wrapped: Lanes,
    high: Lanes,
}

impl Sums {
    /// Writes their residues, less the surpluses, at the start of `row`.
    fn write<const M: u32, const ID: usize>(
        &self,
        row: &mut [ModInt<M, ID>],
        row_surplus: ModInt<M, ID>,
        column_surpluses: &[ModInt<M, ID>; COLUMNS],
    ) {
        vectorised(
            #[inline(always)]
            move || {
                let (reduce, minus) = (reducer::<M, ID>(), subtracter());
                for j in 0..row.len().min(COLUMNS) {
                    let low = self.wrapped.0[j].wrapping_sub(self.high.0[j] << 32);
                    let sum = reduce((u64::from(reduce(self.high.0[j]).value()) << 32) + low);
                    row[j] = minus(minus(sum, row_surplus), column_surpluses[j]);
                }
            },
        )
    }
}

/// The sums of the first `width` columns, and of a few more to fill the last vectors.
fn tile<const M: u32, const ID: usize>(
    rows: [&[ModInt<M, ID>]; ROWS],
    strip: &[Lanes],
    width: usize,
) -> [Sums; ROWS] {
    vectorised(
        #[inline(always)]
        || {
            let mut sums = [Sums { wrapped: Lanes::ZEROS, high: Lanes::ZEROS }; ROWS];
            for (index, b) in strip.chunks_exact(PAIRS).enumerate() {
                let mut a = [[0; PAIRS]; ROWS];
                for (pairs, row) in a.iter_mut().zip(rows) {
                    let row = &row[2 * PAIRS * index..][..2 * PAIRS];
                    (0..PAIRS).for_each(|k| pairs[k] = pack(row[2 * k], row[2 * k + 1]));
                }
                #[allow(clippy::needless_range_loop)] // `j` is the lane of three arrays.
                for j in 0..COLUMNS.min(width.next_multiple_of(16)) {
                    for (sums, a) in sums.iter_mut().zip(&a) {
                        // Older compilers do not inline a `sum` here, and then nothing vectorises.
                        let mut term = 0;
                        for k in 0..PAIRS {
                            term += halves_multiplied(a[k] + b[k].0[j]);
                        }
                        sums.wrapped.0[j] = sums.wrapped.0[j].wrapping_add(term);
                        sums.high.0[j] += term >> 32;
                    }
                }
            }
            sums
        },
    )
}

#[inline(always)]
fn pack<const M: u32, const ID: usize>(low: ModInt<M, ID>, high: ModInt<M, ID>) -> u64 {
    u64::from(low.value()) | u64::from(high.value()) << 32
}

#[inline(always)]
fn halves_multiplied(pair: u64) -> u64 {
    (pair % (1 << 32)) * (pair >> 32)
}
