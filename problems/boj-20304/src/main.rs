//! Password: the largest Hamming distance from a number in 0..=N to its nearest tried password.
//!
//! The numbers within distance d + 1 of a tried one are those within d, and those one flipped bit
//! from them. So the answer is how often that set must grow to cover 0..=N. It grows as a bit set:
//! flipping a low bit moves members within a word, and a high bit swaps whole words.
//! O(N log² N / 64).

use snippets::{bitset::BitSet, scanner::Scanner};

/// Words that grow together, in vector registers.
const BLOCK: usize = 8;

fn main() {
    let mut input = Scanner::stdin();
    let (n, m): (usize, usize) = input.read();
    assert!(n <= 1_000_000, "N is {n}, above 1000000");
    assert!((1..=100_000).contains(&m), "M is {m}, not in 1..=100000");
    let tried = (0..m).map(|_| input.read()).inspect(|&password: &usize| {
        assert!(password <= n, "the password {password} is above N = {n}");
    });
    let distance = largest_distance(n, tried);
    assert!(input.at_end(), "the input goes on after {m} passwords");
    println!("{distance}");
}

pub fn largest_distance(n: usize, tried: impl Iterator<Item = usize>) -> usize {
    let size = (n + 1).next_power_of_two().max(64 * BLOCK);
    let (mut near, mut grown) = (BitSet::new(size), BitSet::new(size));
    for password in tried {
        near.insert(password);
    }
    let mut distance = 0;
    while near.first_absent() <= n {
        for (index, block) in grown.words_mut().chunks_exact_mut(BLOCK).enumerate() {
            block.copy_from_slice(&grow(near.words(), index * BLOCK));
        }
        std::mem::swap(&mut near, &mut grown);
        distance += 1;
    }
    distance
}

/// The block of `words` at `start`, with every number that is one flip from a member.
fn grow(words: &[u64], start: usize) -> [u64; BLOCK] {
    let block = |start: usize| -> [u64; BLOCK] { words[start..][..BLOCK].try_into().unwrap() };
    let own = block(start);
    let mut grown = own;
    if own == [!0; BLOCK] {
        return grown;
    }
    for bit in BLOCK.ilog2()..words.len().ilog2() {
        let other = block(start ^ 1 << bit);
        grown = std::array::from_fn(|i| grown[i] | other[i]);
    }
    if own != [0; BLOCK] {
        for bit in 0..6 {
            let (shift, low) = (1 << bit, u64::MAX / ((1 << (1 << bit)) + 1));
            grown =
                std::array::from_fn(|i| grown[i] | (own[i] & low) << shift | own[i] >> shift & low);
        }
        grown = std::array::from_fn(|i| grown[i] | own[i ^ 1] | own[i ^ 2] | own[i ^ 4]);
    }
    grown
}
