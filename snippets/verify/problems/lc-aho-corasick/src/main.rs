//! Aho Corasick: the trie of N words, with each node's suffix link.
//!
//! A node's link is where its last letter leads from its parent's link. That is a shorter node, so
//! breadth-first order finds every link in one step. O(letters × alphabet).

use snippets::{aho_corasick::AhoCorasick, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let words: usize = input.read();
    let automaton = AhoCorasick::new((0..words).map(|_| input.word()));
    out.line(automaton.nodes());
    for node in 1..automaton.nodes() {
        out.line((automaton.trie().parent(node).unwrap(), automaton.link(node).unwrap()));
    }
    out.row((0..words).map(|word| automaton.node_of(word)));
}
