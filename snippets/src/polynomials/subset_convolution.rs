//! Subset convolution: term `k` sums `a[i] · b[j]` over the ways to split the set `k` into `i` and `j`.
//!
//! It is an or convolution of polynomials, whose degrees count the bits that `i` and `j` share, so
//! that the pairs which share none can be picked out. The transforms go depth first, a bit at a time,
//! and hold only the degrees that the bits so far allow. Any modulus will do.
//!
//! - Also called: disjoint union convolution, set power series product, ranked zeta transform
//! - Cost: O(n log² n), for n masks, in O(n) memory
//! - Verified by: lc-subset-convolution
//! - Trick: going depth first, in lanes, saves 75% on lc-subset-convolution, against a table for each size
//!
//! ```
//! use snippets::{modint::ModInt, subset_convolution::convolve_subsets};
//!
//! type Mint = ModInt<998_244_353>;
//! let (a, b) = ([1, 2, 3, 4].map(Mint::new), [10, 100].map(Mint::new));
//! assert_eq!(convolve_subsets(&a, &b), [10, 120, 30, 340].map(Mint::new));
//! ```

use super::{modint::ModInt, simd::vectorised};
use std::borrow::Cow;
use std::ops::{Add, Sub};

/// The masks that differ only in these lowest bits make a group, and lie side by side. So a group's
/// polynomials are a run of terms, each `LANES` values wide.
const LANE_BITS: usize = 5;
const LANES: usize = 1 << LANE_BITS;
/// A polynomial has a term for each count of bits.
const MOST_TERMS: usize = usize::BITS as usize;

/// Term `k` sums `a[i] · b[j]` wherever `i | j == k` and `i & j == 0`. The length is the least power
/// of two that holds both inputs, or 0 if one is empty.
#[doc(alias("subset_convolution", "convolve_disjoint"))]
#[track_caller]
pub fn convolve_subsets<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
) -> Vec<ModInt<M, ID>> {
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let len = a.len().max(b.len()).next_power_of_two();
    let [a, b] = [a, b].map(|terms| {
        let mut padded = Cow::from(terms);
        if terms.len() < len.max(LANES) {
            padded.to_mut().resize(len.max(LANES), ModInt::default());
        }
        padded
    });
    let mut product = vec![ModInt::default(); a.len()];
    // At depth k each factor has k + 1 terms for 1 / 2ᵏ of the masks, which sums to under 3. A group
    // then needs six buffers.
    let mut spare =
        vec![ModInt::default(); 2 * 3 * a.len() + 6 * (2 * MARGIN + MOST_TERMS * LANES)];
    multiply(&a, &b, &mut product, a.len() / LANES, &mut spare);
    product.truncate(len);
    product
}

/// Multiplies over the bits that are left, which make so many `groups`, within some set of the higher
/// bits. Term `i` of `a` sums the masks that lack `i` bits of that set, and term `i` of `b` those that
/// have `i`. Term `i` of the `product` sums the pairs that have `i` bits more between them than it has.
fn multiply<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
    product: &mut [ModInt<M, ID>],
    groups: usize,
    spare: &mut [ModInt<M, ID>],
) {
    if groups == 1 {
        return multiply_group(a, b, product, spare);
    }
    let (run, wanted, half) = (a.len() / groups, product.len() / groups, groups / 2);
    let [(a_without, a_with), (b_without, b_with)] = [a, b].map(|f| f.split_at(half * run));
    let (without, with) = product.split_at_mut(half * wanted);

    let (a_either, rest) = spare.split_at_mut(half * (run + LANES));
    let (b_either, rest) = rest.split_at_mut(a_either.len());
    add_times_x(a_either, a_with, a_without, run);
    add_times_x(b_either, b_without, b_with, run);
    multiply(a_either, b_either, with, half, rest);

    // That counted the pairs in which neither has the top bit too. Without it, they are one more over.
    let (neither, rest) = spare.split_at_mut(half * (wanted + LANES));
    multiply(a_without, b_without, neither, half, rest);
    vectorised(
        #[inline(always)]
        move || {
            let runs = without.chunks_mut(wanted).zip(with.chunks_mut(wanted));
            for ((without, with), neither) in runs.zip(neither.chunks(wanted + LANES)) {
                without.copy_from_slice(&neither[..wanted]);
                with.iter_mut().zip(&neither[LANES..]).for_each(|(sum, term)| *sum -= term);
            }
        },
    )
}

