//! How `bigint` turns into text and primitive integers, and is made from them.

use super::bigint::Form::{Large, Small};
use super::bigint::{BigInt, BigIntError};
use super::limbs::{self, DIGITS};
use std::fmt::{self, Debug, Display};
use std::str::FromStr;

impl Display for BigIntError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::NotAnInteger => "the text is not an integer",
            Self::OutOfRange => "the value does not fit in the type",
        })
    }
}

impl std::error::Error for BigIntError {}

macro_rules! conversions {
    ($($Integer:ty)+) => {$(
        impl From<$Integer> for BigInt {
            #[inline]
            fn from(value: $Integer) -> Self {
                Self::from_primitive(value.cmp(&0).is_lt(), value.abs_diff(0) as u128)
            }
        }

        impl TryFrom<&BigInt> for $Integer {
            type Error = BigIntError;

            fn try_from(value: &BigInt) -> Result<Self, BigIntError> {
                let fitted = match value.0 {
                    Small(value) => Self::try_from(value).ok(),
                    Large { .. } => value.to_string().parse().ok(),
                };
                fitted.ok_or(BigIntError::OutOfRange)
            }
        }

        impl TryFrom<BigInt> for $Integer {
            type Error = BigIntError;

            fn try_from(value: BigInt) -> Result<Self, BigIntError> {
                Self::try_from(&value)
            }
        }
    )+};
}

conversions!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl BigInt {
    /// An optional sign, and then one digit or more.
    #[inline]
    fn from_text(text: &[u8]) -> Option<Self> {
        let (is_negative, digits) = match text {
            [b'-', digits @ ..] => (true, digits),
            [b'+', digits @ ..] | digits => (false, digits),
        };
        if digits.is_empty() || digits.len() > 2 * DIGITS {
            return Some(Self::signed(is_negative, limbs::from_digits(digits)?));
        }
        let mut value = 0;
        for &digit in digits {
            value = 10 * value + i64::from(char::from(digit).to_digit(10)?);
        }
        Some(Self(Small(if is_negative { -value } else { value })))
    }
}

impl FromStr for BigInt {
    type Err = BigIntError;

    fn from_str(text: &str) -> Result<Self, BigIntError> {
        Self::from_text(text.as_bytes()).ok_or(BigIntError::NotAnInteger)
    }
}

impl Display for BigInt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Small(value) => Display::fmt(value, formatter),
            Large { is_negative, magnitude } => {
                let mut digits = Vec::with_capacity(magnitude.len() * DIGITS);
                limbs::write_digits(magnitude, |piece| digits.extend_from_slice(piece));
                formatter.pad_integral(!is_negative, "", &String::from_utf8(digits).expect("ASCII"))
            }
        }
    }
}

impl Debug for BigInt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

mod scan {
    use super::super::scanner::{Scan, Scanner};

    impl Scan for super::BigInt {
        #[inline]
        #[track_caller]
        fn scan(input: &mut Scanner<impl std::io::Read>) -> Self {
            let owned = |word: &[u8]| String::from_utf8_lossy(word).into_owned();
            match input.with_word(|word| Self::from_text(word).ok_or_else(|| owned(word))) {
                Ok(value) => value,
                Err(word) => panic!("expected BigInt, found `{word:.60}`"),
            }
        }
    }
}

mod print {
    use super::super::writer::{Print, Writer};
    use super::super::{bigint::Form, limbs};

    impl Print for super::BigInt {
        #[inline]
        fn print(&self, out: &mut Writer<impl std::io::Write>) {
            match &self.0 {
                Form::Small(value) => out.put(value),
                Form::Large { is_negative, magnitude } => {
                    if *is_negative {
                        out.byte(b'-');
                    }
                    limbs::write_digits(magnitude, |piece| out.bytes(piece));
                }
            }
        }
    }
}
