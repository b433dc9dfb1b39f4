//! Powers under any 64-bit modulus.
//!
//! - Cost: O(log exponent)
//! - Verified by: tests only
//!
//! ```
//! use snippets::pow_mod::pow_mod;
//!
//! assert_eq!(pow_mod(2, 10, 1000), 24);
//! assert_eq!(pow_mod(-2, 3, 10), 2);
//! ```

/// `base` to the power of `exponent`, in `0..modulus`. 0⁰ is 1.
pub fn pow_mod(base: impl Into<i128>, mut exponent: u64, modulus: u64) -> u64 {
    assert!(modulus > 0, "the modulus 0 is not positive");
    let times = |a: u64, b: u64| match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
    };
    let (mut power, mut square) = (1 % modulus, base.into().rem_euclid(modulus.into()) as u64);
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = times(power, square);
        }
        (square, exponent) = (times(square, square), exponent / 2);
    }
    power
}
