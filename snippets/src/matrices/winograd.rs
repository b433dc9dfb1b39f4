//! The product of two large matrices of residues, with half the multiplications.
//!
//! By Winograd's identity, `a₀b₀ + a₁b₁` is `(a₀ + b₁)(a₁ + b₀) - a₀a₁ - b₀b₁`, and that surplus is the
//! same for a whole row or column. With two residues packed in a word, one addition makes both factors.
//!
//! - Trick: it saves 22% on lc-matrix-product, against `residue_tiles`

use super::{modint::ModInt, residue_rows::add_scaled, simd::vectorised};

/// The size of a tile of the product.
const ROWS: usize = 3;
const COLUMNS: usize = 32;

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
    let surplus = |pair: u64| u128::from(halves_multiplied(pair));
    let row_surpluses = Vec::from_iter(a.chunks(inner).map(|row| {
        let pairs = row[..paired].chunks_exact(2).map(|two| pack(two[0], two[1]));
        ModInt::<M, ID>::new(pairs.map(surplus).sum::<u128>())
    }));
    let mut strip = vec![[0; COLUMNS]; paired / 2];
    for left in (0..columns).step_by(COLUMNS) {
        for (pairs, two) in strip.iter_mut().zip(b.chunks(2 * columns)) {
            let entries = two[left..columns].iter().zip(&two[columns + left..]);
            pairs.iter_mut().zip(entries).for_each(|(pair, (&even, &odd))| *pair = pack(odd, even));
        }
        let column_surpluses: [ModInt<M, ID>; COLUMNS] = std::array::from_fn(|j| {
            strip.iter().map(|pairs| surplus(pairs[j])).sum::<u128>().into()
        });
        let mut product_rows = product.chunks_mut(columns).zip(&row_surpluses);
        for band in a.chunks(ROWS * inner) {
            // A short last band is filled up with its first row, and the spare sums are dropped.
            let mut rows = band.chunks(inner);
            let sums = tile([(); ROWS].map(|()| rows.next().unwrap_or(band)), &strip);
            for (sums, (row, row_surplus)) in sums.iter().zip(&mut product_rows) {
                for (j, entry) in row[left..].iter_mut().take(COLUMNS).enumerate() {
                    *entry = sums.residue(j) - row_surplus - column_surpluses[j];
                }
            }
        }
    }
    for (row, factors) in product.chunks_mut(columns).zip(a.chunks(inner)) {
        (paired..inner).for_each(|k| add_scaled(row, factors[k], &b[k * columns..]));
    }
}

/// A row of sums modulo 2⁶⁴, and the sums of their terms' high halves, which tell the rest.
#[derive(Default)]
struct Sums {
    wrapped: [u64; COLUMNS],
    high: [u64; COLUMNS],
}

impl Sums {
    #[inline]
    fn residue<const M: u32, const ID: usize>(&self, column: usize) -> ModInt<M, ID> {
        let (wrapped, high) = (self.wrapped[column], self.high[column]);
        let shifted = u64::from(ModInt::<M, ID>::new(high).value()) << 32;
        ModInt::new(shifted + wrapped.wrapping_sub(high << 32))
    }
}

fn tile<const M: u32, const ID: usize>(
    rows: [&[ModInt<M, ID>]; ROWS],
    strip: &[[u64; COLUMNS]],
) -> [Sums; ROWS] {
    vectorised(
        #[inline(always)]
        || {
            let mut sums = <[Sums; ROWS]>::default();
            for (index, b) in strip.chunks_exact(PAIRS).enumerate() {
                let mut a = [[0; PAIRS]; ROWS];
                for (pairs, row) in a.iter_mut().zip(rows) {
                    let row = &row[2 * PAIRS * index..][..2 * PAIRS];
                    (0..PAIRS).for_each(|k| pairs[k] = pack(row[2 * k], row[2 * k + 1]));
                }
                #[allow(clippy::needless_range_loop)] // `j` is the lane of three arrays.
                for j in 0..COLUMNS {
                    for (sums, a) in sums.iter_mut().zip(&a) {
                        let term: u64 = (0..PAIRS).map(|k| halves_multiplied(a[k] + b[k][j])).sum();
                        sums.wrapped[j] = sums.wrapped[j].wrapping_add(term);
                        sums.high[j] += term >> 32;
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
