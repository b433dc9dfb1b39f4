//! Password: how far can a number in 0..=N be from its nearest tried password, in differing bits?
//!
//! The numbers within distance d + 1 of the tried ones are those at most one flip from the numbers
//! within distance d. So start from the set of tried passwords, and count how often it must grow by
//! one flip until it covers 0..=N. This is breadth-first search with a whole level at a time.
//!
//! The set is a bit set, cut into blocks of eight words. A number's lowest six bits choose its place
//! in a word, the next three choose the word in its block, and the rest choose the block. So there
//! are three kinds of flip, and each moves 512 members in a few vector instructions.
//! O(N log² N / 64).

use snippets::{bitset::BitSet, scanner::Scanner};
use std::array::from_fn;

const BLOCK_WORDS: usize = 8;
const BLOCK_BITS: usize = 64 * BLOCK_WORDS;

type Block = [u64; BLOCK_WORDS];

const EMPTY: Block = [0; BLOCK_WORDS];
const FULL: Block = [u64::MAX; BLOCK_WORDS];

/// For each of the lowest six bits, the places in a word whose numbers have a 0 there.
const PLACES_WITHOUT_BIT: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

fn main() {
    let (n, tried) = read_attempts();
    println!("{}", largest_distance(n, tried));
}

pub fn largest_distance(n: usize, tried: impl Iterator<Item = usize>) -> usize {
    // With a power of two for its size, no flip leads out of the set.
    let mut near = BitSet::new((n + 1).next_power_of_two().max(BLOCK_BITS));
    for password in tried {
        near.insert(password);
    }
    let mut grown = near.clone();
    let mut distance = 0;
    while near.first_absent() <= n {
        for (index, block) in grown.words_mut().chunks_exact_mut(BLOCK_WORDS).enumerate() {
            block.copy_from_slice(&grown_block(near.words(), index));
        }
        std::mem::swap(&mut near, &mut grown);
        distance += 1;
    }
    distance
}

/// Block `index` of the numbers that are at most one flip from a member of `set`.
fn grown_block(set: &[u64], index: usize) -> Block {
    // Most blocks are empty in the first rounds and full in the last, and need less work.
    match block_at(set, index) {
        FULL => FULL,
        EMPTY => flips_between_blocks(set, index),
        own => {
            let within_block = union(flips_within_words(own), flips_between_words(own));
            union(union(own, within_block), flips_between_blocks(set, index))
        }
    }
}

/// Flipping a low bit moves a member up by that bit's value if it had a 0 there, and else down.
fn flips_within_words(block: Block) -> Block {
    let mut flipped = EMPTY;
    for (bit, without) in PLACES_WITHOUT_BIT.into_iter().enumerate() {
        let by = 1 << bit;
        flipped = union(flipped, block.map(|word| (word & without) << by | (word >> by) & without));
    }
    flipped
}

/// Flipping a middle bit keeps a member's place, in the word whose index differs by that bit.
fn flips_between_words(block: Block) -> Block {
    from_fn(|word| block[word ^ 0b001] | block[word ^ 0b010] | block[word ^ 0b100])
}

/// Flipping a high bit keeps its word and place, in the block whose index differs by that bit.
fn flips_between_blocks(set: &[u64], index: usize) -> Block {
    let high_bits = (set.len() / BLOCK_WORDS).ilog2();
    (0..high_bits).map(|bit| block_at(set, index ^ (1 << bit))).fold(EMPTY, union)
}

fn block_at(set: &[u64], index: usize) -> Block {
    set[index * BLOCK_WORDS..][..BLOCK_WORDS].try_into().unwrap()
}

fn union(a: Block, b: Block) -> Block {
    from_fn(|word| a[word] | b[word])
}

/// N, and the passwords as they are read. Input that breaks the statement gets a message.
fn read_attempts() -> (usize, impl Iterator<Item = usize>) {
    const LARGEST_N: usize = 1_000_000;
    const LARGEST_M: usize = 100_000;
    let mut input = Scanner::stdin();
    let (n, m) = input.read();
    assert!(n <= LARGEST_N, "N is {n}, above {LARGEST_N}");
    assert!((1..=LARGEST_M).contains(&m), "M is {m}, not in 1..={LARGEST_M}");
    let tried = (0..m).map(move |_| {
        let password = input.read();
        assert!(password <= n, "the password {password} is above N = {n}");
        password
    });
    (n, tried)
}
