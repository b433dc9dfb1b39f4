//! Accepts the answer's verdict and, after SATISFIABLE, any values that satisfy all clauses.

use snippets::checker::{self, require, Checked, Output};

fn main() {
    checker::run(|input, output, answer| {
        let (_p, _cnf, n, m): (String, String, i32, usize) = input.read();
        let (_s, verdict): (String, String) = answer.read();
        expect(output, "s")?;
        expect(output, &verdict)?;
        if verdict == "UNSATISFIABLE" {
            return Ok(());
        }
        expect(output, "v")?;
        let mut chosen = Vec::new();
        for x in 1..=n {
            let literal: i32 = output.read()?;
            require([x, -x].contains(&literal), format_args!("expected ±{x}, found {literal}"))?;
            chosen.push(literal);
        }
        expect(output, "0")?;
        let holds = |literal: i32| chosen[literal.unsigned_abs() as usize - 1] == literal;
        input.vec::<(i32, i32, u8)>(m).into_iter().try_for_each(|(a, b, _zero)| {
            require(holds(a) || holds(b), format_args!("clause {a} {b} is false"))
        })
    });
}

fn expect(output: &mut Output, word: &str) -> Checked {
    let found: String = output.read()?;
    require(found == word, format_args!("expected `{word}`, found `{found:.60}`"))
}
