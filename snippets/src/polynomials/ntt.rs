//! The number-theoretic transform, which turns a cyclic product into many tiny ones.
//!
//! For one product, call `convolution`. Come here to transform a factor once and use it often.
//!
//! A polynomial modulo `x²ⁿ - r²` is as good as its remainders by `xⁿ - r` and `xⁿ + r`. The
//! transform starts from `x^len - 1` and splits so down a binary tree. It stops at leaves of 16
//! terms, where the schoolbook product fills the processor's vectors and more splits would not.
//!
//! - Also called: NTT, FFT, fast Fourier transform
//! - Cost: O(len log len) a transform or product
//! - Verified by: lc-convolution-mod, lc-multiplication-of-big-integers
//! - Trick: leaves, lazy reduction and Shoup's products save 69% on lc-convolution-mod
//! - Trick: skipping the levels and leaves that a product does not need saves 10% on one of 540,000 terms
//!
//! ```
//! use snippets::ntt::Ntt;
//!
//! let ntt = Ntt::new(998_244_353, 64).unwrap();
//! let factor = ntt.transform([1, 1]);
//! assert_eq!(ntt.multiply(factor.clone(), &factor)[..4], [1, 2, 1, 0]);
//! assert_eq!(ntt.multiply(ntt.transform([5, 0, 2]), &factor)[..4], [5, 5, 2, 2]);
//! assert!(Ntt::new(1_000_000_007, 64).is_none());
//! ```

use super::{pow_mod::pow_mod, simd::vectorised};

/// The terms in a leaf. So many products of two residues just fit in a `u64`.
const LEAF: usize = 16;

/// Transforms of one length under one modulus.
#[derive(Clone, Debug)]
pub struct Ntt {
    modulus: u32,
    len: usize,
    /// Node `k` of any level splits by `roots[k]`: the powers of a root of unity, bit-reversed.
    roots: Vec<Factor>,
}

/// A transformed polynomial.
#[derive(Clone, Debug)]
pub struct Spectrum {
    modulus: u32,
    /// The leaves in order. Values are below four times the modulus.
    terms: Vec<u32>,
}

impl Ntt {
    /// Transforms of `len` terms, a power of two from 64. `None` if `modulus` does not suit: a
    /// prime below 2³⁰ does if `len / 16` divides `modulus - 1`.
    #[track_caller]
    pub fn new(modulus: u32, len: usize) -> Option<Self> {
        assert!(len >= 64 && len.is_power_of_two(), "{len} is not a power of two from 64");
        let leaves = len / LEAF;
        if modulus == 1 || modulus >= 1 << 30 || modulus as usize % leaves != 1 {
            return None;
        }
        let root = root_of_unity(leaves as u32, modulus)?;
        let mut roots = Vec::with_capacity(leaves / 2);
        roots.push(Factor::new(1, modulus));
        while roots.len() < leaves / 2 {
            let step = power(root, (leaves / 4 / roots.len()) as u32, modulus);
            let step = Factor::new(step, modulus);
            for k in 0..roots.len() {
                roots.push(Factor::new(step.exactly(roots[k].value, modulus), modulus));
            }
        }
        Some(Self { modulus, len, roots })
    }

    /// The transform of up to `len` terms, lowest first. They need not be reduced.
    #[track_caller]
    pub fn transform(&self, terms: impl IntoIterator<Item = u32>) -> Spectrum {
        Spectrum { modulus: self.modulus, terms: self.split(terms, self.len / LEAF) }
    }

    /// The `len` terms of the product modulo `x^len - 1`: higher ones wrap round to the start.
    #[track_caller]
    pub fn multiply(&self, mut a: Spectrum, b: &Spectrum) -> Vec<u32> {
        let is_ours = |x: &Spectrum| x.modulus == self.modulus && x.terms.len() == self.len;
        assert!(is_ours(&a) && is_ours(b), "a spectrum has another length or modulus");
        self.multiply_and_merge(&mut a.terms, &b.terms, self.len / LEAF);
        a.terms
    }

    /// The same product, for one that has only `count` terms. The leaves that hold so many fix it, and
    /// the rest are skipped: van der Hoeven's truncated transform.
    pub(super) fn product(&self, [a, b]: [impl Iterator<Item = u32>; 2], count: usize) -> Vec<u32> {
        let leaves = count.div_ceil(LEAF);
        let mut product = self.split(a, leaves);
        self.multiply_and_merge(&mut product, &self.split(b, leaves), leaves);
        product.truncate(count);
        product
    }

