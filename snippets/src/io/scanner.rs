//! Fast typed input from any reader, safe for interactive problems.
//!
//! Tokens are split by ASCII white space. A BOM, carriage returns and a DOS end mark (0x1A) are
//! ignored. Input that is missing, malformed or out of range panics with what was found.
//!
//! Make one scanner and pass it round: it reads ahead, so a second would miss input.
//!
//! - Also called: fast I/O, stdin, reader, EOF
//! - Cost: O(1) a byte, in 64 KiB of memory, or more for a longer token or line
//! - Verified by: lc-many-aplusb
//! - Trick: eight digits at a time save 65% on lc-many-aplusb, against `str::parse`
//! - Trick: taking twenty digits that way too saves 26% on lc-kth-root-integer
//! - Trick: finding a word's end eight bytes at a time saves 18% on a map of 2000 × 2000
//!
//! ```
//! use snippets::scanner::{OneBased, Scanner};
//!
//! let mut input = Scanner::new("3 0.5\n-1 0 1\n#.\n.#\n1 2 9\n2 3 7\n".as_bytes());
//! let (count, ratio): (usize, f64) = input.read();
//! assert_eq!((input.vec::<i32>(count), ratio), (vec![-1, 0, 1], 0.5));
//! assert_eq!(input.grid(2), [b"#.", b".#"]);
//! let (OneBased(from), OneBased(to), weight) = input.read();
//! assert_eq!((from, to, weight), (0, 1, 9));
//! assert_eq!(input.weighted_edges(1), [(1, 2, 7)]);
//! assert!(input.at_end());
//! ```

use std::any::type_name;
use std::io::{ErrorKind, Read, StdinLock};
use std::str::{from_utf8, FromStr};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The most bytes that are asked of the source at once.
const PIECE: usize = 1 << 16;
/// Spare bytes after the unread ones, so that a number can be looked at in whole words.
const PADDING: usize = 32;
const BOM: &[u8] = "\u{feff}".as_bytes();

/// Reads tokens, and never waits for more input than the one asked for.
#[doc(alias("input", "Reader", "Input"))]
pub struct Scanner<R = StdinLock<'static>> {
    source: R,
    /// `at..end` is unread. The byte before tells if a line starts there, and a zero follows.
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    /// A byte that `at_end` found not to be blank, so that it need not search again; or 0.
    visible_at: usize,
    started: bool,
    _claim: Option<StdinClaim>,
}

impl Scanner {
    /// Reads standard input. It panics if another scanner does so.
    #[track_caller]
    pub fn stdin() -> Self {
        let claim = StdinClaim::new();
        Self { _claim: Some(claim), ..Self::new(std::io::stdin().lock()) }
    }
}

