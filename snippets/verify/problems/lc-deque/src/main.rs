//! Deque: push and pop at both ends of a sequence, and read the element at an index.
//!
//! In a ring buffer either end moves without shifting the rest, and element i is i slots after
//! the first. Amortised O(1) a query.

use snippets::{deque::Deque, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let mut deque = Deque::<u32>::new();
    for _ in 0..input.read::<u32>() {
        match input.byte() {
            b'0' => deque.push_front(input.read()),
            b'1' => deque.push_back(input.read()),
            b'2' => _ = deque.pop_front().expect("the deque is empty"),
            b'3' => _ = deque.pop_back().expect("the deque is empty"),
            b'4' => out.line(deque[input.read()]),
            kind => panic!("there is no query {}", char::from(kind)),
        }
    }
}
