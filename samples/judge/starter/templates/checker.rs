//! Accepts any right output. `answer` is the case's `.out` file.

use snippets::prelude::*;

fn main() {
    checker::run(|_input, output, answer| {
        let (found, best): (i64, i64) = (output.read()?, answer.read());
        checker::require(found == best, format_args!("expected {best}, found {found}"))?;
        todo!("check the rest of the output, then end with `Ok(())`")
    });
}
