//! Fast output, which mixes freely with `println!` and needs no `flush`.
//!
//! It is sent when the scanner waits for input, when the writer is dropped, and at
//! `std::process::exit`.
//!
//! - Also called: fast I/O, stdout, printer
//! - Cost: O(1) a byte, in 64 KiB of memory
//! - Verified by: lc-many-aplusb
//! - Trick: eight digits at a time, from a table, save 50% on lc-many-aplusb
//! - Trick: rounding in integers saves 65% on printing 500,000 distances with `float`
//! - Trick: a way of their own for residues of eight or nine digits saves 2% on lc-bitwise-xor-convolution
//!
//! ```
//! use snippets::writer::Writer;
//!
//! let mut text = Vec::new();
//! let mut out = Writer::new(&mut text);
//! out.line(("Case", 1, b"word", 0.25));
//! out.row([Some(1), None, Some(3)]);
//! out.yes_no(2 > 1);
//! out.float(2.0 / 3.0, 2);
//! writeln!(out, " {:b}", 5);
//! drop(out);
//! assert_eq!(text, b"Case 1 word 0.25\n1 -1 3\nYes\n0.67 101\n");
//! ```

use super::outlet::{Outlet, CAPACITY};
use std::io::{StdoutLock, Write};

/// Collects output and sends it on in large pieces. It panics if the sink fails.
#[doc(alias("fastout", "Output", "Printer"))]
pub struct Writer<W: Write = StdoutLock<'static>>(Outlet<W>);

impl Writer {
    /// Writes to standard output, in order with all else that is printed.
    pub fn stdout() -> Self {
        Self(Outlet::new(None))
    }
}

impl<W: Write> Writer<W> {
    /// Writes to `sink`, which needs no buffer of its own.
    pub fn new(sink: W) -> Self {
        Self(Outlet::new(Some(sink)))
    }

    /// Writes a number, a `char` or a string; an `Option`, with -1 for `None`; or a tuple, slice,
    /// array or `Vec`, with spaces between. A sequence of `u8` or `char` is written as a word. A
    /// float gets all the digits that tell it from its neighbours, and never an exponent.
    #[doc(alias("print", "write"))]
    #[inline(always)]
    pub fn put(&mut self, value: impl Print) {
        value.print(self);
    }

    /// Writes `value` and ends the line.
    #[doc(alias("println", "writeln", "print_line"))]
    #[inline(always)]
    pub fn line(&mut self, value: impl Print) {
        self.put(value);
        self.byte(b'\n');
    }

    /// Writes the value, or else `otherwise`, and ends the line.
    pub fn line_or(&mut self, value: Option<impl Print>, otherwise: impl Print) {
        match value {
            Some(value) => self.line(value),
            None => self.line(otherwise),
        }
    }

    /// Writes the line `Yes` or `No`.
    #[doc(alias("yesno", "bool"))]
    pub fn yes_no(&mut self, is_yes: bool) {
        self.line(if is_yes { "Yes" } else { "No" });
    }

    /// Writes `values` with spaces between, and ends the line.
    #[doc(alias("join", "vec", "print_vec", "print_iter"))]
    pub fn row(&mut self, values: impl IntoIterator<Item = impl Print>) {
        self.spaced(values);
        self.byte(b'\n');
    }

