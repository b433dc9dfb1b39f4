//! Password: the largest Hamming distance from a number in 0..=N to its nearest tried one.
//!
//! The numbers within distance d + 1 are those at most one flip from the numbers within d, so count
//! how often that bit set must grow to cover 0..=N. Flipping a low bit moves members within a word,
//! and a high bit swaps whole words. O(N log^2 N / 64).

use snippets::{bitset::BitSet, scanner::Scanner};
use std::array::from_fn;

fn main() {
    let mut input = Scanner::stdin();
    let (n, m) = input.read();
    assert!(n <= 1_000_000, "N is {n}, above 1000000");
    assert!((1..=100_000).contains(&m), "M is {m}, not in 1..=100000");
    let distance = largest_distance(n, (0..m).map(|_| input.read()));
    assert!(input.at_end(), "the input goes on after {m} passwords");
    println!("{distance}");
}

pub fn largest_distance(n: usize, tried: impl Iterator<Item = usize>) -> usize {
    let mut near = BitSet::new((n + 1).next_power_of_two().max(512));
    let (mut next, mut distance) = (near.clone(), 0);
    for password in tried {
        assert!(password <= n, "the password {password} is above N = {n}");
        near.insert(password);
    }
    while near.first_absent() <= n {
        for (i, block) in next.words_mut().chunks_exact_mut(8).enumerate() {
            block.copy_from_slice(&grow(near.words(), 8 * i));
        }
        (near, next, distance) = (next, near, distance + 1);
    }
    distance
}

/// Grows eight words at once, in vector registers.
fn grow(words: &[u64], start: usize) -> [u64; 8] {
    let block = |at| <[u64; 8]>::try_from(&words[at..at + 8]).unwrap();
    let own = block(start);
    let mut all = own;
    if own.iter().all(|&x| x == !0) {
        return own;
    }
    for other in (3..words.len().ilog2()).map(|bit| block(start ^ 1 << bit)) {
        all = from_fn(|i| all[i] | other[i]);
    }
    if own.iter().any(|&x| x != 0) {
        for by in [1, 2, 4, 8, 16, 32] {
            let low = !0 / (1 << by | 1);
            all = from_fn(|i| all[i] | (own[i] & low) << by | own[i] >> by & low);
        }
        all = from_fn(|i| all[i] | own[i ^ 1] | own[i ^ 2] | own[i ^ 4]);
    }
    all
}
