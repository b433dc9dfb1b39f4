//! The two ways to lose or misplace what a `Writer` holds, as a hint below a wrong answer.

use super::report::exhibit;
use crate::build::Program;
use crate::files;
use crate::text::tokens::{self, Token};
use crate::verdict::{Judgement, Said, Verdict};

/// An exhibit, or nothing if the output does not look like either, or `solution` does neither.
pub fn hint(solution: &Program, judgement: &Judgement) -> String {
    let (Verdict::WrongAnswer, Said::Output(output), Some(answer)) =
        (judgement.ruling.verdict, &judgement.said, &judgement.answer)
    else {
        return String::new();
    };
    let source = std::fs::read_to_string(&solution.source).unwrap_or_default();
    cause(&tokens::of(&source), output, answer).map_or(String::new(), |(line, cause)| {
        exhibit("hint", &format!("{}:{line}: {cause}", files::name(&solution.source)))
    })
}

fn cause(source: &[Token], output: &[u8], answer: &[u8]) -> Option<(usize, String)> {
    let writer = writer(source)?;
    let (mut printed, mut wanted) = (visible(output), visible(answer));
    if printed.is_empty() || printed.len() < wanted.len() {
        let exit = tokens::places(source, &["exit", "("]).find(|&at| loses(source, writer, at))?;
        let cause = "`exit` loses what the `Writer` still holds; flush that first, or return";
        return Some((source[exit].line, cause.into()));
    }
    let is_in_order = printed == wanted;
    printed.sort_unstable();
    wanted.sort_unstable();
    let is_print = |it: &&[Token]| matches!(it[0].text, "print" | "println") && it[1].text == "!";
    let print = source.windows(2).find(is_print).filter(|_| printed == wanted && !is_in_order)?[0];
    let cause = "overtakes what the `Writer` still holds; print everything through one of them";
    Some((print.line, format!("`{}!` {cause}", print.text)))
}

fn visible(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|byte| !byte.is_ascii_whitespace()).collect()
}

/// Where a `Writer` of standard output is made.
fn writer(source: &[Token]) -> Option<usize> {
    tokens::places(source, &["Writer", "::"]).find(|&at| {
        source[at..].iter().take_while(|it| it.text != ";").any(|it| it.text == "stdout")
    })
}

/// Whether the writer that is made at `writer` may be alive and unflushed at `exit`.
fn loses(source: &[Token], writer: usize, exit: usize) -> bool {
    let blocks = |at| {
        let is_block = |&open: &usize| source[open].text == "{";
        Vec::from_iter(tokens::open_brackets(&source[..at]).filter(is_block))
    };
    let (round_writer, round_exit) = (blocks(writer), blocks(exit));
    let is_alive = match round_writer.last() == round_exit.last() {
        true => writer < exit && round_writer.first().is_some_and(|it| round_exit.contains(it)),
        // Any function but `main` may be called while it is.
        false => round_exit.last().is_some_and(|&body| {
            !tokens::places(source, &["fn", "main"]).any(|at| (at..at + 5).contains(&body))
        }),
    };
    let mut statements = source[..exit].rsplit(|token| matches!(token.text, ";" | "{" | "}"));
    let previous = statements.nth(1).unwrap_or_default();
    is_alive && !previous.iter().any(|token| matches!(token.text, "flush" | "drop"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The line that is blamed, where `@` makes a writer.
    fn blamed(source: &str, output: &str) -> Option<usize> {
        let source = source.replace('@', "let mut out = Writer::stdout()");
        cause(&tokens::of(&source), output.as_bytes(), b"1\n2\n").map(|(line, _)| line)
    }

    #[test]
    fn a_print_is_blamed_only_for_the_right_text_in_the_wrong_order() {
        let mixed = "fn main() { @; out.line(1);\nprintln!(\"2\"); }";
        assert_eq!(blamed(mixed, "2\n1\n"), Some(2));
        assert_eq!(blamed(&mixed.replace("println", "print"), "21\n"), Some(2));
        assert_eq!(blamed(mixed, "1\n3\n"), None);
        assert_eq!(blamed(mixed, "12\n"), None);
        assert_eq!(blamed(&mixed.replace("println", "eprintln"), "2\n1\n"), None);
        assert_eq!(blamed("fn main() { @; } // println!()", "2\n1\n"), None);
        assert_eq!(blamed("fn main() { println!(); }", "2\n1\n"), None);
    }

    #[test]
    fn an_exit_is_blamed_only_while_a_writer_may_hold_output() {
        for (source, line) in [
            ("fn main() { @; if a { out.line(1);\nstd::process::exit(0) } }", Some(2)),
            ("fn main() { @; stop(); }\nfn stop() { exit(0) }", Some(2)),
            ("fn main() { @; if a { out.flush(); exit(0); }\nexit(0) }", Some(2)),
            ("fn main() { @; drop(out); exit(0) }", None),
            ("fn main() { exit(0); @; }", None),
            ("fn main() { { @; } exit(0) }", None),
            ("fn solve() { @; } fn main() { solve(); exit(0) }", None),
            ("fn main() { Writer::new(&mut text); exit(0) }", None),
        ] {
            assert_eq!([blamed(source, ""), blamed(source, "1\n")], [line; 2], "{source}");
            assert_eq!(blamed(source, "1\n3\n"), None, "{source}");
        }
    }
}
