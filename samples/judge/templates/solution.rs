use snippets::{scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let n: usize = input.read();
    out.line(n);
}
