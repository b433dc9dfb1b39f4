//! Plays the judge: it hears the solution on stdin and replies on stdout.
//!
//! Exit with 0 to accept, or with 1 to reject after saying why on stderr.

use snippets::scanner::Scanner;
use std::fs::File;

fn main() {
    let path = std::env::args_os().nth(1).expect("usage: interactor INPUT OUTPUT ANSWER");
    let mut case = Scanner::new(File::open(path).unwrap());
    if let Err(complaint) = play(&mut case, &mut Scanner::stdin()) {
        eprintln!("{complaint}");
        std::process::exit(1);
    }
}

fn play(_case: &mut Scanner<File>, _solution: &mut Scanner) -> Result<(), String> {
    todo!("reply with `println!`; ask `at_end` before each read, since the solution may have quit")
}
