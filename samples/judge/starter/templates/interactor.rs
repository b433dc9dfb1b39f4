//! Plays the judge. `input` is the case's `.in` file, and `println!` speaks to the solution.

use snippets::prelude::*;

fn main() {
    checker::interact(|_input, _solution| {
        // let n: u64 = input.read();
        // println!("{n}");
        // let reply: u64 = solution.read()?;
        // checker::require(reply == n, format_args!("expected {n}, found {reply}"))?;
        todo!("play this problem's game, then end with `solution.end()`")
    });
}
