//! Longest Common Substring: where a longest word lies that is part of both S and T.
//!
//! Sort the suffixes of both texts together. Two suffixes share no more than any two between them
//! do, so one pass over the common prefixes of neighbours finds the best pair. O(|S| + |T|).

use snippets::{common_substring::longest_common_substring, scanner::Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let (s, t) = (input.word(), input.word());
    let (in_s, in_t) = longest_common_substring(s, t);
    println!("{} {} {} {}", in_s.start, in_s.end, in_t.start, in_t.end);
}