impl<R: Read> Scanner<R> {
    /// Reads `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        let mut buffer = vec![0; PIECE + PADDING];
        buffer[0] = b'\n';
        Self { source, buffer, at: 1, end: 1, visible_at: 0, started: false, _claim: None }
    }

    /// The next integer, float, modular integer, `char`, `String`, byte word (`Vec<u8>`) or
    /// [`OneBased`] index; or an array of them, or a tuple of up to eight, in any nesting.
    #[doc(alias("next", "token", "scan", "get", "int", "string"))]
    #[inline(always)]
    #[track_caller]
    pub fn read<T: Scan>(&mut self) -> T {
        T::scan(self)
    }

    /// The next number less one: an index that the input counts from 1.
    #[doc(alias = "usize1")]
    #[inline(always)]
    #[track_caller]
    pub fn index(&mut self) -> usize {
        let number: usize = self.read();
        assert!(number > 0, "expected an index that counts from 1, found `0`");
        number - 1
    }

    /// The next `N` values.
    #[inline]
    #[track_caller]
    pub fn array<T: Scan, const N: usize>(&mut self) -> [T; N] {
        // Here and below, a closure would hide the caller's line from a panic.
        let mut values = [(); N].map(|()| None);
        for value in &mut values {
            *value = Some(self.read());
        }
        values.map(Option::unwrap)
    }

    /// The next `count` values.
    #[doc(alias("read_vec", "next_vec", "list"))]
    #[track_caller]
    pub fn vec<T: Scan>(&mut self, count: usize) -> Vec<T> {
        let mut values = Vec::with_capacity(count);
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    /// The next `rows` × `columns` values, row by row.
    #[track_caller]
    pub fn matrix<T: Scan>(&mut self, rows: usize, columns: usize) -> Vec<Vec<T>> {
        let mut matrix = Vec::with_capacity(rows);
        for _ in 0..rows {
            matrix.push(self.vec(columns));
        }
        matrix
    }

    /// The next `rows` words: a map drawn in characters.
    #[track_caller]
    pub fn grid(&mut self, rows: usize) -> Vec<Vec<u8>> {
        self.vec(rows)
    }

    /// The next `count` values of [`index`](Self::index).
    #[track_caller]
    pub fn indices(&mut self, count: usize) -> Vec<usize> {
        self.vec(count).into_iter().map(|OneBased(index)| index).collect()
    }

    /// The next `count` edges `u v`, whose nodes count from 1 in the input and from 0 here.
    #[track_caller]
    pub fn edges(&mut self, count: usize) -> Vec<(usize, usize)> {
        self.vec(count).into_iter().map(|(OneBased(u), OneBased(v))| (u, v)).collect()
    }

    /// The next `count` edges `u v weight`, with nodes as in [`edges`](Self::edges).
    #[track_caller]
    pub fn weighted_edges<W: Scan>(&mut self, count: usize) -> Vec<(usize, usize, W)> {
        self.vec(count).into_iter().map(|(OneBased(u), OneBased(v), w)| (u, v, w)).collect()
    }

    /// The next `count` edges `u v`, whose nodes count from 0 in the input too.
    #[track_caller]
    pub fn edges_from_zero(&mut self, count: usize) -> Vec<(usize, usize)> {
        self.vec(count)
    }

    /// The next `count` edges `u v weight`, whose nodes count from 0 in the input too.
    #[track_caller]
    pub fn weighted_edges_from_zero<W: Scan>(&mut self, count: usize) -> Vec<(usize, usize, W)> {
        self.vec(count)
    }

    /// Every value up to the end of input.
    pub fn rest<T: Scan>(&mut self) -> impl Iterator<Item = T> + '_ {
        std::iter::from_fn(|| self.skip_blanks().then(|| self.read()))
    }

    /// The bytes of the next token.
    #[doc(alias("bytes", "chars", "Bytes", "Chars"))]
    #[track_caller]
    pub fn word(&mut self) -> Vec<u8> {
        self.token("a word").to_vec()
    }

    /// What `look` makes of the next token's bytes, which are not copied.
    #[inline]
    #[track_caller]
    pub fn with_word<T>(&mut self, look: impl FnOnce(&[u8]) -> T) -> T {
        look(self.token("a word"))
    }

    /// The next byte that is not blank. For a number, use `read::<u8>()`.
    #[inline(always)]
    #[track_caller]
    pub fn byte(&mut self) -> u8 {
        assert!(self.skip_blanks(), "expected a character, found the end of input");
        self.at += 1;
        self.buffer[self.at - 1]
    }

    /// The next UTF-8 character that is not blank, even from the middle of a token.
    #[track_caller]
    pub fn char(&mut self) -> char {
        assert!(self.skip_blanks(), "expected a character, found the end of input");
        let len = self.buffer[self.at].leading_ones().max(1) as usize;
        while self.unread().len() < len && self.refill() {}
        let bytes = self.take(len.min(self.unread().len()));
        match from_utf8(bytes).map(str::parse) {
            Ok(Ok(character)) => character,
            _ => panic!("expected a character, found the bytes {bytes:x?}"),
        }
    }

    /// The next line, without its ending. After a token it is the rest of that token's line,
    /// unless that is blank.
    #[doc(alias("read_line", "getline"))]
    #[track_caller]
    pub fn line(&mut self) -> String {
        self.next_line().expect("expected a line, found the end of input")
    }

    /// Every [`line`](Self::line) up to the end of input, empty ones too.
    pub fn lines(&mut self) -> impl Iterator<Item = String> + '_ {
        std::iter::from_fn(|| self.next_line())
    }

    /// Whether only blanks are left. If more is left, the next [`line`](Self::line) is untouched.
    #[doc(alias("eof", "is_eof", "is_empty", "has_next"))]
    #[track_caller]
    pub fn at_end(&mut self) -> bool {
        let mut blanks = self.visible_at.saturating_sub(self.at);
        loop {
            blanks += self.unread()[blanks..].iter().take_while(|&&byte| is_blank(byte)).count();
            if blanks < self.unread().len() {
                self.visible_at = self.at + blanks;
                return false;
            }
            if !self.refill() {
                self.at = self.end;
                return true;
            }
        }
    }

    #[track_caller]
    fn next_line(&mut self) -> Option<String> {
        loop {
            let follows_token = self.buffer[self.at - 1] != b'\n';
            let len = self.len_until(|byte| byte == b'\n');
            let has_ending = len < self.unread().len();
            let bytes = self.take(len + usize::from(has_ending));
            let text = from_utf8(&bytes[..len]).expect("expected a line, found invalid UTF-8");
            let line = text.trim_end_matches(['\r', '\x1a']);
            let line = if follows_token { line.trim_start() } else { line };
            if !line.is_empty() || has_ending && !follows_token {
                return Some(line.to_owned());
            } else if !has_ending {
                return None;
            }
        }
    }

    /// The quick way, for a number of up to 64 bits that the buffer holds whole and `T` can hold.
    #[inline(always)]
    pub(super) fn short_integer<T: TryFrom<i128>>(&mut self) -> Option<T> {
        let mut start = self.at;
        while is_blank(self.buffer[start]) {
            start += 1;
        }
        let is_signed = T::try_from(-1).is_ok();
        let is_negative = is_signed && self.buffer[start] == b'-';
        start += usize::from(is_negative);
        let text = &self.buffer[start..start + PADDING - 1];
        let (len, magnitude) = leading_number(text);
        let magnitude = i128::from(magnitude);
        let value = T::try_from(if is_negative { -magnitude } else { magnitude }).ok()?;
        // Twenty digits that start with a 1 wrap, if they do, to less than 10¹⁹.
        let is_large_u64 =
            !is_signed && len == U64_DIGITS + 1 && text[0] == b'1' && magnitude >= E19;
        (((1..=U64_DIGITS).contains(&len) || is_large_u64) && is_blank(text[len])).then(|| {
            // Taking the blank too spares the next token a turn of its loop.
            self.at = start + len + 1;
            value
        })
    }

    /// The next token as std parses it, if `convert` takes that.
    #[inline(never)]
    #[track_caller]
    fn parse<Parsed: FromStr, T>(&mut self, convert: impl FnOnce(Parsed) -> Option<T>) -> T {
        let token = self.token(type_name::<T>());
        let Some(value) = from_utf8(token).ok().and_then(|text| convert(text.parse().ok()?)) else {
            panic!("expected {}, found `{:.60}`", type_name::<T>(), String::from_utf8_lossy(token))
        };
        value
    }

    #[inline]
    #[track_caller]
    fn token(&mut self, expected: &str) -> &[u8] {
        assert!(self.skip_blanks(), "expected {expected}, found the end of input");
        let len = self.len_until(is_blank);
        self.take(len)
    }

    /// Tells whether anything follows the blanks.
    #[inline(always)]
    #[track_caller]
    fn skip_blanks(&mut self) -> bool {
        loop {
            while is_blank(self.buffer[self.at]) {
                self.at += 1;
            }
            if self.at < self.end || !self.refill() {
                return self.at < self.end;
            }
        }
    }

    /// How many bytes come before the first `stop`, which is no byte above a space, or before the
    /// end of input. They are all in the buffer afterwards.
    #[inline]
    #[track_caller]
    fn len_until(&mut self, stop: impl Fn(u8) -> bool) -> usize {
        let mut len = 0;
        loop {
            len += visible_len(&self.buffer[self.at + len..]);
            match self.unread().get(len).copied() {
                Some(byte) if stop(byte) => return len,
                Some(_) => len += 1,
                None if !self.refill() => return len,
                None => {}
            }
        }
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    fn take(&mut self, len: usize) -> &[u8] {
        self.at += len;
        &self.buffer[self.at - len..self.at]
    }

    /// Adds to the unread bytes, and tells whether the input may go on.
    #[cold]
    #[track_caller]
    fn refill(&mut self) -> bool {
        if self.started {
            return self.read_piece();
        }
        self.started = true;
        // Wait for more only while all that came may be the start of a BOM.
        while self.unread() != BOM && BOM.starts_with(self.unread()) && self.read_piece() {}
        if self.unread().starts_with(BOM) {
            self.at += BOM.len();
            self.buffer[self.at - 1] = b'\n';
        }
        true
    }

    #[track_caller]
    fn read_piece(&mut self) -> bool {
        self.make_room();
        let limit = (self.end + PIECE).min(self.buffer.len() - PADDING);
        let count = loop {
            match self.source.read(&mut self.buffer[self.end..limit]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => break outcome.expect("input"),
            }
        };
        self.end += count;
        self.buffer[self.end] = 0;
        count > 0
    }

    /// Drops what has been read, but for its last byte; or else grows a buffer that is full.
    fn make_room(&mut self) {
        if self.at > 1 {
            self.buffer.copy_within(self.at - 1..self.end, 0);
            (self.at, self.end, self.visible_at) = (1, self.end - self.at + 1, 0);
        } else if self.end + PADDING == self.buffer.len() {
            self.buffer.resize(self.buffer.len() + PIECE, 0);
        }
    }
}

