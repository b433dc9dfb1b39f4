//! The input that a scanner holds and has not handed out, which it looks at a word at a time.

use std::io::{ErrorKind, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::Mutex;

/// The most bytes that are asked of the source at once. AMD's Zen 3 copies five times as slowly to
/// just past the source's place in a page, and with whole pages every read might land there.
const PIECE: usize = 65_000;
/// Spare bytes after the unread ones, so that a number can be looked at in whole words.
const PADDING: usize = 32;
const BOM: &[u8] = "\u{feff}".as_bytes();

/// What each scanner of standard input leaves for the next.
static OF_STDIN: Mutex<Option<Lookahead>> = Mutex::new(None);
static IS_STDIN_TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Lookahead {
    /// `at..end` is unread. The byte before tells if a line starts there, and a zero follows.
    pub(super) bytes: Vec<u8>,
    pub(super) at: usize,
    pub(super) end: usize,
    /// A byte that is known not to be blank, so that no search need pass it again; or 0.
    pub(super) visible_at: usize,
    started: bool,
    is_stdin: bool,
}

impl Lookahead {
    pub(super) fn new() -> Self {
        let mut bytes = vec![0; 1 + PIECE + PADDING];
        bytes[0] = b'\n';
        Self { bytes, at: 1, end: 1, visible_at: 0, started: false, is_stdin: false }
    }

    #[track_caller]
    pub(super) fn of_stdin() -> Self {
        let is_second = IS_STDIN_TAKEN.swap(true, SeqCst);
        assert!(!is_second, "a second Scanner::stdin(): make one, and pass `&mut input` round");
        let mut ahead = OF_STDIN.lock().unwrap().take().unwrap_or_else(Self::new);
        ahead.is_stdin = true;
        ahead
    }

    #[inline]
    pub(super) fn unread(&self) -> &[u8] {
        &self.bytes[self.at..self.end]
    }

    #[inline]
    pub(super) fn take(&mut self, len: usize) -> &[u8] {
        self.at += len;
        &self.bytes[self.at - len..self.at]
    }

    /// Adds to the unread bytes, and tells whether the input may go on.
    #[cold]
    #[track_caller]
    pub(super) fn refill(&mut self, source: &mut dyn Read) -> bool {
        // The other side may wait for our question, unless it is in the middle of a token.
        if self.is_stdin && self.unread().last().map_or(true, |&byte| is_blank(byte)) {
            _ = std::io::stdout().flush();
        }
        if self.at > 1 {
            self.bytes.copy_within(self.at - 1..self.end, 0);
            (self.at, self.end, self.visible_at) = (1, self.end - self.at + 1, 0);
        }
        self.bytes.resize(self.bytes.len().max(self.end + PIECE + PADDING), 0);
        let count = loop {
            match source.read(&mut self.bytes[self.end..][..PIECE]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                outcome => break outcome.expect("input"),
            }
        };
        self.end += count;
        self.bytes[self.end] = 0;
        if !std::mem::replace(&mut self.started, true) && self.unread().starts_with(BOM) {
            self.at += BOM.len();
            self.bytes[self.at - 1] = b'\n';
        }
        count > 0
    }

    /// The quick way, for a number of up to 64 bits that the buffer holds whole and `T` can hold.
    #[inline(always)]
    pub(super) fn short_integer<T: TryFrom<i128>>(&mut self) -> Option<T> {
        let mut start = self.at;
        while is_blank(self.bytes[start]) {
            start += 1;
        }
        let is_signed = T::try_from(-1).is_ok();
        let is_negative = is_signed && self.bytes[start] == b'-';
        start += usize::from(is_negative);
        let text = &self.bytes[start..start + PADDING - 1];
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

    /// A quicker way still, for a number of eight or nine digits that comes with no blank before it.
    #[inline(always)]
    pub(super) fn eight_or_nine_digits(&mut self) -> Option<u64> {
        let text = &self.bytes[self.at..][..10];
        let (digits, others) = digits_of(&text[..8]);
        let (len, value) = match (others, text[8]) {
            (0, ninth @ b'0'..=b'9') => (9, joined(digits) * 10 + u64::from(ninth - b'0')),
            (0, _) => (8, joined(digits)),
            _ => return None,
        };
        is_blank(text[len]).then(|| {
            self.at += len + 1;
            value
        })
    }
}

impl Drop for Lookahead {
    fn drop(&mut self) {
        if self.is_stdin {
            let bytes = std::mem::take(&mut self.bytes);
            *OF_STDIN.lock().unwrap() = Some(Self { bytes, ..*self });
            IS_STDIN_TAKEN.store(false, SeqCst);
        }
    }
}

#[inline(always)]
pub(super) fn is_blank(byte: u8) -> bool {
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
pub(super) fn visible_len(text: &[u8]) -> usize {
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
        let (digits, others) = digits_of(word);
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

/// Eight bytes as digits, and top bits of which the lowest marks the first byte that is none.
#[inline(always)]
fn digits_of(word: &[u8]) -> (u64, u64) {
    let digits = u64::from_le_bytes(word.try_into().unwrap()) ^ in_each_byte(b'0');
    (digits, (digits.wrapping_add(in_each_byte(0x80 - 10)) | digits) & TOP_BITS)
}

/// The number that eight digits make, one to a byte, the first in the lowest.
#[inline(always)]
fn joined(digits: u64) -> u64 {
    // Each product joins neighbouring lanes into one of twice the width.
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let quads = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    quads.wrapping_mul(10_000 << 32 | 1) >> 32
}
