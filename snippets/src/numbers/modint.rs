//! Integers under a 32-bit modulus, prime or not, that is fixed or set at run time.
//!
//! They are read and written like any number, and any integer may stand on either side of an
//! operator. Before a method, a literal on the left needs its type: `(1u32 - p).pow(n)`. Name either
//! type through an alias, as below, so that its default `ID` applies. When pasting, ask for `scanner`
//! and `writer` in the same block.
//!
//! - Also called: mint, modular arithmetic
//! - Cost: O(1) an operation; O(log modulus) to divide
//! - Verified by: lc-point-set-range-composite
//!
//! ```
//! use snippets::modint::{ModInt, RuntimeModInt};
//!
//! type Mint = ModInt<998_244_353>;
//! let half = Mint::new(1) / 2;
//! assert_eq!(2 - half * 6, Mint::new(998_244_352));
//!
//! type Digit = RuntimeModInt;
//! Digit::set_modulus(10);
//! assert_eq!(Digit::new(7).pow(222).value(), 9);
//! ```

use std::fmt::{self, Debug, Display};
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

/// A residue modulo `M`, as in `type Mint = ModInt<998_244_353>`.
///
/// An `M` of 0 means a [`RuntimeModInt`], which alone uses `ID`.
#[doc(alias(
    "StaticModInt",
    "static_modint",
    "Mint",
    "ModInt998244353",
    "ModInt1000000007",
    "modint998244353",
    "modint1000000007"
))]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ModInt<const M: u32, const ID: usize = 0>(u32);

/// A residue whose modulus is set at run time, for all threads. Each `ID` in `0..4` has its own.
#[doc(alias("DynamicModInt", "dynamic_modint"))]
pub type RuntimeModInt<const ID: usize = 0> = ModInt<0, ID>;

struct RuntimeModulus {
    value: AtomicU32,
    /// `u64::MAX / value`, for Barrett's reduction.
    reciprocal: AtomicU64,
}

static RUNTIME: [RuntimeModulus; 4] = [unset(), unset(), unset(), unset()];

const fn unset() -> RuntimeModulus {
    RuntimeModulus { value: AtomicU32::new(0), reciprocal: AtomicU64::new(0) }
}

impl<const ID: usize> RuntimeModInt<ID> {
    /// Sets the modulus. A residue does not know its own, so after a change only its `value` has a
    /// meaning. To work under two moduli at once, give each an `ID`.
    #[doc(alias = "set_mod")]
    #[track_caller]
    pub fn set_modulus(modulus: u32) {
        assert!(modulus > 0, "the modulus 0 is not positive");
        RUNTIME[ID].value.store(modulus, Relaxed);
        RUNTIME[ID].reciprocal.store(u64::MAX / u64::from(modulus), Relaxed);
    }
}

impl<const M: u32, const ID: usize> ModInt<M, ID> {
    /// The residue of any integer.
    #[inline]
    #[track_caller]
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

    /// The residue of `value`, with no division if that is below the modulus.
    #[doc(alias = "raw")]
    #[inline]
    #[track_caller]
    pub fn from_residue(value: u32) -> Self {
        if value < Self::modulus() {
            Self(value)
        } else {
            Self::new(value)
        }
    }

    /// For a loop that a test would keep from vectorising.
    #[inline]
    pub(super) fn from_reduced(value: u32) -> Self {
        Self(value)
    }

    /// The modulus.
    #[doc(alias("mod", "get_mod"))]
    #[inline]
    #[track_caller]
    pub fn modulus() -> u32 {
        let modulus = if M > 0 { M } else { RUNTIME[ID].value.load(Relaxed) };
        assert!(modulus > 0, "the modulus is not set");
        modulus
    }

    /// The integer in `0..modulus`.
    #[doc(alias = "val")]
    pub fn value(self) -> u32 {
        self.0
    }

    /// `self * a + b`, quicker by one reduction.
    #[inline]
    pub fn mul_add(self, a: Self, b: Self) -> Self {
        Self::reduce(u64::from(self.0) * u64::from(a.0) + u64::from(b.0))
    }

    /// This to the power of `exponent`. 0⁰ is 1.
    #[doc(alias = "power")]
    pub fn pow(self, mut exponent: u64) -> Self {
        let (mut power, mut square) = (Self::new(1), self);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= square;
            }
            (square, exponent) = (square * square, exponent / 2);
        }
        power
    }

    /// The reciprocal. The value must be coprime to the modulus.
    #[doc(alias("inv", "recip"))]
    #[track_caller]
    pub fn inverse(self) -> Self {
        let Some(inverse) = self.checked_inverse() else { panic!("{self} has no inverse") };
        inverse
    }

    #[track_caller]
    pub(super) fn checked_inverse(self) -> Option<Self> {
        // Euclid's algorithm, in which `a` stays `x * self` and `b` stays `y * self`.
        let (mut a, mut b, mut x, mut y) = (Self::modulus(), self.0, 0, 1);
        while b > 0 {
            (a, b, x, y) = (b, a % b, y, x - i64::from(a / b) * y);
        }
        (a == 1).then(|| x.into())
    }

    #[inline]
    fn operand(self) -> u32 {
        debug_assert!(M > 0 || self.0 < Self::modulus(), "{} is from an older modulus", self.0);
        self.0
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        // A sum might not fit in 32 bits, where this difference does.
        self.less(Self::modulus() - other.operand())
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        self.less(other.operand())
    }

    #[inline]
    fn less(self, amount: u32) -> Self {
        let borrowed = if self.operand() < amount { Self::modulus() } else { 0 };
        Self(self.0.wrapping_sub(amount).wrapping_add(borrowed))
    }

    #[inline]
    fn times(self, other: Self) -> Self {
        Self::reduce(u64::from(self.operand()) * u64::from(other.operand()))
    }

    #[track_caller]
    fn over(self, other: Self) -> Self {
        self.times(other.inverse())
    }

    #[inline]
    #[track_caller]
    fn reduce(value: u64) -> Self {
        let modulus = u64::from(Self::modulus());
        if M > 0 {
            return Self((value % modulus) as u32);
        }
        // Barrett's quotient is at most 1 short.
        let quotient = (u128::from(value) * u128::from(RUNTIME[ID].reciprocal.load(Relaxed))) >> 64;
        let rest = value - quotient as u64 * modulus;
        Self(rest.min(rest.wrapping_sub(modulus)) as u32)
    }
}

