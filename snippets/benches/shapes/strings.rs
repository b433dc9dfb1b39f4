//! Suffix arrays of many tiny words, and common prefixes on one repeated letter.

use crate::timing::{heading, row};
use snippets::random::Random;
use snippets::suffix_array::{lcp_array, suffix_array};

const LETTERS: usize = 1_000_000;

type Sorter = fn(&[u8]) -> Vec<usize>;

pub fn run() {
    heading("Suffix arrays of 10^6 letters in all", &["suffix_array", "std's sort"]);
    let sorters: [Sorter; 2] = [|word| suffix_array(word), sort_slices];
    for (alphabet, name) in [("abcdefghijklmnopqrstuvwxyz", "a-z"), ("ab", "a-b"), ("a", "a")] {
        let text = Random::new(0).string(LETTERS, alphabet).into_bytes();
        for len in [3, 8, 20, 50] {
            row(&format!("words of {len} letters {name}"), 5, &sorters, |sort| {
                text.chunks(len).map(|word| sort(word)[0]).sum::<usize>()
            });
        }
    }

    // With `--profile dev` too, ten times the letters must take ten times as long.
    heading("lcp_array, by letters", &["10^5", "10^6"]);
    let sorted = [LETTERS / 10, LETTERS].map(|len| {
        let text = vec![b'a'; len];
        (suffix_array(&text), text)
    });
    row("one repeated letter", 5, &sorted, |(order, text)| lcp_array(text, order));
}

fn sort_slices(word: &[u8]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..word.len());
    order.sort_unstable_by_key(|&start| &word[start..]);
    order
}
