//! Signed integers of any size, that read, print and use operators like any number.
//!
//! Operators take values, references and primitive integers on either side; in a comparison the
//! `BigInt` goes first. `/` and `%` round towards zero, as Rust's do. Values below 10¹⁸ take no
//! allocation.
//!
//! - Also called: big integer, bignum, arbitrary precision, long arithmetic
//! - Cost: O(n) to read, print or add n digits; O(n log n) to multiply or divide, up to 3·10⁸ digits
//! - Verified by: lc-multiplication-of-big-integers, lc-division-of-big-integers
//! - Trick: the small form saves 66% on 200,000 products of 9-digit numbers
//!
//! ```
//! use snippets::bigint::BigInt;
//!
//! let factorial: BigInt = (1..=25).product();
//! assert_eq!(factorial.to_string(), "15511210043330985984000000");
//! let mut x: BigInt = "-100000000000000000000".parse().unwrap();
//! x += 2 * &factorial / BigInt::from(10).pow(6);
//! assert!(x < 0 && &x % 1000 == -32);
//! assert_eq!(u32::try_from(x.rem_euclid(1000)), Ok(968));
//! ```

use super::limb_division;
use super::limbs::{self, BASE};
use std::borrow::Cow;
use Form::{Large, Small};

/// An integer of any size. `BigInt::from` takes any primitive one.
#[doc(alias("BigUint", "BigInteger"))]
#[derive(Clone, Eq)]
pub struct BigInt(pub(super) Form);

/// Each value has one form: it is small if it has at most two limbs.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Form {
    Small(i64),
    Large { is_negative: bool, magnitude: Vec<u32> },
}

/// What may stand beside a [`BigInt`]: another, a primitive integer, or a reference to either.
pub trait Operand {
    /// The same number.
    fn big(&self) -> Cow<'_, BigInt>;
}

/// A text that is no integer, or a value that does not fit in the type asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BigIntError {
    /// The text is not an optional sign and then digits.
    NotAnInteger,
    /// The value is outside the primitive type's range.
    OutOfRange,
}

const LEAST_LARGE: u64 = BASE * BASE;

