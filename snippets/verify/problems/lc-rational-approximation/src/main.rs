//! Rational Approximation: the nearest fractions on each side of x / y whose parts are at most N.
//!
//! Search the Stern–Brocot tree for the last fraction that is at most x / y, and the first above. If
//! the former is x / y itself, it is the answer on both sides. O(log N) a query.

use snippets::{scanner::Scanner, stern_brocot::fraction_search, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    for _ in 0..input.read::<u32>() {
        let (n, x, y): (u64, u64, u64) = input.read();
        let (below, above) = fraction_search(n, n, |top, bottom| top * y <= x * bottom);
        let is_exact = below.0 * y == x * below.1;
        out.line((below, if is_exact { below } else { above }));
    }
}
