//! Fast typed input from any reader, safe for interactive problems.
//!
//! Tokens are split by ASCII white space. A BOM, carriage returns and a DOS end mark (0x1A) are
//! ignored. Input that is missing, malformed or out of range panics with what was found. What has
//! been printed is sent before more input is awaited, so a dialogue needs no `flush`.
//!
//! - Also called: fast I/O, stdin, reader, EOF
//! - Cost: O(1) a byte, in 64 KiB of memory, or more for a longer token or line
//! - Verified by: lc-many-aplusb
//! - Trick: eight digits at a time save 65% on lc-many-aplusb, against `str::parse`
//! - Trick: taking twenty digits that way too saves 26% on lc-kth-root-integer
//! - Trick: finding a word's end eight bytes at a time saves 18% on a map of 2000 × 2000
//! - Trick: a way of their own for residues of eight or nine digits saves 10% on lc-bitwise-xor-convolution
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

use super::lookahead::{is_blank, visible_len, Lookahead};
use std::any::type_name;
use std::io::{Read, StdinLock};
use std::str::{from_utf8, FromStr};

/// Reads tokens, and never waits for more input than the one asked for.
#[doc(alias("input", "Reader", "Input"))]
pub struct Scanner<R = StdinLock<'static>> {
    pub(super) ahead: Lookahead,
    source: R,
}

impl Scanner {
    /// Reads standard input, from where the last such scanner stopped. It panics if that one lives.
    #[track_caller]
    pub fn stdin() -> Self {
        Self { ahead: Lookahead::of_stdin(), source: std::io::stdin().lock() }
    }
}

impl<R: Read> Scanner<R> {
    /// Reads `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self { ahead: Lookahead::new(), source }
    }

    /// The next integer, float, modular integer, `char`, `String`, word (`Vec<u8>` or `Vec<char>`) or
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
        self.token().to_vec()
    }

    /// What `look` makes of the next token's bytes, which are not copied.
    #[inline]
    #[track_caller]
    pub fn with_word<T>(&mut self, look: impl FnOnce(&[u8]) -> T) -> T {
        look(self.token())
    }

    /// The next byte that is not blank. For a number, use `read::<u8>()`.
    #[inline(always)]
    #[track_caller]
    pub fn byte(&mut self) -> u8 {
        assert!(self.skip_blanks(), "expected a character, found the end of input");
        self.ahead.at += 1;
        self.ahead.bytes[self.ahead.at - 1]
    }

    /// The next UTF-8 character that is not blank, even from the middle of a token.
    #[track_caller]
    pub fn char(&mut self) -> char {
        assert!(self.skip_blanks(), "expected a character, found the end of input");
        let len = self.ahead.bytes[self.ahead.at].leading_ones().max(1) as usize;
        while self.ahead.unread().len() < len && self.refill() {}
        let bytes = self.ahead.take(len.min(self.ahead.unread().len()));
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
        let mut blanks = self.ahead.visible_at.saturating_sub(self.ahead.at);
        loop {
            blanks +=
                self.ahead.unread()[blanks..].iter().take_while(|&&byte| is_blank(byte)).count();
            if blanks < self.ahead.unread().len() {
                self.ahead.visible_at = self.ahead.at + blanks;
                return false;
            }
            if !self.refill() {
                self.ahead.at = self.ahead.end;
                return true;
            }
        }
    }

    #[track_caller]
    fn next_line(&mut self) -> Option<String> {
        loop {
            let follows_token = self.ahead.bytes[self.ahead.at - 1] != b'\n';
            let len = self.len_until(|byte| byte == b'\n');
            let has_ending = len < self.ahead.unread().len();
            let bytes = self.ahead.take(len + usize::from(has_ending));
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

    /// The next token as std parses it, if `convert` takes that.
    #[inline(never)]
    #[track_caller]
    fn parse<Parsed: FromStr, T>(&mut self, convert: impl FnOnce(Parsed) -> Option<T>) -> T {
        assert!(self.skip_blanks(), "expected {}, found the end of input", type_name::<T>());
        let token = self.token();
        let Some(value) = from_utf8(token).ok().and_then(|text| convert(text.parse().ok()?)) else {
            panic!("expected {}, found `{:.60}`", type_name::<T>(), String::from_utf8_lossy(token))
        };
        value
    }

    #[inline]
    #[track_caller]
    fn token(&mut self) -> &[u8] {
        assert!(self.skip_blanks(), "expected a word, found the end of input");
        let len = self.len_until(is_blank);
        self.ahead.take(len)
    }

    /// Tells whether anything follows the blanks.
    #[inline(always)]
    #[track_caller]
    fn skip_blanks(&mut self) -> bool {
        loop {
            while is_blank(self.ahead.bytes[self.ahead.at]) {
                self.ahead.at += 1;
            }
            if self.ahead.at < self.ahead.end || !self.refill() {
                return self.ahead.at < self.ahead.end;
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
            len += visible_len(&self.ahead.bytes[self.ahead.at + len..]);
            match self.ahead.unread().get(len).copied() {
                Some(byte) if stop(byte) => return len,
                Some(_) => len += 1,
                None if !self.refill() => return len,
                None => {}
            }
        }
    }

    #[track_caller]
    fn refill(&mut self) -> bool {
        self.ahead.refill(&mut self.source)
    }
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

impl Scan for Vec<char> {
    fn scan(input: &mut Scanner<impl Read>) -> Self {
        input.read::<String>().chars().collect()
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
                match input.ahead.short_integer() {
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