    /// Finds the first `leaves`. It goes depth first, to stay in the cache: before each leaf come the
    /// nodes that start at it.
    #[track_caller]
    fn split(&self, given: impl IntoIterator<Item = u32>, leaves: usize) -> Vec<u32> {
        let (m, mut terms) = (self.modulus, Vec::with_capacity(self.len));
        terms.extend(given);
        let count = terms.len();
        assert!(count <= self.len, "{count} terms do not fit in a transform of {}", self.len);
        vectorised(
            #[inline(always)]
            move || {
                scale(&mut terms, Factor::new(1, m), m);
                // Terms that fit in a node are their own remainder in each node of its level.
                let top = count.div_ceil(LEAF).next_power_of_two();
                terms.resize(top * LEAF, 0);
                while terms.len() < self.len {
                    terms.extend_from_within(..);
                }
                for leaf in (0..leaves).step_by(2) {
                    for height in (1..=(leaf | top).trailing_zeros()).rev() {
                        let root = self.roots[leaf >> height];
                        butterflies(&mut terms[leaf * LEAF..][..LEAF << height], 0, |x, y| {
                            let (x, y) = (trim(x, 2 * m), root.roughly(y, m));
                            (x + y, x + 2 * m - y)
                        });
                    }
                }
                terms
            },
        )
    }

    /// After each leaf come the nodes that end at it. Values stay below twice the modulus.
    fn multiply_and_merge(&self, a: &mut [u32], b: &[u32], leaves: usize) {
        let (m, montgomery) = (self.modulus, Montgomery::new(self.modulus));
        vectorised(
            #[inline(always)]
            || {
                for leaf in 0..leaves {
                    let (start, end) = (leaf * LEAF, (leaf + 1) * LEAF);
                    let root = self.roots[leaf / 2];
                    let root = if leaf % 2 == 0 { root } else { root.negated(m) };
                    multiply_leaves(&mut a[start..end], &b[start..end], root, montgomery);
                    for height in 1..=leaf.trailing_ones() {
                        self.merge(&mut a[end - (LEAF << height)..end], leaf >> height);
                    }
                }
                a[leaves * LEAF..].fill(0);
                self.merge_cut(a, 0, leaves * LEAF);
                // Each level of merging doubled the terms, and the leaves divided them by 2³².
                let correction = (1u64 << 32) / (self.len / LEAF) as u64 % u64::from(m);
                scale(&mut a[..leaves * LEAF], Factor::new(correction as u32, m), m);
            },
        )
    }

    /// From the remainders in a node's halves, to twice its own.
    #[inline(always)]
    fn merge(&self, terms: &mut [u32], node: usize) {
        let (m, inverse) = (self.modulus, self.inverse_root(node));
        butterflies(terms, 0, |x, y| (trim(x + y, 2 * m), inverse.roughly(x + 2 * m - y, m)));
    }

    /// Merges a node whose leaves stop at `cut`. From there on it holds its own terms already, and
    /// those tell the same of the half that the cut is in.
    fn merge_cut(&self, terms: &mut [u32], node: usize, cut: usize) {
        if cut % terms.len() == 0 {
            return;
        }
        let (m, root, half) = (self.modulus, self.roots[node], terms.len() / 2);
        let less = move |x: u32, y| trim(x + 2 * m - root.roughly(y, m), 2 * m);
        vectorised(
            #[inline(always)]
            move || {
                if cut >= half {
                    butterflies(terms, cut - half, |x, y| (x, less(x, y)));
                    self.merge_cut(&mut terms[half..], 2 * node + 1, cut - half);
                    self.merge(terms, node);
                } else {
                    let halve = Factor::new(m / 2 + 1, m);
                    butterflies(terms, cut, |x, y| (halve.roughly(x + root.roughly(y, m), m), y));
                    self.merge_cut(&mut terms[..half], 2 * node, cut);
                    butterflies(terms, 0, |x, y| (less(trim(2 * x, 2 * m), y), y));
                }
            },
        )
    }

    /// Within each run `2ⁱ..2ⁱ⁺¹` of the roots, those at mirrored places multiply to -1.
    #[inline(always)]
    fn inverse_root(&self, node: usize) -> Factor {
        match node.checked_ilog2() {
            Some(i) => self.roots[node ^ ((1 << i) - 1)].negated(self.modulus),
            None => self.roots[0],
        }
    }
}

/// Any number whose powers reach -1 halfway to `order` will do, so `m` need not be tested for
/// primality. Under a prime, every second base gives one.
fn root_of_unity(order: u32, m: u32) -> Option<u32> {
    let mut candidates = (3..50).map(|base| power(base, (m - 1) / order, m));
    candidates.find(|&root| power(root, order / 2, m) == m - 1)
}

