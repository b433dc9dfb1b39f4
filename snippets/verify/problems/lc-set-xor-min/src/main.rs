//! Set Xor-Min: insert and remove values, and find the least xor of a number with a member.
//!
//! A high bit outweighs all lower ones, so walk down a binary trie of the members, and agree with
//! the number wherever some member does. O(30 Q).

use snippets::{binary_trie::BinaryTrie, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let queries: usize = input.read();
    let mut set = BinaryTrie::new();
    for _ in 0..queries {
        match input.read::<(u8, u32)>() {
            (0, x) if set.contains(x) => {}
            (0, x) => set.insert(x),
            (1, x) => _ = set.remove(x),
            (2, x) => out.line(set.min_xor(x)),
            (kind, _) => panic!("there is no query of kind {kind}"),
        }
    }
}
