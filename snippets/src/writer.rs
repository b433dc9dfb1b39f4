//! Fast buffered output that is flushed when dropped.
//!
//! In an interactive problem, call `flush` after each question. `std::process::exit` skips drops,
//! so flush before that too. Do not mix it with `println!`, whose output would come first.
//!
//! - Cost: O(1) a byte, in 64 KiB of memory
//! - Verified by: lc-many-aplusb
//!
//! ```
//! use snippets::writer::Writer;
//!
//! let mut text = Vec::new();
//! let mut out = Writer::new(&mut text);
//! out.line(("Case", -1));
//! out.row([1, 2, 3]);
//! out.float(2.0 / 3.0, 2);
//! writeln!(out, " {:b}", 5);
//! drop(out);
//! assert_eq!(text, b"Case -1\n1 2 3\n0.67 101\n");
//! ```

use std::io::{StdoutLock, Write};

const CAPACITY: usize = 1 << 16;

/// Collects output and sends it on in large pieces. It panics if the sink fails.
pub struct Writer<W: Write = StdoutLock<'static>> {
    sink: W,
    /// A number that starts within `CAPACITY` fits, and so do the spare bytes stored after it.
    buffer: Box<[u8; CAPACITY + 32]>,
    len: usize,
}

impl Writer {
    /// Writes to standard output.
    pub fn stdout() -> Self {
        Self::new(std::io::stdout().lock())
    }
}

impl<W: Write> Writer<W> {
    /// Writes to `sink`, which needs no buffer of its own.
    pub fn new(sink: W) -> Self {
        Self { sink, buffer: vec![0; CAPACITY + 32].try_into().unwrap(), len: 0 }
    }

    /// Writes an integer, a `char`, a string, or a tuple of them with spaces between.
    #[inline(always)]
    pub fn put(&mut self, value: impl Print) {
        value.print(self);
    }

    /// Writes `value` and ends the line.
    #[inline(always)]
    pub fn line(&mut self, value: impl Print) {
        self.put(value);
        self.byte(b'\n');
    }

    /// Writes `values` with spaces between, and ends the line.
    pub fn row(&mut self, values: impl IntoIterator<Item = impl Print>) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.byte(b' ');
            }
            self.put(value);
        }
        self.byte(b'\n');
    }

    /// Writes `value` with `precision` digits after the point, and no sign if that shows zero.
    pub fn float(&mut self, value: f64, precision: usize) {
        let text = format!("{value:.precision$}");
        let is_zero = text.bytes().all(|byte| b"-0.".contains(&byte));
        self.put(if is_zero { text.trim_start_matches('-') } else { &text });
    }

    /// Writes one byte as it is.
    #[inline(always)]
    pub fn byte(&mut self, byte: u8) {
        self.make_room();
        self.buffer[self.len] = byte;
        self.len += 1;
    }

    /// Writes bytes as they are: a word or a row of a grid.
    pub fn bytes(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(32) {
            self.make_room();
            self.buffer[self.len..][..piece.len()].copy_from_slice(piece);
            self.len += piece.len();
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

    /// Sends everything written so far. During a panic a failure passes, or it would abort.
    #[cold]
    pub fn flush(&mut self) {
        let pending = &self.buffer[..std::mem::take(&mut self.len)];
        let sent = self.sink.write_all(pending).and_then(|()| self.sink.flush());
        assert!(sent.is_ok() || std::thread::panicking(), "output: {}", sent.unwrap_err());
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if self.len >= CAPACITY {
            self.flush();
        }
    }

    /// Eight digits at a time. Leading zeros are shifted out of the first eight.
    #[inline(always)]
    fn integer(&mut self, minus: bool, magnitude: u128) {
        const E8: u64 = 100_000_000;
        let Ok(value) = u64::try_from(magnitude) else {
            return self.bytes(&format!("-{magnitude}").as_bytes()[!minus as usize..]);
        };
        self.make_room();
        let (room, mut len) = (&mut self.buffer[self.len..][..32], minus as usize);
        room[0] = b'-';
        let mut append = |n: u64, first: bool| {
            let quad = |n: u64| QUADS[n as usize] as u64;
            let digits = quad(n / 10_000) | quad(n % 10_000) << 32;
            let zeros = if first { (digits | 1 << 56).trailing_zeros() as usize / 8 } else { 0 };
            let text = (digits | 0x3030_3030_3030_3030) >> (8 * zeros);
            room[len..len + 8].copy_from_slice(&text.to_le_bytes());
            len += 8 - zeros;
        };
        if value < E8 {
            append(value, true);
        } else if value < E8 * E8 {
            append(value / E8, true);
            append(value % E8, false);
        } else {
            append(value / E8 / E8, true);
            append(value / E8 % E8, false);
            append(value % E8, false);
        }
        self.len += len;
    }
}

/// The four digits of each number below 10,000, one to a byte.
static QUADS: [u32; 10_000] = {
    let (mut quads, mut n) = ([0; 10_000], 1);
    while n < 10_000 {
        quads[n] = quads[n / 10] >> 8 | (n as u32 % 10) << 24;
        n += 1;
    }
    quads
};

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        self.flush();
    }
}

/// What [`Writer::put`] can write. Implement it for types of your own.
pub trait Print {
    /// Writes this value.
    fn print(&self, out: &mut Writer<impl Write>);
}

/// Takes how to write a value, and then types, each with its generic parameters in brackets.
macro_rules! print_as {
    ($x:pat, $out:ident => $body:expr; $($T:ty $([$($A:ident)+])?),+) => {$(
        impl$(<$($A: Print),+>)? Print for $T {
            #[inline(always)]
            fn print(&self, $out: &mut Writer<impl Write>) { let $x = self; $body }
        }
    )+};
}

print_as!(&x, out => out.integer(false, x as _); u8, u16, u32, u64, u128, usize);
print_as!(&x, out => out.integer(x < 0, x.unsigned_abs() as _); i8, i16, i32, i64, i128, isize);
print_as!(x, out => out.bytes(x.as_bytes()); &str, String);
print_as!(x, out => out.bytes(x.encode_utf8(&mut [0; 4]).as_bytes()); char);
print_as!(&x, out => x.print(out); &A [A]);
print_as!((a, b), out => { a.print(out); out.byte(b' '); b.print(out) }; (A, B) [A B]);
print_as!((a, b, c), out => out.put((a, (b, c))); (A, B, C) [A B C]);
print_as!((a, b, c, d), out => out.put((a, (b, c, d))); (A, B, C, D) [A B C D]);