fn power(base: u32, exponent: u32, m: u32) -> u32 {
    pow_mod(base, exponent.into(), m.into()) as u32
}

/// Replaces each term of the first half from `start`, and the one across from it in the second.
#[inline(always)]
fn butterflies(terms: &mut [u32], start: usize, butterfly: impl Fn(u32, u32) -> (u32, u32)) {
    let (low, high) = terms.split_at_mut(terms.len() / 2);
    for (x, y) in low[start..].iter_mut().zip(&mut high[start..]) {
        (*x, *y) = butterfly(*x, *y);
    }
}

#[inline(always)]
fn scale(terms: &mut [u32], factor: Factor, m: u32) {
    for term in terms {
        *term = factor.exactly(*term, m);
    }
}

/// Leaves in `a` the schoolbook product modulo `x^LEAF - root`, divided by 2³². Loops of a constant
/// length stay in registers, where zipped windows do not.
#[inline(always)]
fn multiply_leaves(a: &mut [u32], b: &[u32], root: Factor, montgomery: Montgomery) {
    let m = montgomery.modulus;
    let reduced = |x| trim(trim(x, 2 * m), m);
    let (a, b) = (&mut a[..LEAF], &b[..LEAF]);
    // The window of `wrapped` that starts `shift` places before its middle is a · x^shift.
    let (mut wrapped, mut factors) = ([0; 2 * LEAF], [0; LEAF]);
    for i in 0..LEAF {
        wrapped[i] = root.exactly(a[i], m);
        wrapped[LEAF + i] = reduced(a[i]);
        factors[i] = reduced(b[i]);
    }
    for (i, term) in a.iter_mut().enumerate() {
        let mut sum = 0;
        for shift in 0..LEAF {
            sum += u64::from(wrapped[LEAF + i - shift]) * u64::from(factors[shift]);
        }
        *term = montgomery.reduce(sum);
    }
}

/// Shoup's multiplication by a fixed residue: its ratio to the modulus stands in for a division.
#[derive(Clone, Copy, Debug)]
pub(super) struct Factor {
    value: u32,
    /// `value / m`, in units of 2⁻³².
    ratio: u32,
}

impl Factor {
    #[inline]
    pub(super) fn new(value: u32, m: u32) -> Self {
        Self { value, ratio: ((u64::from(value) << 32) / u64::from(m)) as u32 }
    }

    /// For a value that is not 0.
    #[inline(always)]
    fn negated(self, m: u32) -> Self {
        Self { value: m - self.value, ratio: !self.ratio }
    }

    /// The product with any `x`, below `2m`.
    #[inline(always)]
    fn roughly(self, x: u32, m: u32) -> u32 {
        let quotient = high_half(x, self.ratio);
        x.wrapping_mul(self.value).wrapping_sub(quotient.wrapping_mul(m))
    }

    /// The product with any `x`, below `m`.
    #[inline(always)]
    pub(super) fn exactly(self, x: u32, m: u32) -> u32 {
        trim(self.roughly(x, m), m)
    }
}

/// Montgomery's reduction: take away the multiple of the modulus that clears the low 32 bits.
#[derive(Clone, Copy)]
struct Montgomery {
    modulus: u32,
    /// That of the modulus, modulo 2³².
    inverse: u32,
}

impl Montgomery {
    fn new(modulus: u32) -> Self {
        // An odd number is its own inverse to three bits, and each Newton step doubles those.
        let refine = |x: u32| x.wrapping_mul(2u32.wrapping_sub(modulus.wrapping_mul(x)));
        Self { modulus, inverse: (0..4).fold(modulus, |x, _| refine(x)) }
    }

    /// `sum / 2³²`, below `2m`, for a `sum` below `16m²`.
    #[inline(always)]
    fn reduce(self, sum: u64) -> u32 {
        let m = self.modulus;
        let multiple = (sum as u32).wrapping_mul(self.inverse);
        trim(trim((sum >> 32) as u32, 2 * m), m) + m - high_half(multiple, m)
    }
}

#[inline(always)]
fn high_half(x: u32, y: u32) -> u32 {
    ((u64::from(x) * u64::from(y)) >> 32) as u32
}

/// `x % limit`, for an `x` below twice the limit.
#[inline(always)]
pub(super) fn trim(x: u32, limit: u32) -> u32 {
    x.min(x.wrapping_sub(limit))
}
