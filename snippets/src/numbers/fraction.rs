//! Exact fractions in lowest terms, with 128-bit parts.
//!
//! Comparing never overflows. Arithmetic whose parts outgrow `i128` on the way panics, which cannot
//! happen while those of the operands fit in `i64`. An integer may stand on either side of an
//! operator.
//!
//! - Also called: rational, ratio
//! - Cost: a gcd or two an operation
//! - Verified by: tests only
//!
//! ```
//! use snippets::fraction::Fraction;
//!
//! let sum = Fraction::new(1, 6) + Fraction::new(2, -4) * 3;
//! assert_eq!((sum.to_string(), sum.floor(), sum.ceil()), ("-4/3".into(), -2, -1));
//! assert!(Fraction::new(2, 3) < Fraction::new(3, 4));
//! ```

use super::gcd::Gcd;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

const OVERFLOW: &str = "the fraction does not fit in i128";

/// A rational number. It is written as `-4/3`, or as `2` if it is whole.
#[doc(alias("Ratio", "Rational"))]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    /// The fraction of two integers of any type but `u128`. The second is not 0.
    #[track_caller]
    pub fn new(numerator: impl Into<Self>, denominator: impl Into<Self>) -> Self {
        numerator.into().over(denominator.into())
    }

    /// The top, which has the sign.
    #[doc(alias = "numer")]
    pub fn numerator(self) -> i128 {
        self.numerator
    }

    /// The bottom, which is positive.
    #[doc(alias = "denom")]
    pub fn denominator(self) -> i128 {
        self.denominator
    }

    /// The greatest integer that is not above this.
    pub fn floor(self) -> i128 {
        self.numerator.div_euclid(self.denominator)
    }

    /// The least integer that is not below this.
    pub fn ceil(self) -> i128 {
        self.floor() + i128::from(self.denominator > 1)
    }

    /// This without its sign.
    #[track_caller]
    pub fn abs(self) -> Self {
        if self.numerator < 0 {
            -self
        } else {
            self
        }
    }

    /// The reciprocal. This is not 0.
    #[doc(alias("inv", "recip"))]
    #[track_caller]
    pub fn inverse(self) -> Self {
        assert!(self.numerator != 0, "a fraction's denominator is 0");
        let numerator = self.denominator * self.numerator.signum();
        Self { numerator, denominator: self.abs().numerator }
    }

    /// This to the power of `exponent`. 0⁰ is 1.
    #[track_caller]
    pub fn pow(self, exponent: u32) -> Self {
        Self {
            numerator: self.numerator.checked_pow(exponent).expect(OVERFLOW),
            denominator: self.denominator.checked_pow(exponent).expect(OVERFLOW),
        }
    }

    /// A float that is within a few roundings of this.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    #[track_caller]
    fn plus(self, other: Self) -> Self {
        let shared = self.denominator.gcd(other.denominator);
        let (own, others) = (self.denominator / shared, other.denominator / shared);
        let sum = product(self.numerator, others).checked_add(product(other.numerator, own));
        let sum = sum.expect(OVERFLOW);
        // Only a factor that both denominators had can cancel.
        let common = sum.gcd(shared);
        Self { numerator: sum / common, denominator: product(own, other.denominator / common) }
    }

    #[track_caller]
    fn minus(self, other: Self) -> Self {
        self.plus(-other)
    }

    #[track_caller]
    fn times(self, other: Self) -> Self {
        let falling = self.numerator.gcd(other.denominator);
        let rising = other.numerator.gcd(self.denominator);
        Self {
            numerator: product(self.numerator / falling, other.numerator / rising),
            denominator: product(self.denominator / rising, other.denominator / falling),
        }
    }

    #[track_caller]
    fn over(self, other: Self) -> Self {
        self.times(other.inverse())
    }
}

