//! Accepts any two different indices whose points are as close as the answer's.

use snippets::checker::{self, require};

fn main() {
    checker::run(|input, output, answer| {
        for test in 1..=input.read::<u32>() {
            let n = input.read();
            let points: Vec<(i64, i64)> = input.vec(n);
            let squared_distance = |(i, j): (usize, usize)| {
                (points[i].0 - points[j].0).pow(2) + (points[i].1 - points[j].1).pow(2)
            };
            let (i, j) = (output.within(0..n)?, output.within(0..n)?);
            require(i != j, format_args!("test {test} names point {i} twice"))?;
            let (found, least) = (squared_distance((i, j)), squared_distance(answer.read()));
            require(
                found == least,
                format_args!("test {test} has a squared distance of {least}, not {found}"),
            )?;
        }
        Ok(())
    });
}
