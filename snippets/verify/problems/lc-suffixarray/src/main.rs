//! Suffix Array: the starts of a word's suffixes, in dictionary order.
//!
//! Induced sorting compares no two suffixes in full, so repeats in the word cannot slow it. O(N).

use snippets::{scanner::Scanner, suffix_array::suffix_array, writer::Writer};

fn main() {
    let word = Scanner::stdin().word();
    Writer::stdout().row(suffix_array(word));
}
