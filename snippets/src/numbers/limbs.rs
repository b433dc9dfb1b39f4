//! The digits of `bigint`: sums, differences, products and decimal text of its magnitudes.
//!
//! A magnitude is a slice of limbs, lowest first, with no zero on top: 0 is empty. A limb holds
//! nine decimal digits, so reading and printing take linear time.
//!
//! - Trick: a loop of its own for one limb saves 61% on working out 10,000!
//! - Trick: digits in groups, the skipping in `ntt` and Garner's steps in vectors together save 20% on lc-multiplication-of-big-integers

use super::convolution_core::{is_short, product_len, schoolbook, wide_product};
use super::convolution_core::{three_primes, HIGH_UNIT};
use std::cmp::Ordering;

pub(super) const DIGITS: usize = 9;
pub(super) const BASE: u64 = 1_000_000_000;

/// The magnitude that `digits` spell, if they are one ASCII digit or more.
pub(super) fn from_digits(digits: &[u8]) -> Option<Vec<u32>> {
    // Unlike `all`, a maximum has no early exit, so it vectorises.
    if digits.iter().map(|digit| digit.wrapping_sub(b'0')).max()? > 9 {
        return None;
    }
    let whole = digits.rchunks_exact(DIGITS);
    let top = whole.remainder().iter().fold(0, |x, digit| 10 * x + u32::from(digit - b'0'));
    Some(trimmed(whole.map(whole_limb).chain([top]).collect()))
}

/// The last eight digits share a word, in which neighbours join up: in twos, fours and then all.
fn whole_limb(digits: &[u8]) -> u32 {
    let ones = u64::from_be_bytes(digits[1..].try_into().unwrap()) & 0x0f0f_0f0f_0f0f_0f0f;
    let twos = ones - (ones >> 8 & 0x00ff_00ff_00ff_00ff) * (0x100 - 10);
    let fours = twos - (twos >> 16 & 0x0000_ffff_0000_ffff) * (0x1_0000 - 100);
    u32::from(digits[0] - b'0') * 100_000_000 + (fours >> 32) as u32 * 10_000 + fours as u32
}

/// The ASCII digits of each number below 1000, and a spare byte that makes them one word to copy.
static TRIPLES: [[u8; 4]; 1000] = {
    let (mut triples, mut n) = ([[0; 4]; 1000], 0);
    while n < 1000 {
        triples[n] = [b'0' + (n / 100) as u8, b'0' + (n / 10 % 10) as u8, b'0' + (n % 10) as u8, 0];
        n += 1;
    }
    triples
};

/// Gives `write` the ASCII digits of `a`, with no leading zero, a piece at a time.
pub(super) fn write_digits(a: &[u32], mut write: impl FnMut(&[u8])) {
    const PIECE: usize = 32;
    let mut text = [0; PIECE * DIGITS + 1];
    for (index, piece) in a.rchunks(PIECE).enumerate() {
        for (start, limb) in (0..).step_by(DIGITS).zip(piece.iter().rev()) {
            for (offset, triple) in
                [(0, limb / 1_000_000), (3, limb / 1000 % 1000), (6, limb % 1000)]
            {
                text[start + offset..][..4].copy_from_slice(&TRIPLES[triple as usize]);
            }
        }
        let zeros = text.iter().take_while(|&&digit| index == 0 && digit == b'0').count();
        write(&text[zeros..piece.len() * DIGITS]);
    }
}

pub(super) fn compare(a: &[u32], b: &[u32]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

pub(super) fn add(a: &[u32], b: &[u32]) -> Vec<u32> {
    let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    let mut sum = [long, &[0]].concat();
    add_to(&mut sum, short);
    trimmed(sum)
}

/// Adds `b` to the low limbs of `a`, which is no shorter, and drops any carry from its top.
pub(super) fn add_to(a: &mut [u32], b: &[u32]) {
    ripple(a, b, |limb, added| {
        let sum = *limb + added;
        *limb = sum.min(sum.wrapping_sub(BASE as u32));
        sum >= BASE as u32
    });
}

/// For `a` at least `b`.
pub(super) fn subtract(mut a: Vec<u32>, b: &[u32]) -> Vec<u32> {
    ripple(&mut a, b, |limb, taken| {
        let (difference, borrows) = limb.overflowing_sub(taken);
        *limb = difference.min(difference.wrapping_add(BASE as u32));
        borrows
    });
    trimmed(a)
}

/// Gives `step` each limb of `a` and that of `b`, which is 1 more if the last step said so.
fn ripple(a: &mut [u32], b: &[u32], step: impl Fn(&mut u32, u32) -> bool) {
    let (low, high) = a.split_at_mut(b.len());
    let mut carries = false;
    for (limb, &other) in low.iter_mut().zip(b) {
        carries = step(limb, other + u32::from(carries));
    }
    for limb in high {
        if !carries {
            break;
        }
        carries = step(limb, 1);
    }
}

#[track_caller]
pub(super) fn multiply(a: &[u32], b: &[u32]) -> Vec<u32> {
    if let (long, &[factor]) | (&[factor], long) = (a, b) {
        return multiply_by_limb(long, factor);
    }
    let mut carry = 0;
    // A column of the product passes 64 bits, so it comes as `low + high · unit`.
    let mut limb = |low: u64, high: u64, unit: u64| {
        let sum = low + high * (unit % BASE) + carry;
        carry = sum / BASE + high * (unit / BASE);
        (sum % BASE) as u32
    };
    let mut product = if is_short(a, b) {
        const UNIT: u128 = 1 << 60;
        let split = |sum: u128| limb((sum % UNIT) as u64, (sum / UNIT) as u64, UNIT as u64);
        schoolbook(a, b, wide_product, split)
    } else {
        three_primes(a, b, product_len(a, b), |x, _| x, |low, high| limb(low, high, HIGH_UNIT))
    };
    product.push(carry as u32);
    trimmed(product)
}

/// Each product is split before it meets the carry, so that no division waits for another.
fn multiply_by_limb(a: &[u32], factor: u32) -> Vec<u32> {
    let mut product = [a, &[0]].concat();
    let mut carry = 0;
    for limb in &mut product {
        let whole = u64::from(*limb) * u64::from(factor);
        let sum = (whole % BASE) as u32 + carry;
        *limb = sum.min(sum.wrapping_sub(BASE as u32));
        carry = (whole / BASE) as u32 + u32::from(sum >= BASE as u32);
    }
    trimmed(product)
}

/// `a · BASE^count`, for an `a` that is not 0.
pub(super) fn shifted(a: &[u32], count: usize) -> Vec<u32> {
    [&vec![0; count], a].concat()
}

pub(super) fn trimmed(mut a: Vec<u32>) -> Vec<u32> {
    while a.last() == Some(&0) {
        a.pop();
    }
    a
}
