//! Eertree: every different palindrome in a word, with its parent and its suffix link.
//!
//! A new letter makes at most one new palindrome, the longest that ends with it: any shorter one is
//! mirrored at that one's start. It is found along the links from the last such palindrome, whose
//! start only moves right on the way. O(N).

use snippets::{palindromic_tree::PalindromicTree, scanner::Scanner, writer::Writer};

fn main() {
    let tree = PalindromicTree::new(Scanner::stdin().word());
    let mut out = Writer::stdout();
    out.line(tree.distinct_palindromes());
    for node in 1..tree.nodes() {
        // A single letter has no parent, and `None` is written as -1.
        out.line((tree.parent(node), tree.link(node)));
    }
    out.row(tree.longest_suffixes());
}
