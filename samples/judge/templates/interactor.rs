//! Plays the judge: it hears the solution on stdin and replies on stdout.
//!
//! Exit with 0 to accept, or with 1 to reject after saying why on stderr.

use snippets::scanner::Scanner;
use std::fs::File;

fn main() {
    let case = std::env::args_os().nth(1).expect("usage: interactor INPUT OUTPUT ANSWER");
    let secret: i64 = Scanner::new(File::open(case).unwrap()).read();
    for question in Scanner::stdin().lines() {
        println!("{}", reply(secret, &question));
    }
    eprintln!("the solution ended without an answer");
    std::process::exit(1);
}

fn reply(secret: i64, question: &str) -> String {
    todo!("reply to `{question}` about {secret}, or exit")
}
