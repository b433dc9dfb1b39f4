//! Accepts the answer's corners in the same cyclic order, starting from any.

use snippets::checker::{self, require};

fn main() {
    checker::run(|input, output, answer| {
        for test in 1..=input.read::<u32>() {
            let (claimed, count): (usize, usize) = (output.read()?, answer.read());
            require(
                claimed == count,
                format_args!("hull {test} has {count} corners, not {claimed}"),
            )?;
            let expected: Vec<(i64, i64)> = answer.vec(count);
            let mut corners = Vec::new();
            for _ in 0..count {
                corners.push((output.read()?, output.read()?));
            }
            let start = corners.iter().position(|&corner| corner == expected[0]);
            corners.rotate_left(start.unwrap_or(0));
            require(
                corners == expected,
                format_args!("hull {test} has other corners, or another order"),
            )?;
        }
        Ok(())
    });
}
