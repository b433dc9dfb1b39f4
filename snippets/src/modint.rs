//! Integers under a 32-bit modulus, prime or not, that is fixed or set at run time.
//!
//! Any integer converts with `new`, and may stand on the right of an operator. Read one with
//! `Mint::new(input.read::<u64>())`, and write its `value()`. Name either type through an alias, as
//! below, so that its default `ID` applies.
//!
//! - Cost: O(1) an operation; O(log modulus) to divide
//! - Verified by: lc-point-set-range-composite
//!
//! ```
//! use snippets::modint::{ModInt, RuntimeModInt};
//!
//! type Mint = ModInt<998_244_353>;
//! assert_eq!((Mint::new(1) / 2 * 6 - 4).value(), 998_244_352);
//!
//! type Digit = RuntimeModInt;
//! Digit::set_modulus(10);
//! assert_eq!(Digit::new(7).pow(222).value(), 9);
//! ```

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fmt, iter::Product, iter::Sum, ops::*};

/// A residue modulo `M`. An `M` of 0 means a [`RuntimeModInt`], which alone uses `ID`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ModInt<const M: u32, const ID: usize = 0>(u32);

/// A residue whose modulus is set at run time, for all threads. Each `ID` in `0..4` has its own.
pub type RuntimeModInt<const ID: usize = 0> = ModInt<0, ID>;

/// For each ID, the modulus and `u64::MAX / modulus`.
static RUNTIME: [[AtomicU64; 2]; 4] = [unset(), unset(), unset(), unset()];

const fn unset() -> [AtomicU64; 2] {
    [AtomicU64::new(0), AtomicU64::new(0)]
}

impl<const ID: usize> RuntimeModInt<ID> {
    /// Sets the modulus. Residues made before are meaningless after.
    pub fn set_modulus(modulus: u32) {
        assert!(modulus > 0, "the modulus 0 is not positive");
        RUNTIME[ID][0].store(modulus.into(), Relaxed);
        RUNTIME[ID][1].store(u64::MAX / u64::from(modulus), Relaxed);
    }
}

impl<const M: u32, const ID: usize> ModInt<M, ID> {
    /// The residue of any integer.
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

    /// The modulus.
    pub fn modulus() -> u32 {
        let modulus = if M > 0 { M } else { RUNTIME[ID][0].load(Relaxed) as u32 };
        assert!(modulus > 0, "the modulus is not set");
        modulus
    }

    /// The integer in `0..modulus`.
    pub fn value(self) -> u32 {
        self.0
    }

    /// `self * a + b`, quicker by one reduction.
    pub fn mul_add(self, a: Self, b: Self) -> Self {
        Self::reduce(self.0 as u64 * a.0 as u64 + b.0 as u64)
    }

    /// This to the power of `exponent`. 0⁰ is 1.
    pub fn pow(mut self, mut exponent: u64) -> Self {
        let mut power = Self::new(1);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= self;
            }
            (self, exponent) = (self * self, exponent / 2);
        }
        power
    }

    /// The reciprocal. The value must be coprime to the modulus.
    pub fn inverse(self) -> Self {
        let (mut a, mut b, mut x, mut y) = (Self::modulus(), self.0, 0, 1);
        while b > 0 {
            (a, b, x, y) = (b, a % b, y, x - (a / b) as i64 * y);
        }
        assert!(a == 1, "{self} has no inverse");
        x.into()
    }

    /// For `x` below twice the modulus.
    fn trim(x: u64) -> Self {
        Self(x.min(x.wrapping_sub(Self::modulus().into())) as u32)
    }

    fn reduce(x: u64) -> Self {
        if M > 0 {
            return Self((x % u64::from(M)) as u32);
        }
        // Barrett's quotient is at most 1 short.
        let quotient = (x as u128 * RUNTIME[ID][1].load(Relaxed) as u128) >> 64;
        Self::trim(x - quotient as u64 * Self::modulus() as u64)
    }
}

/// Takes `Trait { … }`, or `Trait<T> where T { … }` for any `T` that converts to a residue.
/// One is `Into<u32>`, as `From` for `u32` would keep unused methods from being pruned.
macro_rules! implement {
    ($($Trait:path $(where $T:ident)? { $($body:tt)+ })+) => {$(
        #[allow(clippy::from_over_into)]
        impl<$($T: Into<Self>,)? const M: u32, const ID: usize> $Trait for ModInt<M, ID> {
            $($body)+
        }
    )+};
}

macro_rules! operator {
    ($Op:ident $op:ident $Set:ident $set:ident, $result:expr) => {
        implement! {
            $Op<T> where T {
                type Output = Self;
                fn $op(self, x: T) -> Self { $result(self.0 as u64, x.into().0 as u64) }
            }
            $Set<T> where T { fn $set(&mut self, x: T) { *self = self.$op(x) } }
        }
    };
}

operator!(Add add AddAssign add_assign, |a, b| Self::trim(a + b));
operator!(Sub sub SubAssign sub_assign, |a, b| Self::trim(a + Self::modulus() as u64 - b));
operator!(Mul mul MulAssign mul_assign, |a, b| Self::reduce(a * b));
operator!(Div div DivAssign div_assign, |a, b| Self(b as u32).inverse() * a);

macro_rules! from {
    ($($T:ty)+, $x:ident => $result:expr) => {
        implement! { $(From<$T> { fn from($x: $T) -> Self { $result } })+ }
    };
}

from!(u8 u16 u32 u64 usize, x => Self::reduce(x as u64));
from!(i8 i16 i32 i64 isize, x => Self((x as i64).rem_euclid(Self::modulus() as _) as u32));
from!(u128 i128, x => Self(x.rem_euclid(Self::modulus() as _) as u32));
from!(&Self, x => *x);

implement! {
    Neg { type Output = Self; fn neg(self) -> Self { Self(0) - self } }
    Sum<T> where T { fn sum<I: Iterator<Item = T>>(x: I) -> Self { x.fold(0.into(), Add::add) } }
    Product<T> where T {
        fn product<I: Iterator<Item = T>>(x: I) -> Self { x.fold(1.into(), Mul::mul) }
    }
    fmt::Display { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { self.0.fmt(f) } }
    fmt::Debug { fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { self.0.fmt(f) } }
    Into<u32> { fn into(self) -> u32 { self.0 } }
}
