//! Enumerate Palindromes: the longest palindrome at each letter and each gap of a word.
//!
//! Inside a palindrome a centre looks like its mirror image, so only letters past the rightmost
//! palindrome so far need comparing. That is Manacher's algorithm. O(N).

use snippets::{manacher::Manacher, scanner::Scanner, writer::Writer};

fn main() {
    let word = Scanner::stdin().word();
    Writer::stdout().row(Manacher::new(word).lengths());
}
