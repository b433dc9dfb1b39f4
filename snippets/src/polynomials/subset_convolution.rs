//! Subset convolution: term `k` sums `a[i] · b[j]` over the ways to split the set `k` into `i` and `j`.
//!
//! It is an or convolution of polynomials, whose degrees count the bits that `i` and `j` share, so
//! that the pairs which share none can be picked out. The transforms go depth first, a bit at a time,
//! and hold only the degrees that the bits so far allow. Any modulus will do.
//!
//! - Also called: disjoint union convolution, set power series product, ranked zeta transform
//! - Cost: O(n log² n), for n masks, in O(n) memory
//! - Verified by: lc-subset-convolution
//! - Trick: going depth first, in lanes, saves 89% on lc-subset-convolution, against a table for each size
//!
//! ```
//! use snippets::{modint::ModInt, subset_convolution::convolve_subsets};
//!
//! type Mint = ModInt<998_244_353>;
//! let (a, b) = ([1, 2, 3, 4].map(Mint::new), [10, 100].map(Mint::new));
//! assert_eq!(convolve_subsets(&a, &b), [10, 120, 30, 340].map(Mint::new));
//! ```

use super::residue_rows::{adder, reducer, subtracter};
use super::{modint::ModInt, simd::vectorised};
use std::borrow::Cow;

/// The masks that differ only in these lowest bits make a group, and lie side by side.
const LANE_BITS: usize = 5;
const LANES: usize = 1 << LANE_BITS;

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
    // Depth k has 1 / 2ᵏ of the masks, with k - 1 new terms of each factor or one of the product,
    // which sums to under 5 / 2. A group then needs six buffers.
    let mut spare = vec![ModInt::default(); a.len() / 2 * 5 + 6 * BUFFER + LANES];
    // From here no vector straddles two cache lines.
    let aligned = spare.as_ptr().align_offset(64).min(LANES);
    multiply(&[&a], &[&b], &mut [&mut product], &mut spare[aligned..]);
    product.truncate(len);
    product
}

/// Multiplies over the bits that are left, within some set of the higher bits. A term is a slice with
/// a value for each mask, of which the factors may have more than are wanted.
///
/// Term `i` of `a` sums the masks that lack `i` bits of that set, and term `i` of `b` those that have
/// `i`. Term `i` of the `product` sums the pairs that have `i` bits more between them than it has.
fn multiply<const M: u32, const ID: usize>(
    a: &[&[ModInt<M, ID>]],
    b: &[&[ModInt<M, ID>]],
    product: &mut [&mut [ModInt<M, ID>]],
    spare: &mut [ModInt<M, ID>],
) {
    if product[0].len() == LANES {
        return multiply_group(a, b, product, spare);
    }
    let half = product[0].len() / 2;
    let mut without = Vec::with_capacity(product.len() + 1);
    let mut with = Vec::with_capacity(product.len());
    for (low, high) in product.iter_mut().map(|term| term.split_at_mut(half)) {
        without.push(low);
        with.push(high);
    }

    let (a_either, rest) = add_times_x(a, [half, 0], half, spare);
    let (b_either, rest) = add_times_x(b, [0, half], half, rest);
    multiply(&a_either, &b_either, &mut with, rest);

    // That counted the pairs in which neither has the top bit too. Without it, they are one more over.
    let (last, rest) = spare.split_at_mut(half);
    without.push(last);
    multiply(a, b, &mut without, rest);
    vectorised(
        #[inline(always)]
        move || {
            let minus = subtracter();
            for (sums, neither) in with.iter_mut().zip(&without[1..]) {
                sums.iter_mut().zip(&**neither).for_each(|(sum, &value)| *sum = minus(*sum, value));
            }
        },
    )
}

/// The terms of `f + x · g`, which start at those two places in the `terms`, and the rest of `spare`.
fn add_times_x<'a, const M: u32, const ID: usize>(
    terms: &[&'a [ModInt<M, ID>]],
    [f, g]: [usize; 2],
    len: usize,
    spare: &'a mut [ModInt<M, ID>],
) -> (Vec<&'a [ModInt<M, ID>]>, &'a mut [ModInt<M, ID>]) {
    let (middle, rest) = spare.split_at_mut((terms.len() - 1) * len);
    let mut total = Vec::with_capacity(terms.len() + 1);
    total.push(&terms[0][f..]);
    vectorised(
        #[inline(always)]
        || {
            let plus = adder();
            for (sums, pair) in middle.chunks_mut(len).zip(terms.windows(2)) {
                let values = pair[1][f..].iter().zip(&pair[0][g..]);
                sums.iter_mut().zip(values).for_each(|(sum, (&x, &y))| *sum = plus(x, y));
                total.push(sums);
            }
        },
    );
    total.push(&terms[terms.len() - 1][g..]);
    (total, rest)
}

