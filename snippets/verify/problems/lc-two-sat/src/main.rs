//! 2 SAT: satisfy a formula in DIMACS form whose clauses have two literals each.
//!
//! The clause "a or b" says that not a implies b, and not b implies a. A guess whose implications
//! do not clash satisfies every clause that it touches, so it is never taken back; if both values
//! of a variable clash, nothing satisfies the formula. O(N + M).

use snippets::{scanner::Scanner, two_sat::TwoSat, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let (_p, _cnf) = (input.word(), input.word());
    let (n, m): (usize, usize) = input.read();
    let mut formula = TwoSat::new(n);
    for _ in 0..m {
        let (a, b, _zero): (i32, i32, u8) = input.read();
        let literal = |x: i32| (x.unsigned_abs() as usize - 1, x > 0);
        formula.either(literal(a), literal(b));
    }
    let Some(values) = formula.solve() else {
        return out.line("s UNSATISFIABLE");
    };
    out.put("s SATISFIABLE\nv ");
    out.row((1..).zip(values).map(|(x, value): (i32, _)| if value { x } else { -x }).chain([0]));
}
