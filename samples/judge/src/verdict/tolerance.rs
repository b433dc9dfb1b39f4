//! Whether two numbers are near enough. They are subtracted in decimal, since a float would lose
//! the difference between long ones.

use crate::workspace::Tolerance;

/// Beyond it a token is no number, which bounds the digits that a short token can stand for.
const MAX_EXPONENT: u32 = 5000;

/// Whether `found` is within the tolerance of `expected`, if both are numbers. Two integers have to
/// be equal: they are a count or a residue, which is never nearly right.
pub fn accepts(tolerance: Tolerance, found: &[u8], expected: &[u8]) -> Option<bool> {
    let is_exact = is_integer(found) && is_integer(expected);
    let tolerance = if is_exact { Tolerance::default() } else { tolerance };
    let (found, expected) = (Decimal::parse(found)?, Decimal::parse(expected)?);
    let exponent = found.exponent.min(expected.exponent);
    let width = 1 + found.width_down_to(exponent).max(expected.width_down_to(exponent));
    let [a, b] = [&found, &expected].map(|number| number.aligned(exponent, width));
    let sign = if found.is_negative == expected.is_negative { -1 } else { 1 };
    let difference = combine(Ord::max(&a, &b), sign, Ord::min(&a, &b));
    // Both are scaled to below 1, so that numbers too large for a float have a ratio too.
    let ratio = float(&difference, -(width as isize)) / float(&b, -(width as isize));
    // A ratio that is exactly the bound may be a little more in binary.
    let is_in_ratio = ratio <= tolerance.relative * (1.0 + 4.0 * f64::EPSILON);
    Some(
        float(&difference, exponent) <= tolerance.absolute
            || tolerance.relative > 0.0 && is_in_ratio,
    )
}

pub fn is_integer(token: &[u8]) -> bool {
    let digits = token.strip_prefix(b"-").or(token.strip_prefix(b"+")).unwrap_or(token);
    !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

/// `digits` × 10^`exponent`, with the digits in ASCII.
struct Decimal {
    is_negative: bool,
    digits: String,
    exponent: isize,
}

impl Decimal {
    fn parse(token: &[u8]) -> Option<Self> {
        let token = std::str::from_utf8(token).ok()?;
        let unsigned = token.strip_prefix(['+', '-']).unwrap_or(token);
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let exponent =
            exponent.parse::<i32>().ok().filter(|it| it.unsigned_abs() <= MAX_EXPONENT)?;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits = [whole, fraction].concat();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| Self {
            is_negative: token.starts_with('-'),
            digits: digits.trim_start_matches('0').into(),
            exponent: exponent as isize - fraction.len() as isize,
        })
    }

    fn width_down_to(&self, exponent: isize) -> usize {
        self.digits.len() + self.exponent.abs_diff(exponent)
    }

    /// Its `width` digits, of which the last stands for 10^`exponent`.
    fn aligned(&self, exponent: isize, width: usize) -> String {
        let before = "0".repeat(width - self.width_down_to(exponent));
        before + &self.digits + &"0".repeat(self.exponent.abs_diff(exponent))
    }
}

/// `larger + sign * smaller`, for digits of one width that begin with a 0.
fn combine(larger: &str, sign: i8, smaller: &str) -> String {
    let mut carry = 0;
    let columns = larger.bytes().zip(smaller.bytes()).rev().map(|(a, b)| {
        let sum = (a - b'0') as i8 + sign * (b - b'0') as i8 + carry;
        carry = sum.div_euclid(10);
        char::from(b'0' + sum.rem_euclid(10) as u8)
    });
    String::from_iter(columns).chars().rev().collect()
}

fn float(digits: &str, exponent: isize) -> f64 {
    format!("{digits}e{exponent}").parse().expect("these are digits")
}

#[cfg(test)]
mod tests {
    use super::*;
    use snippets::random::Random;

    fn passes(absolute: f64, relative: f64, found: &str, expected: &str) -> Option<bool> {
        accepts(Tolerance { absolute, relative }, found.as_bytes(), expected.as_bytes())
    }

    #[test]
    fn a_bound_is_absolute_or_relative() {
        let [huge, next, double] = ["1", "1", "2"].map(|first| first.to_owned() + &"0".repeat(400));
        // An output, its answer, and whether it passes an absolute and a relative bound of 1e-6.
        for (found, expected, absolute, relative) in [
            ("0.100001", "0.1", true, false),
            ("0.1000011", "0.1", false, false),
            ("1000001", "1000000.0", false, true),
            ("1000001", "1000000", false, false),
            ("-0", "0", true, true),
            ("1000001.01", "1000000", false, false),
            ("-0.0", "0", true, true),
            ("-.0000005", "+5e-7", true, false),
            ("1E3", "1000.0000001", true, true),
            ("1000000000000000100.0", "1000000000000000000", false, true),
            ("1000000000000000001.0", "1e18", false, true),
            (&(next + "1.0"), &(huge.clone() + "0"), false, true),
            (&(double + ".0"), &huge, false, false),
        ] {
            assert_eq!(passes(1e-6, 0.0, found, expected), Some(absolute), "{found}");
            assert_eq!(passes(0.0, 1e-6, found, expected), Some(relative), "{found}");
            assert_eq!(passes(1e-6, 1e-6, found, expected), Some(absolute || relative), "{found}");
        }
    }

    #[test]
    fn only_decimals_are_numbers() {
        for token in ["NaN", "inf", "-", ".", "1e", "1.2.3", "--1", "0x1", "1e999999999"] {
            assert_eq!(passes(1.0, 1.0, token, "1"), None, "{token}");
        }
    }

    #[test]
    fn agrees_with_whole_numbers_of_thousandths() {
        let mut random = Random::new(1);
        for _ in 0..5000 {
            let expected = random.range(-2000..2000i64) * 10i64.pow(random.range(0..16));
            let (found, bound) = (expected + random.range(-30..30), random.range(0..30i64));
            let texts = (format!("{found}e-3"), format!("{expected}.0e-3"));
            let passed = passes(bound as f64 / 1000.0, 0.0, &texts.0, &texts.1);
            assert_eq!(passed, Some((found - expected).abs() <= bound), "{texts:?} {bound}");
        }
    }
}
