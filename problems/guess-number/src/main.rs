//! Guess the Number: an interactive problem. The judge says N ≤ 10¹⁸ and hides a number in 1..=N.
//! To `? x` it replies `yes` if the number is at most x, else `no`. After at most ⌈log₂ N⌉
//! questions, print `! number`.
//!
//! A question about the middle leaves at most half of the candidates, rounded up, so ⌈log₂ N⌉
//! questions leave one. O(log N).

use snippets::{scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let number = find(input.read(), |x| {
        out.line(("?", x));
        input.word() == b"yes"
    });
    out.line(("!", number));
}

fn find(n: u64, mut is_at_most: impl FnMut(u64) -> bool) -> u64 {
    let (mut low, mut high) = (1, n);
    while low < high {
        let middle = low + (high - low) / 2;
        if is_at_most(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
