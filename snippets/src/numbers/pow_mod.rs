//! Powers and products under any 64-bit modulus.
//!
//! The function takes `u64`; [`PowMod`] gives `base.pow_mod(exponent, modulus)` to other types.
//!
//! - Also called: modular exponentiation, modpow, binary exponentiation
//! - Cost: O(log exponent)
//! - Verified by: lc-discrete-logarithm-mod
//!
//! ```
//! use snippets::pow_mod::{pow_mod, PowMod};
//!
//! assert_eq!(pow_mod(2, 10, 1000), 24);
//! assert_eq!(pow_mod(-2, 3, 10), 2);
//! assert_eq!(2usize.pow_mod(10, 1000), 24);
//! ```

/// `base` to the power of `exponent`, in `0..modulus`. 0⁰ is 1.
#[doc(alias("modpow", "mod_pow", "powmod"))]
#[track_caller]
pub fn pow_mod(base: impl Into<i128>, mut exponent: u64, modulus: u64) -> u64 {
    assert!(modulus > 0, "the modulus 0 is not positive");
    let (mut power, mut square) = (1 % modulus, base.into().rem_euclid(modulus.into()) as u64);
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = mul_mod(power, square, modulus);
        }
        (square, exponent) = (mul_mod(square, square, modulus), exponent / 2);
    }
    power
}

/// `a * b % modulus`, with no overflow.
#[doc(alias("modmul", "mod_mul"))]
#[inline]
#[track_caller]
pub fn mul_mod(a: u64, b: u64, modulus: u64) -> u64 {
    assert!(modulus > 0, "the modulus 0 is not positive");
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

/// [`pow_mod`] for any integer type of up to 64 bits.
pub trait PowMod {
    /// This to the power of `exponent`, which is not negative, in `0..modulus`.
    #[track_caller]
    fn pow_mod(self, exponent: Self, modulus: Self) -> Self;
}

macro_rules! pow_mod_of_integers {
    ($($Integer:ty)+) => {$(
        impl PowMod for $Integer {
            fn pow_mod(self, exponent: Self, modulus: Self) -> Self {
                assert!(modulus > 0, "the modulus {modulus} is not positive");
                let exponent = exponent.try_into().expect("the exponent is negative");
                pow_mod(self as i128, exponent, modulus as u64) as Self
            }
        }
    )+};
}

pow_mod_of_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
