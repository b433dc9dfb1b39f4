//! Double-Ended Priority Queue: add values, and take out the least or the greatest.
//!
//! Only the values near the two ends need be in order, so the others wait in unsorted buckets, which
//! are halved when an end reaches them. O((N + Q) log (N + Q)).

use snippets::{min_max_heap::MinMaxHeap, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (len, queries): (usize, usize) = input.read();
    let mut values = MinMaxHeap::<i32>::from(input.vec(len));
    for _ in 0..queries {
        match input.byte() {
            b'0' => values.push(input.read()),
            b'1' => out.line(values.pop_min().expect("the queue is empty")),
            b'2' => out.line(values.pop_max().expect("the queue is empty")),
            kind => panic!("there is no query {}", char::from(kind)),
        }
    }
}
