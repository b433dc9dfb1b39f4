use snippets::prelude::*;

fn main() {
    let mut input = Scanner::stdin();
    let mut out = Writer::stdout();
    let tests: usize = input.read();
    for _ in 0..tests {
        let n: usize = input.read();
        out.line(n);
    }
}