/// Writes `f + x · g` for each group, which takes `run` values of them.
fn add_times_x<const M: u32, const ID: usize>(
    sums: &mut [ModInt<M, ID>],
    f: &[ModInt<M, ID>],
    g: &[ModInt<M, ID>],
    run: usize,
) {
    vectorised(
        #[inline(always)]
        move || {
            for (sums, (f, g)) in sums.chunks_mut(run + LANES).zip(f.chunks(run).zip(g.chunks(run)))
            {
                sums[..LANES].copy_from_slice(&f[..LANES]);
                sums[LANES..]
                    .iter_mut()
                    .zip(&f[LANES..])
                    .zip(g)
                    .for_each(|((sum, x), y)| *sum = x + y);
                sums[run..].copy_from_slice(&g[run - LANES..]);
            }
        },
    )
}

/// The same steps for the bits that tell the lanes apart, and between them the products.
fn multiply_group<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
    product: &mut [ModInt<M, ID>],
    spare: &mut [ModInt<M, ID>],
) {
    let [len, wanted] = [a.len(), product.len()].map(|len| len + LANE_BITS * LANES);
    let copy = |f: &[_], terms: &mut [_]| terms[..f.len()].copy_from_slice(f);
    let (a, spare) = along_lane_bits(len, spare, |terms| copy(a, terms), [SAME, LOWER], Add::add);
    let (b, spare) = along_lane_bits(len, spare, |terms| copy(b, terms), [LOWER, SAME], Add::add);
    let products = |terms: &mut [ModInt<M, ID>]| {
        for (sums, excess) in terms.chunks_mut(LANES).zip((0..len).step_by(LANES)) {
            let wide = vectorised(
                #[inline(always)]
                || dot_products(a, &b[excess..]),
            );
            sums.iter_mut().zip(wide).for_each(|(sum, wide)| *sum = wide.into());
        }
    };
    let (sums, _) = along_lane_bits(wanted, spare, products, [SAME, HIGHER], Sub::sub);
    product.copy_from_slice(&sums[..product.len()]);
}

// Between margins of zeros, a value's own term and its neighbours start at these offsets.
const MARGIN: usize = 2 * LANES;
const LOWER: usize = MARGIN - LANES;
const SAME: usize = MARGIN;
const HIGHER: usize = MARGIN + LANES;

/// Lets `start` write over `len` zeros. Then for each bit, each lane that has it becomes the `merge` of
/// its term at offset `own` and the term at `other` of the lane that lacks it. The rest of `spare`
/// comes back too.
fn along_lane_bits<T: Copy + Default>(
    len: usize,
    spare: &mut [T],
    start: impl FnOnce(&mut [T]),
    [own, other]: [usize; 2],
    merge: impl Fn(T, T) -> T,
) -> (&[T], &mut [T]) {
    let (both, rest) = spare.split_at_mut(2 * (len + 2 * MARGIN));
    both.fill(T::default());
    let (mut old, mut new) = both.split_at_mut(len + 2 * MARGIN);
    start(&mut old[SAME..][..len]);
    for bit in (0..LANE_BITS).map(|position| 1 << position) {
        let [kept, own, other] = [SAME, own, other - bit].map(|offset| &old[offset..][..len]);
        let (merged, merge) = (&mut new[SAME..][..len], &merge);
        vectorised(
            #[inline(always)]
            move || {
                for i in 0..merged.len().min(kept.len()).min(own.len()).min(other.len()) {
                    let (kept, both) = (kept[i], merge(own[i], other[i]));
                    merged[i] = if i as u32 & bit as u32 == 0 { kept } else { both };
                }
            },
        );
        (old, new) = (new, old);
    }
    (&old[SAME..][..len], rest)
}

/// Numbers congruent to the sums of term `i` of `a` times term `i` of `b`. They are not reduced, but
/// only folded now and then: a high half times 2³² is congruent to that half times a residue.
#[inline(always)]
fn dot_products<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
) -> [u64; LANES] {
    let two_to_32 = u64::from(ModInt::<M, ID>::new(1u64 << 32).value());
    let greatest_fold = u64::from(u32::MAX) * (two_to_32 + 1);
    let greatest_product = u64::from(ModInt::<M, ID>::modulus() - 1).pow(2).max(1);
    let products_that_fit = (u64::MAX - greatest_fold) / greatest_product;
    let (mut sums, mut room) = ([0u64; LANES], products_that_fit);
    for (x, y) in a.chunks_exact(LANES).zip(b.chunks_exact(LANES)) {
        for lane in 0..LANES {
            sums[lane] += u64::from(x[lane].value()) * u64::from(y[lane].value());
        }
        room -= 1;
        if room == 0 {
            room = products_that_fit;
            sums.iter_mut().for_each(|sum| *sum = (*sum >> 32) * two_to_32 + *sum % (1 << 32));
        }
    }
    sums
}
