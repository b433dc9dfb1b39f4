//! The product and the inverse of power series: what `series` shares with `polynomial`'s division.

use super::convolution::{convolve, convolve_cyclic};
use super::modint::ModInt;

#[track_caller]
pub(super) fn multiply<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
    len: usize,
) -> Vec<ModInt<M, ID>> {
    let mut product = convolve(head(a, len), head(b, len));
    product.resize(len, ModInt::default());
    product
}

#[track_caller]
pub(super) fn inverse<const M: u32, const ID: usize>(
    f: &[ModInt<M, ID>],
    len: usize,
) -> Vec<ModInt<M, ID>> {
    let mut inverse = vec![constant(f).inverse()];
    while inverse.len() < len {
        double_inverse(f, &mut inverse);
    }
    inverse.truncate(len);
    inverse
}

/// Newton's step: where f · g = 1 + error, g - g · error is 1 / f to twice as many terms.
#[track_caller]
pub(super) fn double_inverse<const M: u32, const ID: usize>(
    f: &[ModInt<M, ID>],
    g: &mut Vec<ModInt<M, ID>>,
) {
    let known = g.len();
    // What wraps round spoils only the low half, where the error is known to be 0.
    let product = convolve_cyclic(head(f, 2 * known), g, 2 * known);
    let correction = multiply(&product[known..], g, known);
    g.extend(correction.into_iter().map(|term| -term));
}

pub(super) fn constant<T: Copy + Default>(f: &[T]) -> T {
    f.first().copied().unwrap_or_default()
}

pub(super) fn head<T>(f: &[T], len: usize) -> &[T] {
    &f[..len.min(f.len())]
}
