//! Accepts either root, and -1 only where the answer has it.

use snippets::checker::{self, require};

fn main() {
    checker::run(|input, output, answer| {
        for case in 1..=input.read::<u32>() {
            let (value, prime): (i64, i64) = input.read();
            let (root, has_root) = (output.within(-1..prime)?, answer.read::<i64>() != -1);
            if root == -1 {
                require(!has_root, format_args!("case {case} has a root"))?;
            } else {
                let is_root = root * root % prime == value;
                require(is_root, format_args!("case {case}: {root} is no root of {value}"))?;
            }
        }
        Ok(())
    });
}
