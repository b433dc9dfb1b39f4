//! Double-Ended Priority Queue: add values, and take out the least or the greatest.
//!
//! A sorted multiset has both at its ends. O((N + Q) log (N + Q)).

use snippets::{multiset::Multiset, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let mut values = Multiset::<i32>::from(input.vec(len));
    for _ in 0..queries {
        match input.byte() {
            b'0' => values.insert(input.read()),
            b'1' => out.line(values.pop_first().expect("the queue is empty")),
            b'2' => out.line(values.pop_last().expect("the queue is empty")),
            kind => panic!("there is no query {}", char::from(kind)),
        }
    }
}
