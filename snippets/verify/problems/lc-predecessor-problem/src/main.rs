//! Predecessor Problem: insert and remove numbers below N, and find the nearest member on either side.
//!
//! Keep a bit for each number, and above those a bit for each word that is not empty, and so on. A
//! search climbs until a word has a bit on the wanted side, and then descends. O(N + Q log₆₄ N).

use snippets::{fast_set::FastSet, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (size, queries): (usize, usize) = input.read();
    let mut set = input.with_word(|digits| FastSet::from_fn(size, |key| digits[key] == b'1'));
    for _ in 0..queries {
        match (input.byte(), input.read()) {
            (b'0', key) => _ = set.insert(key),
            (b'1', key) => _ = set.remove(key),
            (b'2', key) => out.line(u8::from(set.contains(key))),
            (b'3', key) => out.line(set.at_least(key)),
            (b'4', key) => out.line(set.at_most(key)),
            (kind, _) => panic!("there is no query {}", char::from(kind)),
        }
    }
}
