//! Accepts any strictly increasing subsequence that is as long as the answer's.

use snippets::checker::{self, require};

fn main() {
    checker::run(|input, output, answer| {
        let n = input.read();
        let values: Vec<u32> = input.vec(n);
        let (claimed, longest): (usize, usize) = (output.read()?, answer.read());
        require(
            claimed == longest,
            format_args!("the longest has {longest} values, not {claimed}"),
        )?;
        let indices = (0..longest).map(|_| output.within(0..n)).collect::<Result<Vec<_>, _>>()?;
        indices.iter().zip(indices.iter().skip(1)).try_for_each(|(&i, &j)| {
            require(i < j, format_args!("index {j} comes after index {i}"))?;
            require(values[i] < values[j], format_args!("the values at {i} and {j} do not rise"))
        })
    });
}
