//! Solves small inputs in the plainest way, straight from the statement.

use snippets::prelude::*;

fn main() {
    let mut input = Scanner::stdin();
    let n: usize = input.read();
    todo!("print the answer for {n}");
}
