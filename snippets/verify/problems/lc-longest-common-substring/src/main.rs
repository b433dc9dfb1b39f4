//! Longest Common Substring: where a longest word lies that is part of both S and T.
//!
//! Feed T to the suffix automaton of S. Where a letter cannot follow, suffix links drop letters from
//! the front until it can, so the automaton always holds the longest match that ends here. Each
//! letter is dropped once at most. O(|S| + |T|).

use snippets::{scanner::Scanner, suffix_automaton::SuffixAutomaton};

fn main() {
    let mut input = Scanner::stdin();
    let (s, t) = (input.word(), input.word());
    let (in_s, in_t) = SuffixAutomaton::new(s).longest_common_substring(t);
    println!("{} {} {} {}", in_s.start, in_s.end, in_t.start, in_t.end);
}
