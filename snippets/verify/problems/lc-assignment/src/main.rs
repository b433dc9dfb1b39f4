//! Assignment Problem: choose one entry in each row and column, with the least sum.
//!
//! A price added to a whole column changes every choice alike. The Hungarian method finds prices
//! at which each row can have one of its cheapest columns, which no other choice beats. O(N³).

use snippets::{assignment::cheapest_assignment, scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let n = input.read();
    let (total, columns) = cheapest_assignment(&input.matrix(n, n));
    out.line(total);
    out.row(columns);
}