/// Held by the scanner of standard input, whose lock a second would wait for without end.
struct StdinClaim;

static STDIN_IS_CLAIMED: AtomicBool = AtomicBool::new(false);

impl StdinClaim {
    #[track_caller]
    fn new() -> Self {
        let is_second = STDIN_IS_CLAIMED.swap(true, Relaxed);
        assert!(!is_second, "a second Scanner::stdin(): make one, and pass `&mut input` round");
        Self
    }
}

impl Drop for StdinClaim {
    fn drop(&mut self) {
        STDIN_IS_CLAIMED.store(false, Relaxed);
    }
}

#[inline(always)]
fn is_blank(byte: u8) -> bool {
    const DOS_END_MARK: u8 = 0x1a;
    matches!(byte, b' ' | b'\t'..=b'\r' | DOS_END_MARK)
}

/// Any number of this many digits fits in a `u64`.
const U64_DIGITS: usize = 19;
const E19: i128 = 10i128.pow(U64_DIGITS as u32);

const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

/// The top bit of each byte of a word: where a test of eight bytes at once leaves its answers.
const TOP_BITS: u64 = in_each_byte(0x80);

const fn in_each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// How many bytes above a space `text` starts with. It has a lower byte, and seven after that.
#[inline(always)]
fn visible_len(text: &[u8]) -> usize {
    let mut len = 0;
    loop {
        let word = u64::from_le_bytes(text[len..len + 8].try_into().unwrap());
        let low_bytes = word.wrapping_sub(in_each_byte(b' ' + 1)) & !word & TOP_BITS;
        if low_bytes != 0 {
            return len + low_bytes.trailing_zeros() as usize / 8;
        }
        len += 8;
    }
}