impl BigInt {
    /// 0.
    pub const ZERO: Self = Self(Small(0));
    /// 1.
    pub const ONE: Self = Self(Small(1));

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        matches!(self.0, Small(0))
    }

    /// Whether this is below 0.
    pub fn is_negative(&self) -> bool {
        match self.0 {
            Small(value) => value < 0,
            Large { is_negative, .. } => is_negative,
        }
    }

    /// The absolute value.
    pub fn abs(&self) -> Self {
        if self.is_negative() {
            -self
        } else {
            self.clone()
        }
    }

    /// This to the power of `exponent`, an integer of any primitive type from 0. 0⁰ is 1.
    #[track_caller]
    pub fn pow(&self, exponent: impl TryInto<u64>) -> Self {
        let Ok(exponent) = exponent.try_into() else { panic!("the exponent is not in 0..2^64") };
        let mut power = Self::ONE;
        for bit in (0..u64::BITS - exponent.leading_zeros()).rev() {
            power = power.times(&power);
            if exponent >> bit & 1 == 1 {
                power = power.times(self);
            }
        }
        power
    }

    /// `(self / divisor, self % divisor)`, for the price of one.
    #[doc(alias = "divmod")]
    #[inline]
    #[track_caller]
    pub fn div_rem(&self, divisor: impl Operand) -> (Self, Self) {
        let divisor = divisor.big();
        assert!(!divisor.is_zero(), "the divisor is 0");
        if let (Small(a), Small(b)) = (&self.0, &divisor.0) {
            return (Self(Small(a / b)), Self(Small(a % b)));
        }
        let (quotient, rest) = limb_division::div_rem(&self.magnitude(), &divisor.magnitude());
        let signs_differ = self.is_negative() != divisor.is_negative();
        (Self::signed(signs_differ, quotient), Self::signed(self.is_negative(), rest))
    }

    /// The quotient that goes with [`rem_euclid`](Self::rem_euclid).
    #[track_caller]
    pub fn div_euclid(&self, divisor: impl Operand) -> Self {
        let (quotient, remainder) = self.div_rem(&divisor);
        match (remainder.is_negative(), divisor.big().is_negative()) {
            (false, _) => quotient,
            (true, false) => quotient - 1,
            (true, true) => quotient + 1,
        }
    }

    /// The remainder in `0..|divisor|`.
    #[track_caller]
    pub fn rem_euclid(&self, divisor: impl Operand) -> Self {
        let remainder = self % &divisor;
        if remainder.is_negative() {
            remainder + divisor.big().abs()
        } else {
            remainder
        }
    }

    /// The greatest common divisor, which is never negative. O(n²).
    pub fn gcd(&self, other: impl Operand) -> Self {
        let (mut a, mut b) = (self.abs(), other.big().abs());
        while !b.is_zero() {
            a %= &b;
            std::mem::swap(&mut a, &mut b);
        }
        a
    }

    /// The square root, rounded down.
    #[doc(alias = "sqrt")]
    #[track_caller]
    pub fn isqrt(&self) -> Self {
        assert!(!self.is_negative(), "a negative number has no square root");
        if self.is_zero() {
            return Self::ZERO;
        }
        // Heron's steps fall to the root from above. That of the top half leaves few to take.
        let magnitude = self.magnitude();
        let mut root = match (magnitude.len() - 1) / 4 {
            0 => Self::from(10).pow(self.to_string().len().div_ceil(2)),
            shift => {
                let top = Self::signed(false, magnitude[2 * shift..].to_vec());
                Self::signed(false, limbs::shifted(&(top.isqrt() + 1).magnitude(), shift))
            }
        };
        while &root * &root > *self {
            root = (self / &root + root) / 2;
        }
        root
    }

    /// The nearest float, which may be infinite.
    pub fn to_f64(&self) -> f64 {
        self.to_string().parse().expect("digits make a float")
    }

    pub(super) fn signed(is_negative: bool, magnitude: Vec<u32>) -> Self {
        if magnitude.len() > 2 {
            return Self(Large { is_negative, magnitude });
        }
        let value = magnitude.iter().rev().fold(0, |x, &limb| x * BASE as i64 + i64::from(limb));
        Self(Small(if is_negative { -value } else { value }))
    }

    #[inline]
    pub(super) fn from_primitive(is_negative: bool, mut value: u128) -> Self {
        if value < u128::from(LEAST_LARGE) {
            return Self(Small(if is_negative { -(value as i64) } else { value as i64 }));
        }
        let mut magnitude = Vec::new();
        while value > 0 {
            let pair = (value % u128::from(LEAST_LARGE)) as u64;
            magnitude.extend([(pair % BASE) as u32, (pair / BASE) as u32]);
            value /= u128::from(LEAST_LARGE);
        }
        Self(Large { is_negative, magnitude: limbs::trimmed(magnitude) })
    }

    fn magnitude(&self) -> Cow<'_, [u32]> {
        match &self.0 {
            Small(value) => {
                let value = value.unsigned_abs();
                limbs::trimmed(vec![(value % BASE) as u32, (value / BASE) as u32]).into()
            }
            Large { magnitude, .. } => magnitude.into(),
        }
    }

    #[inline]
    pub(super) fn plus(&self, other: &Self) -> Self {
        match (&self.0, &other.0) {
            (Small(a), Small(b)) => Self::from(a + b),
            _ => self.plus_signed(other.is_negative(), &other.magnitude()),
        }
    }

    #[inline]
    pub(super) fn minus(&self, other: &Self) -> Self {
        match (&self.0, &other.0) {
            (Small(a), Small(b)) => Self::from(a - b),
            _ => self.plus_signed(!other.is_negative(), &other.magnitude()),
        }
    }

    fn plus_signed(&self, is_negative: bool, other: &[u32]) -> Self {
        let own = self.magnitude();
        if self.is_negative() == is_negative {
            Self::signed(is_negative, limbs::add(&own, other))
        } else if limbs::compare(&own, other).is_lt() {
            Self::signed(is_negative, limbs::subtract(other.to_vec(), &own))
        } else {
            Self::signed(!is_negative, limbs::subtract(own.into_owned(), other))
        }
    }

    #[inline]
    #[track_caller]
    pub(super) fn times(&self, other: &Self) -> Self {
        if let (&Small(a), &Small(b)) = (&self.0, &other.0) {
            return Self::from(i128::from(a) * i128::from(b));
        }
        let product = limbs::multiply(&self.magnitude(), &other.magnitude());
        Self::signed(self.is_negative() != other.is_negative(), product)
    }

    #[inline]
    #[track_caller]
    pub(super) fn over(&self, other: &Self) -> Self {
        self.div_rem(other).0
    }

    #[inline]
    #[track_caller]
    pub(super) fn modulo(&self, other: &Self) -> Self {
        self.div_rem(other).1
    }
}

impl Default for BigInt {
    fn default() -> Self {
        Self::ZERO
    }
}
