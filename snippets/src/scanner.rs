//! Fast typed input from any reader, safe for interactive problems.
//!
//! Tokens are split by ASCII white space. A BOM, carriage returns and a DOS end mark (0x1A) are
//! ignored. Input that is missing, malformed or out of range panics with what was found.
//!
//! Make one scanner and pass it round: it reads ahead, so a second would miss input or wait for
//! the first one's lock.
//!
//! - Cost: O(1) a byte, in 64 KiB of memory
//! - Verified by: lc-many-aplusb
//!
//! ```
//! use snippets::scanner::Scanner;
//!
//! let mut input = Scanner::new("3 0.5\n-1 0 1\n#.\n.#\n".as_bytes());
//! let (count, ratio): (usize, f64) = input.read();
//! assert_eq!((input.vec::<i32>(count), ratio), (vec![-1, 0, 1], 0.5));
//! assert_eq!(input.grid(2), [b"#.", b".#"]);
//! assert!(input.at_end());
//! ```

use std::io::{ErrorKind, Read, StdinLock};
use std::str::FromStr;

const CAPACITY: usize = 1 << 16;
const TENS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];

/// Reads tokens, and never waits for more input than the one asked for.
pub struct Scanner<R = StdinLock<'static>> {
    source: R,
    /// A zero follows the unread bytes, `at..end`, and stops the fast path.
    buffer: Box<[u8; CAPACITY + 32]>,
    at: usize,
    /// Zero only until the first input arrives.
    end: usize,
}

impl Scanner {
    /// Reads standard input. Call it once.
    pub fn stdin() -> Self {
        Self::new(std::io::stdin().lock())
    }
}

impl<R: Read> Scanner<R> {
    /// Reads `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        let buffer = vec![0; CAPACITY + 32].try_into().unwrap();
        Self { source, buffer, at: 0, end: 0 }
    }

    /// The next token as an integer, float, `char` or `String`; or a tuple of up to four of them.
    #[inline(always)]
    pub fn read<T: Scan>(&mut self) -> T {
        T::scan(self)
    }

    /// The next `N` values.
    pub fn array<T: Scan, const N: usize>(&mut self) -> [T; N] {
        std::array::from_fn(|_| self.read())
    }

    /// The next `count` values.
    pub fn vec<T: Scan>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.read()).collect()
    }

    /// The next `rows` × `columns` values, row by row.
    pub fn matrix<T: Scan>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        (0..rows).map(|_| self.vec(columns)).collect()
    }

    /// The next `rows` words: a map drawn in characters.
    pub fn grid(&mut self, rows: usize) -> Vec<Vec<u8>> {
        (0..rows).map(|_| self.word()).collect()
    }

    /// Every value up to the end of input.
    pub fn rest<T: Scan>(&mut self) -> impl Iterator<Item = T> + '_ {
        std::iter::from_fn(|| (!self.at_end()).then(|| self.read()))
    }

    /// The bytes of the next token.
    pub fn word(&mut self) -> Vec<u8> {
        self.token("a word")
    }

    /// The next byte that is not blank. For a number, use `read::<u8>()`.
    #[inline(always)]
    pub fn byte(&mut self) -> u8 {
        self.at += usize::from(is_blank(self.buffer[self.at]));
        if self.buffer[self.at] <= b' ' {
            assert!(!self.at_end(), "expected a character, found the end of input");
        }
        self.at += 1;
        self.buffer[self.at - 1]
    }

    /// The next UTF-8 character that is not blank, even from the middle of a token.
    pub fn char(&mut self) -> char {
        let mut bytes = vec![self.byte()];
        while bytes.len() < bytes[0].leading_ones() as usize && self.fill() {
            bytes.push(self.buffer[self.at]);
            self.at += 1;
        }
        let found = std::str::from_utf8(&bytes).ok().and_then(|text| text.chars().next());
        found.unwrap_or_else(|| panic!("expected a character, found the bytes {bytes:x?}"))
    }

    /// The next line, without its ending. After a token it is the rest of that token's line,
    /// unless that is blank.
    pub fn line(&mut self) -> String {
        self.lines().next().expect("expected a line, found the end of input")
    }

    /// Every [`line`](Self::line) up to the end of input, empty ones too.
    pub fn lines(&mut self) -> impl Iterator<Item = String> + '_ {
        std::iter::from_fn(|| loop {
            let follows_token = self.end > 0 && self.buffer[..self.at].last() != Some(&b'\n');
            let bytes = self.take_until(|byte| byte == b'\n');
            let has_ending = self.at < self.end;
            self.at += usize::from(has_ending);
            let text = String::from_utf8(bytes).expect("expected a line, found invalid UTF-8");
            let line = text.trim_end_matches(['\r', '\x1a']);
            let line = if follows_token { line.trim_start() } else { line };
            if !line.is_empty() || has_ending && !follows_token {
                return Some(line.to_owned());
            } else if !has_ending {
                return None;
            }
        })
    }

    /// Skips blanks, and tells whether the input ends there.
    pub fn at_end(&mut self) -> bool {
        while self.fill() && is_blank(self.buffer[self.at]) {
            self.at += 1;
        }
        self.at == self.end
    }

    /// Eight digits at a time. Whatever is unusual, or cut by the buffer's end, goes to `parse`.
    #[inline(always)]
    fn integer<T: TryFrom<i128> + FromStr>(&mut self) -> T {
        let mut at = self.at;
        while is_blank(self.buffer[at]) {
            at += 1;
        }
        let minus = T::try_from(-1).is_ok() && self.buffer[at] == b'-';
        at += minus as usize;
        let (text, mut len, mut value) = (&self.buffer[at..at + 25], 0, 0u64);
        for i in [0, 8, 16] {
            let (count, digits) = leading_digits(&text[i..i + 8]);
            value = value.wrapping_mul(TENS[count]).wrapping_add(digits);
            len += count;
            if count < 8 {
                break;
            }
        }
        match T::try_from(if minus { -(value as i128) } else { value as i128 }) {
            Ok(value) if 0 < len && len < 20 && is_blank(text[len]) => {
                self.at = at + len;
                value
            }
            _ => self.parse(|_| true),
        }
    }

    #[cold]
    fn parse<T: FromStr>(&mut self, valid: fn(&T) -> bool) -> T {
        let name = std::any::type_name::<T>();
        let text = String::from_utf8(self.token(name)).expect("expected UTF-8");
        let value = text.parse().ok().filter(valid);
        value.unwrap_or_else(|| panic!("expected {name}, found `{text:.60}`"))
    }

    fn token(&mut self, name: &str) -> Vec<u8> {
        assert!(!self.at_end(), "expected {name}, found the end of input");
        self.take_until(is_blank)
    }

    /// `stop` accepts nothing above a space, so a run whose least byte is higher passes at once.
    fn take_until(&mut self, stop: impl Fn(u8) -> bool) -> Vec<u8> {
        let mut taken = Vec::new();
        while self.fill() && !stop(self.buffer[self.at]) {
            let rest = &self.buffer[self.at..self.end];
            let plain = |run: &&[u8]| run.iter().fold(255, |a, &b| b.min(a)) > b' ';
            let mut len = 32 * rest.chunks_exact(32).take_while(plain).count();
            len += rest[len..].iter().take_while(|&&b| !stop(b)).count();
            taken.extend(&rest[..len]);
            self.at += len;
        }
        taken
    }

    /// Makes at least one byte unread, unless the input has ended. A read that may be the start of
    /// a BOM is extended until that is known.
    fn fill(&mut self) -> bool {
        let mut len = 0;
        while self.at == self.end {
            let count = match self.source.read(&mut self.buffer[len..CAPACITY]) {
                Err(e) if e.kind() == ErrorKind::Interrupted => continue,
                Ok(0) if len == 0 => return false,
                count => count.expect("input"),
            };
            len += count;
            self.buffer[len] = 0;
            (self.at, self.end, len) = match (self.end, &self.buffer[..len]) {
                (0, [0xef] | [0xef, 0xbb]) if count > 0 => continue,
                (0, [0xef, 0xbb, 0xbf, ..]) => (3, len, 0),
                _ => (0, len, 0),
            };
        }
        true
    }
}

