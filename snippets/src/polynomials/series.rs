//! Formal power series: inverse, division, logarithm, exponential, power and square root.
//!
//! A series is a slice of residues, lowest first, and goes on with zeros. Each function returns
//! the first `len` terms of its result. Any modulus will do, but `log` and `exp` divide by each
//! number below `len`, so for them it has no prime factor that small.
//!
//! - Also called: FPS, generating function, Newton's method, polynomial exp, polynomial log
//! - Cost: O(len log len), for up to 2²⁴ terms
//! - Verified by: lc-exp-of-formal-power-series
//!
//! ```
//! use snippets::{modint::ModInt, series};
//!
//! type Mint = ModInt<998_244_353>;
//! let fibonacci = series::inverse(&[1, -1, -1].map(Mint::new), 6);
//! assert_eq!(fibonacci, [1, 1, 2, 3, 5, 8].map(Mint::new));
//! assert_eq!(series::exp(&series::log(&fibonacci, 6), 6), fibonacci);
//! assert_eq!(series::pow(&[1, 1].map(Mint::new), 4, 3), [1, 4, 6].map(Mint::new));
//! ```

use super::convolution::{convolve, convolve_cyclic};
use super::series_inverse::{self, constant, double_inverse, head};
use super::{factoring::is_prime, modint::ModInt, sqrt_mod::sqrt_mod};

/// `a · b`.
#[track_caller]
pub fn multiply<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
    len: usize,
) -> Vec<ModInt<M, ID>> {
    series_inverse::multiply(a, b, len)
}

/// `1 / f`. The constant term must have an inverse.
#[doc(alias = "inv")]
#[track_caller]
pub fn inverse<const M: u32, const ID: usize>(
    f: &[ModInt<M, ID>],
    len: usize,
) -> Vec<ModInt<M, ID>> {
    series_inverse::inverse(f, len)
}

/// `a / b`. The constant term of `b` must have an inverse. For a remainder, see `polynomial`.
#[track_caller]
pub fn divide<const M: u32, const ID: usize>(
    a: &[ModInt<M, ID>],
    b: &[ModInt<M, ID>],
    len: usize,
) -> Vec<ModInt<M, ID>> {
    multiply(a, &inverse(b, len), len)
}

/// The logarithm of `f`, whose constant term must be 1.
#[doc(alias = "ln")]
#[track_caller]
pub fn log<const M: u32, const ID: usize>(f: &[ModInt<M, ID>], len: usize) -> Vec<ModInt<M, ID>> {
    assert!(constant(f) == ModInt::new(1), "the constant term is {}, not 1", constant(f));
    let reciprocals = reciprocals::<M, ID>(len);
    // x · (log f)' = x · f' / f
    let weighted_log = divide(&times_degrees(head(f, len)), f, len);
    weighted_log.into_iter().zip(reciprocals).map(|(term, reciprocal)| term * reciprocal).collect()
}

/// The exponential of `f`, whose constant term must be 0.
#[track_caller]
pub fn exp<const M: u32, const ID: usize>(f: &[ModInt<M, ID>], len: usize) -> Vec<ModInt<M, ID>> {
    assert!(constant(f).value() == 0, "the constant term is {}, not 0", constant(f));
    let reciprocals = reciprocals::<M, ID>(len);
    let weighted_f = times_degrees(head(f, len));
    let (mut g, mut over_g) = (vec![ModInt::new(1)], vec![ModInt::new(1)]);
    // Newton's step adds g · error to g, where error = f - log g starts at the first unknown term.
    while g.len() < len {
        let known = g.len();
        if over_g.len() < known {
            double_inverse(&g, &mut over_g);
        }
        // x · error' = (x · f' · g - x · g') / g, and x · g' has no terms so high.
        let numerator = convolve_cyclic(head(&weighted_f, 2 * known), &g, 2 * known);
        let mut error = multiply(&numerator[known..], &over_g, known.min(len - known));
        for (term, &reciprocal) in error.iter_mut().zip(&reciprocals[known..]) {
            *term *= reciprocal;
        }
        g.extend(multiply(&g, &error, error.len()));
    }
    g.truncate(len);
    g
}

