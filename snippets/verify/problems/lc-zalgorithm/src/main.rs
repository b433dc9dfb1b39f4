//! Z Algorithm: the longest common prefix of a word with each of its suffixes.
//!
//! Inside a stretch that matches the word's start, earlier answers carry over, and the end of that
//! stretch only moves right. O(N).

use snippets::{scanner::Scanner, writer::Writer, z_array::z_function};

fn main() {
    let word = Scanner::stdin().word();
    Writer::stdout().row(z_function(word));
}
