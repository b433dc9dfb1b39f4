//! Plays the judge. A case is `N number`; the solution is told only N.

use snippets::checker::{self, require};

fn main() {
    checker::interact(|input, solution| {
        let (n, number): (u64, u64) = input.read();
        let allowed = n.next_power_of_two().ilog2();
        println!("{n}");
        for asked in 0..=allowed {
            let (sign, x): (char, u64) = (solution.read()?, solution.read()?);
            match sign {
                '?' if asked == allowed => {}
                '?' => println!("{}", if number <= x { "yes" } else { "no" }),
                '!' => {
                    require(x == number, format_args!("the number is {number}, not {x}"))?;
                    return solution.end();
                }
                _ => return Err(format!("expected `?` or `!`, found `{sign}`")),
            }
        }
        Err(format!("more than {allowed} questions"))
    });
}
