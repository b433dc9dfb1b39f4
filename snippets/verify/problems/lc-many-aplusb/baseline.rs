//! The usual way with std alone: read everything, split, parse, and print through a `BufWriter`.

use std::io::{read_to_string, stdin, stdout, BufWriter, Write};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut number = || tokens.next().unwrap().parse::<u64>().unwrap();
    let mut out = BufWriter::new(stdout().lock());
    for _ in 0..number() {
        writeln!(out, "{}", number() + number()).unwrap();
    }
}
