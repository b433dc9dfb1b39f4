//! Associative Array: set and get the items of an array whose indices reach 10¹⁸.
//!
//! Only the items that were set are stored, in a hash table whose secret seed defeats the tests that
//! are built to make keys collide. Expected O(1) a query.

use snippets::{scanner::Scanner, sparse_array::SparseArray, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let mut items = SparseArray::<u64, u64>::new();
    for _ in 0..input.read::<u32>() {
        match input.byte() {
            b'0' => items.set(input.read(), input.read()),
            b'1' => out.line(items.get(input.read::<u64>())),
            kind => panic!("there is no query {}", char::from(kind)),
        }
    }
}
