//! Arithmetic under any odd 64-bit modulus, with no division after the start.
//!
//! - Also called: Montgomery multiplication, 64-bit modint
//! - Cost: three multiplications a product
//! - Verified by: lc-factorize, lc-sqrt-mod
//! - Trick: against `u128` remainders it saves 48% on lc-factorize
//!
//! ```
//! use snippets::montgomery::Montgomery;
//!
//! let ring = Montgomery::new(1_000_000_000_000_000_003);
//! let x = ring.residue(1_000_000_000);
//! assert_eq!(ring.value(ring.times(x, x)), 1_000_000_000_000_000_000);
//! assert_eq!(ring.value(ring.pow(x, 4)), 9);
//! ```

/// The integers under one odd modulus.
#[derive(Clone, Copy, Debug)]
pub struct Montgomery {
    modulus: u64,
    /// The modulus's inverse modulo 2⁶⁴.
    inverse: u64,
    one: Residue,
    two_to_64: Residue,
}

/// A number `x` of one ring, held as `x` × 2⁶⁴. The default is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Residue(u64);

impl Montgomery {
    /// The ring of an odd `modulus`.
    #[inline]
    #[track_caller]
    pub fn new(modulus: u64) -> Self {
        assert!(modulus % 2 == 1, "the modulus {modulus} is not odd");
        // An odd number is its own inverse in three bits, and each of Newton's steps doubles that.
        let refine = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(modulus.wrapping_mul(x)));
        let one = modulus.wrapping_neg() % modulus;
        let two_to_64 = Residue(((u128::from(one) << 64) % u128::from(modulus)) as u64);
        Self { modulus, inverse: (0..5).fold(modulus, refine), one: Residue(one), two_to_64 }
    }

    /// The modulus.
    pub fn modulus(&self) -> u64 {
        self.modulus
    }

    /// The residue of 1.
    pub fn one(&self) -> Residue {
        self.one
    }

    /// The residue of any `value`.
    #[inline]
    pub fn residue(&self, value: u64) -> Residue {
        self.times(Residue(value), self.two_to_64)
    }

    /// The integer in `0..modulus`.
    #[inline]
    pub fn value(&self, x: Residue) -> u64 {
        self.times(x, Residue(1)).0
    }

    /// `a + b`
    #[inline]
    pub fn plus(&self, a: Residue, b: Residue) -> Residue {
        self.minus(a, Residue(self.modulus - b.0))
    }

    /// `a - b`
    #[inline]
    pub fn minus(&self, a: Residue, b: Residue) -> Residue {
        let (difference, borrowed) = a.0.overflowing_sub(b.0);
        Residue(if borrowed { difference.wrapping_add(self.modulus) } else { difference })
    }

    /// `a * b`
    #[inline]
    pub fn times(&self, a: Residue, b: Residue) -> Residue {
        let product = u128::from(a.0) * u128::from(b.0);
        // This multiple of the modulus has the product's low half, so the difference has none.
        let quotient = (product as u64).wrapping_mul(self.inverse);
        let multiple = u128::from(quotient) * u128::from(self.modulus);
        self.minus(Residue((product >> 64) as u64), Residue((multiple >> 64) as u64))
    }

    /// `base` to the power of `exponent`. 0⁰ is 1.
    #[inline]
    pub fn pow(&self, base: Residue, mut exponent: u64) -> Residue {
        let (mut power, mut square) = (self.one, base);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = self.times(power, square);
            }
            (square, exponent) = (self.times(square, square), exponent / 2);
        }
        power
    }

    /// The gcd of `x` and the modulus, if it is above 1, by Stein's method. The modulus is odd, so
    /// the twos in `x` do not matter.
    pub(super) fn shared_divisor(&self, x: Residue) -> Option<u64> {
        let (mut odd, mut other) = (self.modulus, x.0);
        while other > 0 {
            other >>= other.trailing_zeros();
            (odd, other) = (odd.min(other), odd.abs_diff(other));
        }
        (odd > 1).then_some(odd)
    }
}