    /// Writes each of `values` on a line of its own.
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Print>) {
        values.into_iter().for_each(|value| self.line(value));
    }

    /// Writes a map drawn in bytes or characters.
    pub fn grid(&mut self, rows: impl IntoIterator<Item = impl Print>) {
        self.lines(rows);
    }

    /// Writes each of `rows` as a [`row`](Self::row).
    pub fn matrix<Row: IntoIterator>(&mut self, rows: impl IntoIterator<Item = Row>)
    where
        Row::Item: Print,
    {
        rows.into_iter().for_each(|row| self.row(row));
    }

    /// Writes `value` with `precision` digits after the point, and no sign if that shows zero.
    pub fn float(&mut self, value: f64, precision: usize) {
        let Some(units) = in_decimal_units(value.abs(), precision) else {
            let text = format!("{value:.precision$}");
            let is_zero = text.bytes().all(|byte| b"-0.".contains(&byte));
            return self.put(if is_zero { text.trim_start_matches('-') } else { &text });
        };
        let one = 10u128.pow(precision as u32);
        self.integer(value < 0.0 && units > 0, (units / one) as u64);
        if precision > 0 {
            self.byte(b'.');
            self.zero_padded((units % one) as u64, precision);
        }
    }

    /// Writes one byte as it is.
    #[inline(always)]
    pub fn byte(&mut self, byte: u8) {
        self.0.append(1, |room| {
            room[0] = byte;
            1
        });
    }

    /// Writes bytes as they are: a word or a row of a grid.
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(CAPACITY) {
            self.0.append(piece.len(), |room| {
                room.copy_from_slice(piece);
                piece.len()
            });
        }
    }

    /// Makes `write!` and `writeln!` work, with no import and no `unwrap`.
    pub fn write_fmt(&mut self, arguments: std::fmt::Arguments) {
        struct Text<'a, W: Write>(&'a mut Writer<W>);
        impl<W: Write> std::fmt::Write for Text<'_, W> {
            fn write_str(&mut self, text: &str) -> std::fmt::Result {
                self.0.bytes(text.as_bytes());
                Ok(())
            }
        }
        std::fmt::write(&mut Text(self), arguments).expect("a value failed to format");
    }

    /// Sends everything written so far.
    pub fn flush(&mut self) {
        self.0.send(true);
    }

    #[inline]
    fn spaced(&mut self, values: impl IntoIterator<Item = impl Print>) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.byte(b' ');
            }
            self.put(value);
        }
    }

    /// Eight digits at a time.
    #[inline(always)]
    fn integer(&mut self, is_negative: bool, value: u64) {
        self.0.append(32, |room| {
            // The digits overwrite a sign that is not wanted, which spares a branch.
            room[0] = b'-';
            let mut len = usize::from(is_negative);
            let mut append = |(text, count): ([u8; 8], usize)| {
                room[len..len + 8].copy_from_slice(&text);
                len += count;
            };
            if value < E8 {
                append(significant_digits(value));
            } else if value < E16 {
                append(significant_digits(value / E8));
                append(last_digits(value % E8, 8));
            } else {
                append(significant_digits(value / E16));
                append(last_digits(value / E8 % E8, 8));
                append(last_digits(value % E8, 8));
            }
            len
        });
    }

    /// As `integer`, with no branch between those two lengths, which residues mix at random.
    #[inline(always)]
    pub(super) fn likely_eight_or_nine_digits(&mut self, value: u64) {
        if !(E8 / 10..E8 * 10).contains(&value) {
            return self.integer(false, value);
        }
        self.0.append(9, |room| {
            room[0] = b'0' + (value / E8) as u8;
            let start = usize::from(value >= E8);
            room[start..start + 8].copy_from_slice(&last_digits(value % E8, 8).0);
            start + 8
        });
    }

    /// Writes the last `count` digits of `value`. `count` is not 0.
    #[inline]
    fn zero_padded(&mut self, value: u64, count: usize) {
        if count > 8 {
            self.zero_padded(value / E8, count - 8);
        }
        let (text, count) = last_digits(value % E8, count.min(8));
        self.bytes(&text[..count]);
    }
}

const E8: u64 = 100_000_000;
const E16: u64 = E8 * E8;

/// The four digits of each number below 10,000, one to a byte.
static QUADS: [u32; 10_000] = {
    let (mut quads, mut n) = ([0; 10_000], 1);
    while n < 10_000 {
        quads[n] = quads[n / 10] >> 8 | (n as u32 % 10) << 24;
        n += 1;
    }
    quads
};

/// The eight digits of a number below 10⁸, one to a byte, the first in the lowest.
#[inline(always)]
fn eight_digits(value: u64) -> u64 {
    let quad = |value: u64| u64::from(QUADS[value as usize]);
    quad(value / 10_000) | quad(value % 10_000) << 32
}

/// Text that starts with the last `count` of a number's eight digits, and that count.
#[inline(always)]
fn last_digits(value: u64, count: usize) -> ([u8; 8], usize) {
    let text = eight_digits(value) | u64::from_le_bytes([b'0'; 8]);
    ((text >> (8 * (8 - count))).to_le_bytes(), count)
}

/// [`last_digits`] without the leading zeros. The very last digit always counts.
#[inline(always)]
fn significant_digits(value: u64) -> ([u8; 8], usize) {
    const IN_LAST_DIGIT: u64 = 1 << 56;
    let zeros = (eight_digits(value) | IN_LAST_DIGIT).trailing_zeros() as usize / 8;
    last_digits(value, 8 - zeros)
}

