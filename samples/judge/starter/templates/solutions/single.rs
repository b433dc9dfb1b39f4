use snippets::prelude::*;

fn main() {
    let mut input = Scanner::stdin();
    let mut out = Writer::stdout();
    let n: usize = input.read();
    out.line(n);
}
