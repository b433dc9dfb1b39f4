//! Accepts any permutation whose entries add up to the answer's total.

use snippets::checker::{self, require};

fn main() {
    checker::run(|input, output, answer| {
        let n = input.read();
        let (claimed, least): (i64, i64) = (output.read()?, answer.read());
        require(claimed == least, format_args!("the least total is {least}, not {claimed}"))?;
        let (mut taken, mut sum) = (vec![false; n], 0);
        for row in input.matrix::<i64>(n, n) {
            let column = output.within(0..n)?;
            require(!taken[column], format_args!("column {column} is taken twice"))?;
            taken[column] = true;
            sum += row[column];
        }
        require(sum == claimed, format_args!("the entries add up to {sum}, not {claimed}"))
    });
}