/// `f` to the power of `exponent`; 0⁰ is 1. Under a modulus with a prime factor below `len`, or
/// shared with the first term that is not 0, it takes log(exponent) times as long.
#[track_caller]
pub fn pow<const M: u32, const ID: usize>(
    f: &[ModInt<M, ID>],
    exponent: u64,
    len: usize,
) -> Vec<ModInt<M, ID>> {
    let zeros = f.iter().position(|term| term.value() != 0).unwrap_or(len);
    let shift = exponent.saturating_mul(zeros as u64).min(len as u64) as usize;
    let mut power = vec![ModInt::default(); shift];
    if shift < len {
        power.extend(pow_of_unshifted(&f[zeros.min(f.len())..], exponent, len - shift));
    }
    power
}

#[track_caller]
fn pow_of_unshifted<const M: u32, const ID: usize>(
    f: &[ModInt<M, ID>],
    exponent: u64,
    len: usize,
) -> Vec<ModInt<M, ID>> {
    /// Below this exponent, squaring is quicker than a logarithm and an exponential.
    const FEW: u64 = 16;
    let scaled = |f: &[ModInt<M, ID>], by: ModInt<M, ID>| Vec::from_iter(f.iter().map(|&x| x * by));
    let (first, modulus) = (constant(f), ModInt::<M, ID>::modulus());
    let suits_log = exponent >= FEW && factor_below(len, modulus).is_none();
    if let Some(over_first) = first.checked_inverse().filter(|_| suits_log) {
        let log = log(&scaled(head(f, len), over_first), len);
        return scaled(&exp(&scaled(&log, ModInt::new(exponent)), len), first.pow(exponent));
    }
    let mut power = vec![ModInt::new(1)];
    for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
        power = convolve(&power, &power);
        if exponent >> bit & 1 == 1 {
            power = convolve(head(&power, len), head(f, len));
        }
        power.truncate(len);
    }
    power.resize(len, ModInt::default());
    power
}

/// A square root of `f`, if it has one, modulo an odd prime. Of the two, it is the one with the
/// lesser lowest term.
#[track_caller]
pub fn sqrt<const M: u32, const ID: usize>(
    f: &[ModInt<M, ID>],
    len: usize,
) -> Option<Vec<ModInt<M, ID>>> {
    let Some(zeros) = f.iter().position(|term| term.value() != 0) else {
        return Some(vec![ModInt::default(); len]);
    };
    let modulus = ModInt::<M, ID>::modulus().into();
    assert!(modulus > 2 && is_prime(modulus), "the modulus {modulus} is not an odd prime");
    if zeros % 2 == 1 {
        return None;
    }
    let f = &f[zeros..];
    let first = sqrt_mod(f[0].value().into(), modulus)?;
    let mut g = vec![ModInt::<M, ID>::new(first)];
    let (mut over_g, half) = (vec![g[0].inverse()], ModInt::<M, ID>::new(2).inverse());
    // Newton's step adds (f - g²) / 2g to g.
    while zeros / 2 + g.len() < len {
        let known = g.len();
        if over_g.len() < known {
            double_inverse(&g, &mut over_g);
        }
        let square = multiply(&g, &g, 2 * known);
        let error = |i| (f.get(i).copied().unwrap_or_default() - square[i]) * half;
        g.extend(multiply(&Vec::from_iter((known..2 * known).map(error)), &over_g, known));
    }
    let mut root = [vec![ModInt::default(); zeros / 2], g].concat();
    root.truncate(len);
    Some(root)
}

/// `1 / i` for each `i` in `1..len`, after a 0.
#[track_caller]
fn reciprocals<const M: u32, const ID: usize>(len: usize) -> Vec<ModInt<M, ID>> {
    let modulus = ModInt::<M, ID>::modulus();
    if let Some(factor) = factor_below(len, modulus) {
        panic!("{len} terms need a division by {factor}, a factor of the modulus");
    }
    let mut reciprocals = vec![ModInt::new(0), ModInt::new(1)];
    for i in 2..len as u32 {
        // modulus = quotient · i + rest, so 1 / i = -quotient / rest.
        reciprocals.push(-reciprocals[(modulus % i) as usize] * (modulus / i));
    }
    reciprocals
}

/// The least prime factor of `modulus`, if it is below `limit`.
fn factor_below(limit: usize, modulus: u32) -> Option<usize> {
    (2..limit).find(|&i| modulus as usize % i == 0)
}

/// `x · f'`.
fn times_degrees<const M: u32, const ID: usize>(f: &[ModInt<M, ID>]) -> Vec<ModInt<M, ID>> {
    f.iter().enumerate().map(|(degree, &term)| term * degree).collect()
}
