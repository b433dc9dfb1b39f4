use snippets::prelude::*;

fn main() {
    let mut input = Scanner::stdin();
    let mut out = Writer::stdout();
    let tests: usize = input.read();
    for test in 1..=tests {
        let n: usize = input.read();
        write!(out, "Case #{test}: ");
        out.line(n);
    }
}
