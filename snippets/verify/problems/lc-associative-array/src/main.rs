//! Associative Array: set and get the items of an array whose indices reach 10¹⁸.
//!
//! Only the items that were set are stored, in a hash map whose secret seed defeats the tests that
//! are built to make keys collide. Expected O(1) a query.

use snippets::{hash::HashMap, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let mut items = HashMap::<u64, u64>::new();
    for _ in 0..input.read::<u32>() {
        match input.byte() {
            b'0' => _ = items.insert(input.read(), input.read()),
            b'1' => out.line(items.get(&input.read()).unwrap_or(&0)),
            kind => panic!("there is no query {}", char::from(kind)),
        }
    }
}