/// An operator in all its forms: on a residue or a reference, assigning, and on an integer.
macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, $method:ident) => {
        operator!($Op $op $method for ModInt<M, ID>, &ModInt<M, ID>);
        operator!($Op $op $method after u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

        impl<T: Into<Self>, const M: u32, const ID: usize> $Assign<T> for ModInt<M, ID> {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$method(other.into());
            }
        }
    };
    ($Op:ident $op:ident $method:ident for $($Residue:ty),+) => {$(
        impl<T: Into<ModInt<M, ID>>, const M: u32, const ID: usize> $Op<T> for $Residue {
            type Output = ModInt<M, ID>;

            #[inline]
            #[track_caller]
            fn $op(self, other: T) -> ModInt<M, ID> {
                self.$method(other.into())
            }
        }
    )+};
    ($Op:ident $op:ident $method:ident after $($Integer:ty)+) => {$(
        impl<const M: u32, const ID: usize> $Op<ModInt<M, ID>> for $Integer {
            type Output = ModInt<M, ID>;

            #[inline]
            #[track_caller]
            fn $op(self, other: ModInt<M, ID>) -> ModInt<M, ID> {
                ModInt::new(self).$method(other)
            }
        }
    )+};
}

operator!(Add add, AddAssign add_assign, plus);
operator!(Sub sub, SubAssign sub_assign, minus);
operator!(Mul mul, MulAssign mul_assign, times);
operator!(Div div, DivAssign div_assign, over);

macro_rules! from_integers {
    ($($Integer:ty)+) => {$(
        impl<const M: u32, const ID: usize> From<$Integer> for ModInt<M, ID> {
            #[inline]
            #[track_caller]
            fn from(value: $Integer) -> Self {
                let magnitude = value.abs_diff(0) as u128;
                let residue = match u64::try_from(magnitude) {
                    Ok(magnitude) => Self::reduce(magnitude),
                    Err(_) => Self((magnitude % u128::from(Self::modulus())) as u32),
                };
                if value.cmp(&0).is_lt() { -residue } else { residue }
            }
        }
    )+};
}

from_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl<const M: u32, const ID: usize> From<&Self> for ModInt<M, ID> {
    fn from(residue: &Self) -> Self {
        *residue
    }
}

impl<const M: u32, const ID: usize> From<ModInt<M, ID>> for u32 {
    fn from(residue: ModInt<M, ID>) -> Self {
        residue.0
    }
}

impl<const M: u32, const ID: usize> Neg for ModInt<M, ID> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(0).minus(self)
    }
}

impl<T: Into<Self>, const M: u32, const ID: usize> Sum<T> for ModInt<M, ID> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self(0), Add::add)
    }
}

impl<T: Into<Self>, const M: u32, const ID: usize> Product<T> for ModInt<M, ID> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::new(1), Mul::mul)
    }
}

impl<const M: u32, const ID: usize> Display for ModInt<M, ID> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.0, formatter)
    }
}

impl<const M: u32, const ID: usize> Debug for ModInt<M, ID> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Debug::fmt(&self.0, formatter)
    }
}

mod scan {
    use super::super::scanner::{Scan, Scanner};

    impl<const M: u32, const ID: usize> Scan for super::ModInt<M, ID> {
        #[inline(always)]
        fn scan(input: &mut Scanner<impl std::io::Read>) -> Self {
            // Most numbers are residues already, of a modulus near 10⁹, and none of those has a sign.
            let likely = input.ahead.eight_or_nine_digits();
            match if likely.is_some() { likely } else { input.ahead.short_integer() } {
                Some(residue) if residue < Self::modulus().into() => Self(residue as u32),
                Some(number) => Self::from(number),
                None => Self::from(any_integer(input)),
            }
        }
    }

    #[inline(never)]
    #[track_caller]
    fn any_integer(input: &mut Scanner<impl std::io::Read>) -> i128 {
        input.read()
    }
}

mod print {
    use super::super::writer::{Print, Writer};

    impl<const M: u32, const ID: usize> Print for super::ModInt<M, ID> {
        #[inline(always)]
        fn print(&self, out: &mut Writer<impl std::io::Write>) {
            out.likely_eight_or_nine_digits(self.0.into());
        }
    }
}
