//! Plays the judge. A case is `N number`; the solution is told only N.

use snippets::checker::{require, Checked};
use snippets::scanner::Scanner;
use std::fs::File;

fn main() {
    let case = std::env::args_os().nth(1).expect("usage: interactor INPUT OUTPUT ANSWER");
    let (n, number) = Scanner::new(File::open(case).unwrap()).read();
    if let Err(complaint) = play(n, number) {
        eprintln!("{complaint}");
        std::process::exit(1);
    }
}

fn play(n: u64, number: u64) -> Checked {
    let mut solution = Scanner::stdin();
    let allowed = n.next_power_of_two().ilog2();
    println!("{n}");
    for asked in 0..=allowed {
        let (sign, value) = (token(&mut solution)?, token(&mut solution)?);
        match (sign.as_str(), value.parse::<u64>()) {
            ("?", Ok(_)) if asked == allowed => {}
            ("?", Ok(x)) => println!("{}", if number <= x { "yes" } else { "no" }),
            ("!", Ok(x)) => {
                require(x == number, format_args!("the number is {number}, not {x}"))?;
                return require(solution.at_end(), "the output goes on after the answer");
            }
            _ => return Err(format!("expected `? x` or `! x`, found `{sign} {value}`")),
        }
    }
    Err(format!("more than {allowed} questions"))
}

fn token(solution: &mut Scanner) -> Checked<String> {
    require(!solution.at_end(), "the solution ended without an answer")?;
    Ok(String::from_utf8_lossy(&solution.word()).into_owned())
}