/// The mask has a bit for each of space, 0x1A, and tab to carriage return.
fn is_blank(byte: u8) -> bool {
    byte <= b' ' && 0x1_0400_3e00_u64 >> byte & 1 == 1
}

/// How many digits eight bytes start with, and their value. Each product joins neighbouring lanes.
#[inline(always)]
fn leading_digits(bytes: &[u8]) -> (usize, u64) {
    let ones = u64::MAX / 255;
    let x = u64::from_le_bytes(bytes.try_into().unwrap()) ^ (48 * ones);
    let count = ((x.wrapping_add(118 * ones) | x) & (128 * ones)).trailing_zeros() / 8;
    let x = x << (32 - 4 * count) << (32 - 4 * count);
    let x = x.wrapping_mul(10 << 8 | 1) >> 8 & 0xff_00ff_00ff_00ff;
    let x = x.wrapping_mul(100 << 16 | 1) >> 16 & 0xffff_0000_ffff;
    (count as usize, x.wrapping_mul(10000 << 32 | 1) >> 32)
}

/// What [`Scanner::read`] can read. Implement it for types of your own.
pub trait Scan {
    /// Reads one value.
    fn scan(input: &mut Scanner<impl Read>) -> Self;
}

/// Takes how to read a value, and then types, each with its generic parameters in brackets.
macro_rules! scan {
    ($s:ident => $value:expr; $($T:ty $([$($A:ident)+])?),+) => {$(
        impl$(<$($A: Scan),+>)? Scan for $T {
            #[inline(always)]
            fn scan($s: &mut Scanner<impl Read>) -> Self { $value }
        }
    )+};
}

scan!(s => s.integer(); u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
scan!(s => s.parse(|x: &Self| x.is_finite()); f32, f64);
scan!(s => s.parse(|_| true); char, String);
scan!(s => (s.read(), s.read()); (A, B) [A B]);
scan!(s => (s.read(), s.read(), s.read()); (A, B, C) [A B C]);
scan!(s => (s.read(), s.read(), s.read(), s.read()); (A, B, C, D) [A B C D]);