/// The same steps for the bits that tell the lanes apart, and between them the products. Here the
/// terms of a polynomial lie end to end, in a buffer.
fn multiply_group<const M: u32, const ID: usize>(
    a: &[&[ModInt<M, ID>]],
    b: &[&[ModInt<M, ID>]],
    product: &mut [&mut [ModInt<M, ID>]],
    spare: &mut [ModInt<M, ID>],
) {
    vectorised(
        #[inline(always)]
        move || {
            let (a, spare) = spread(a, [SAME, LOWER], spare);
            let (b, spare) = spread(b, [LOWER, SAME], spare);
            let (mut old, mut new) = spare[..2 * BUFFER].split_at_mut(BUFFER);
            let reduce = reducer();
            let mut len = (product.len() + LANE_BITS) * LANES;
            for (excess, sums) in old[SAME..][..len].chunks_exact_mut(LANES).enumerate() {
                let wide = dot_products(a, b.get(excess * LANES..).unwrap_or(&[]));
                for (sum, &wide) in sums.iter_mut().zip(&wide) {
                    *sum = reduce(wide);
                }
            }
            for position in 0..LANE_BITS {
                len -= LANES;
                let merged = &mut new[SAME..][..len];
                along_bit(1 << position, old, merged, [SAME, HIGHER], subtracter());
                (old, new) = (new, old);
            }
            for (term, sums) in product.iter_mut().zip(old[SAME..].chunks_exact(LANES)) {
                term[..LANES].copy_from_slice(sums);
            }
        },
    )
}

// In a buffer, a value's own term and its neighbours start at these offsets.
const LOWER: usize = LANES;
const SAME: usize = 2 * LANES;
const HIGHER: usize = 3 * LANES;
/// A polynomial has a term for each count of bits.
const BUFFER: usize = HIGHER + usize::BITS as usize * LANES;

/// A factor after [`add_times_x`] for each of the lanes' bits, and the rest of `spare`.
#[inline(always)]
fn spread<'a, const M: u32, const ID: usize>(
    terms: &[&[ModInt<M, ID>]],
    offsets: [usize; 2],
    spare: &'a mut [ModInt<M, ID>],
) -> (&'a [ModInt<M, ID>], &'a mut [ModInt<M, ID>]) {
    let (both, rest) = spare.split_at_mut(2 * BUFFER);
    let (mut old, mut new) = both.split_at_mut(BUFFER);
    for (copy, term) in old[SAME..].chunks_exact_mut(LANES).zip(terms) {
        copy.copy_from_slice(&term[..LANES]);
    }
    let mut len = terms.len() * LANES;
    for position in 0..LANE_BITS {
        old[LOWER..SAME].fill(ModInt::default());
        old[SAME + len..][..LANES].fill(ModInt::default());
        len += LANES;
        along_bit(1 << position, old, &mut new[SAME..][..len], offsets, adder());
        (old, new) = (new, old);
    }
    (&old[SAME..][..len], rest)
}

/// Each lane that has the `bit` becomes the `merge` of its term at offset `own` and the term at
/// `other` of the lane that lacks it. The rest stay as they are.
#[inline(always)]
fn along_bit<T: Copy>(
    bit: usize,
    old: &[T],
    new: &mut [T],
    [own, other]: [usize; 2],
    merge: impl Fn(T, T) -> T,
) {
    let terms = |offset: usize| old[offset..].chunks_exact(LANES);
    let sources = terms(SAME).zip(terms(own)).zip(terms(other - bit));
    for (new, ((kept, own), other)) in new.chunks_exact_mut(LANES).zip(sources) {
        // Known lengths let older compilers vectorise too.
        let (new, kept) = (&mut new[..LANES], &kept[..LANES]);
        let (own, other) = (&own[..LANES], &other[..LANES]);
        for lane in 0..LANES {
            let (kept, both) = (kept[lane], merge(own[lane], other[lane]));
            new[lane] = if lane as u32 & bit as u32 == 0 { kept } else { both };
        }
    }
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