/// How many digits `text` starts with, up to 24, and their value if it fits.
#[inline(always)]
fn leading_number(text: &[u8]) -> (usize, u64) {
    let mut value = 0u64;
    for (index, word) in text[..24].chunks_exact(8).enumerate() {
        let digits = u64::from_le_bytes(word.try_into().unwrap()) ^ in_each_byte(b'0');
        let others = (digits.wrapping_add(in_each_byte(0x80 - 10)) | digits) & TOP_BITS;
        if others != 0 {
            let count = others.trailing_zeros() as usize / 8;
            // The other bytes leave in two steps, since one shift cannot clear all 64 bits.
            let last = joined(digits << 8 << (8 * (7 - count)));
            return (
                8 * index + count,
                value.wrapping_mul(POWERS_OF_TEN[count]).wrapping_add(last),
            );
        }
        value = value.wrapping_mul(100_000_000).wrapping_add(joined(digits));
    }
    (24, value)
}

/// The number that eight digits make, one to a byte, the first in the lowest.
#[inline(always)]
fn joined(digits: u64) -> u64 {
    // Each product joins neighbouring lanes into one of twice the width.
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let quads = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    quads.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// What [`Scanner::read`] can read. Implement it for types of your own.
pub trait Scan {
    /// Reads one value.
    #[track_caller]
    fn scan(input: &mut Scanner<impl Read>) -> Self;
}

/// An index that the input counts from 1, and this from 0. Reading a 0 panics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias = "Usize1")]
pub struct OneBased(pub usize);

impl Scan for OneBased {
    #[inline(always)]
    fn scan(input: &mut Scanner<impl Read>) -> Self {
        Self(input.index())
    }
}

impl Scan for Vec<u8> {
    fn scan(input: &mut Scanner<impl Read>) -> Self {
        input.word()
    }
}

impl<T: Scan, const N: usize> Scan for [T; N] {
    #[inline]
    fn scan(input: &mut Scanner<impl Read>) -> Self {
        input.array()
    }
}

macro_rules! scan_integers {
    ($($Integer:ty)+) => {$(
        impl Scan for $Integer {
            #[inline(always)]
            fn scan(input: &mut Scanner<impl Read>) -> Self {
                match input.short_integer() {
                    Some(value) => value,
                    None => input.parse(|wide: i128| wide.try_into().ok()),
                }
            }
        }
    )+};
}

scan_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

/// Takes the types that std parses, and what `Scanner::parse` is to ask of a value.
macro_rules! scan_by_std {
    ($($Type:ident)+ => $convert:expr) => {$(
        impl Scan for $Type {
            fn scan(input: &mut Scanner<impl Read>) -> Self {
                input.parse($convert)
            }
        }
    )+};
}

scan_by_std!(char String u128 i128 => Some);
scan_by_std!(f32 f64 => |float: Self| float.is_finite().then_some(float));

/// For a tuple of these fields, and every shorter one down to a pair.
macro_rules! scan_tuples {
    ($Last:ident) => {};
    ($First:ident $($Rest:ident)+) => {
        impl<$First: Scan, $($Rest: Scan),+> Scan for ($First, $($Rest),+) {
            #[inline(always)]
            fn scan(input: &mut Scanner<impl Read>) -> Self {
                ($First::scan(input), $($Rest::scan(input)),+)
            }
        }
        scan_tuples!($($Rest)+);
    };
}

scan_tuples!(A B C D E F G H);