#[track_caller]
fn product(a: i128, b: i128) -> i128 {
    a.checked_mul(b).expect(OVERFLOW)
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let (mut a, mut b) = (*self, *other);
        loop {
            let left = a.numerator.checked_mul(b.denominator);
            if let Some((left, right)) = left.zip(b.numerator.checked_mul(a.denominator)) {
                return left.cmp(&right);
            }
            // Too large to multiply out: the whole parts decide, or else what is left, upside down.
            let [a_rest, b_rest] = [a, b].map(|x| x.numerator.rem_euclid(x.denominator));
            if a.floor() != b.floor() || a_rest == 0 || b_rest == 0 {
                return (a.floor(), a_rest).cmp(&(b.floor(), b_rest));
            }
            let flipped = |x: Self, rest| Self { numerator: x.denominator, denominator: rest };
            (a, b) = (flipped(b, b_rest), flipped(a, a_rest));
        }
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// An operator in all its forms: on a fraction or a reference, on an integer, and assigning.
macro_rules! operator {
    ($Op:ident $op:ident $method:ident after $($Integer:ty)+) => {$(
        impl $Op<Fraction> for $Integer {
            type Output = Fraction;

            #[track_caller]
            fn $op(self, other: Fraction) -> Fraction {
                Fraction::from(self).$method(other)
            }
        }
    )+};
    ($Op:ident $op:ident $method:ident for $($Left:ty),+) => {$(
        impl<T: Into<Fraction>> $Op<T> for $Left {
            type Output = Fraction;

            #[track_caller]
            fn $op(self, other: T) -> Fraction {
                self.$method(other.into())
            }
        }
    )+};
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $method:ident) => {
        operator!($Op $op $method for Fraction, &Fraction);
        operator!($Op $op $method after u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);

        impl<T: Into<Fraction>> $Assign<T> for Fraction {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$method(other.into());
            }
        }
    };
}

operator!(Add add, AddAssign add_assign, plus);
operator!(Sub sub, SubAssign sub_assign, minus);
operator!(Mul mul, MulAssign mul_assign, times);
operator!(Div div, DivAssign div_assign, over);

macro_rules! from_integers {
    ($($Integer:ty)+) => {$(
        impl From<$Integer> for Fraction {
            fn from(whole: $Integer) -> Self {
                Self { numerator: whole as i128, denominator: 1 }
            }
        }
    )+};
}

from_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);

impl From<&Self> for Fraction {
    fn from(fraction: &Self) -> Self {
        *fraction
    }
}

impl Default for Fraction {
    fn default() -> Self {
        0.into()
    }
}

impl Neg for Fraction {
    type Output = Self;

    #[track_caller]
    fn neg(self) -> Self {
        Self { numerator: product(self.numerator, -1), ..self }
    }
}

impl<T: Into<Self>> Sum<T> for Fraction {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(0.into(), Add::add)
    }
}

impl<T: Into<Self>> Product<T> for Fraction {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(1.into(), Mul::mul)
    }
}

impl Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.denominator {
            1 => write!(formatter, "{}", self.numerator),
            denominator => write!(formatter, "{}/{denominator}", self.numerator),
        }
    }
}

impl Debug for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

mod scan {
    use super::super::scanner::{Scan, Scanner};
    use super::Fraction;

    /// Reads `-2`, `3/4` or `0.75`.
    impl Scan for Fraction {
        fn scan(input: &mut Scanner<impl std::io::Read>) -> Self {
            let token: String = input.read();
            let Some(fraction) = parse(&token) else {
                panic!("expected a fraction, found `{token:.60}`")
            };
            fraction
        }
    }

    fn parse(token: &str) -> Option<Fraction> {
        let integer = |text: &str| text.parse::<i128>().ok();
        if let Some((top, bottom)) = token.split_once('/') {
            return Some(Fraction::new(integer(top)?, integer(bottom).filter(|&x| x > 0)?));
        }
        let (whole, decimals) = token.split_once('.').unwrap_or((token, ""));
        let places =
            decimals.bytes().all(|byte| byte.is_ascii_digit()).then_some(decimals.len())?;
        Some(Fraction::new(
            integer(&[whole, decimals].concat())?,
            10i128.checked_pow(places as u32)?,
        ))
    }
}

mod print {
    use super::super::writer::{Print, Writer};

    impl Print for super::Fraction {
        fn print(&self, out: &mut Writer<impl std::io::Write>) {
            write!(out, "{self}");
        }
    }
}