/// `magnitude` × 10^`precision`, rounded exactly as std rounds it, if 128 bits can work that out.
fn in_decimal_units(magnitude: f64, precision: usize) -> Option<u128> {
    // A normal float is `mantissa / 2^shift`.
    const STORED_BITS: u64 = 52;
    const EXPONENT_BIAS: u64 = 1023;
    let bits = magnitude.to_bits();
    let mantissa = bits % (1 << STORED_BITS) + (1 << STORED_BITS);
    let shift = (EXPONENT_BIAS + STORED_BITS).checked_sub(bits >> STORED_BITS)?;
    if !(1..128).contains(&shift) || precision > 19 {
        return None;
    }
    let scaled = u128::from(mantissa) * 10u128.pow(precision as u32);
    let (units, rest, half) = (scaled >> shift, scaled % (1 << shift), 1 << (shift - 1));
    Some(units + u128::from(rest > half || rest == half && units % 2 == 1))
}

/// What [`Writer::put`] can write. Implement it for types of your own.
pub trait Print {
    /// Writes this value.
    fn print(&self, out: &mut Writer<impl Write>);

    /// Writes a sequence of such values: with spaces between, unless they make a word.
    fn print_slice(values: &[Self], out: &mut Writer<impl Write>)
    where
        Self: Sized,
    {
        out.spaced(values);
    }
}

impl Print for u8 {
    #[inline(always)]
    fn print(&self, out: &mut Writer<impl Write>) {
        out.integer(false, (*self).into());
    }

    fn print_slice(word: &[u8], out: &mut Writer<impl Write>) {
        let is_letter = |&byte: &u8| matches!(byte, b' '..|b'\t'| b'\n' | b'\r');
        let is_text = word.iter().fold(true, |is_text, byte| is_text & is_letter(byte));
        assert!(is_text, "bytes are written as a word: for numbers, use `row` or `matrix`");
        out.bytes(word);
    }
}

impl Print for char {
    #[inline]
    fn print(&self, out: &mut Writer<impl Write>) {
        out.bytes(self.encode_utf8(&mut [0; 4]).as_bytes());
    }

    fn print_slice(word: &[char], out: &mut Writer<impl Write>) {
        word.iter().for_each(|letter| out.put(letter));
    }
}

impl Print for str {
    #[inline]
    fn print(&self, out: &mut Writer<impl Write>) {
        out.bytes(self.as_bytes());
    }
}

impl Print for String {
    fn print(&self, out: &mut Writer<impl Write>) {
        out.bytes(self.as_bytes());
    }
}

impl<T: Print> Print for Option<T> {
    #[inline]
    fn print(&self, out: &mut Writer<impl Write>) {
        match self {
            Some(value) => out.put(value),
            None => out.put("-1"),
        }
    }
}

impl<T: Print> Print for [T] {
    fn print(&self, out: &mut Writer<impl Write>) {
        T::print_slice(self, out);
    }
}

impl<T: Print, const N: usize> Print for [T; N] {
    fn print(&self, out: &mut Writer<impl Write>) {
        T::print_slice(self, out);
    }
}

impl<T: Print> Print for Vec<T> {
    fn print(&self, out: &mut Writer<impl Write>) {
        T::print_slice(self, out);
    }
}

impl<T: Print + ?Sized> Print for &T {
    #[inline(always)]
    fn print(&self, out: &mut Writer<impl Write>) {
        T::print(self, out);
    }
}

macro_rules! print_integers {
    ($($Integer:ty)+) => {$(
        impl Print for $Integer {
            #[inline(always)]
            fn print(&self, out: &mut Writer<impl Write>) {
                out.integer(self.cmp(&0).is_lt(), self.abs_diff(0) as u64);
            }
        }
    )+};
}

print_integers!(u16 u32 u64 usize i8 i16 i32 i64 isize);

macro_rules! print_by_std {
    ($($Number:ty)+) => {$(
        impl Print for $Number {
            fn print(&self, out: &mut Writer<impl Write>) {
                // Adding zero turns a float's -0 into 0.
                write!(out, "{}", self + Self::default());
            }
        }
    )+};
}

print_by_std!(u128 i128 f32 f64);

/// For a tuple of these fields, and every shorter one down to a pair.
macro_rules! print_tuples {
    ($Last:ident $last:ident) => {};
    ($First:ident $first:ident, $($Rest:ident $rest:ident),+) => {
        impl<$First: Print, $($Rest: Print),+> Print for ($First, $($Rest),+) {
            #[inline(always)]
            fn print(&self, out: &mut Writer<impl Write>) {
                let ($first, $($rest),+) = self;
                out.put($first);
                $(out.byte(b' '); out.put($rest);)+
            }
        }
        print_tuples!($($Rest $rest),+);
    };
}

print_tuples!(A a, B b, C c, D d, E e, F f, G g, H h);
