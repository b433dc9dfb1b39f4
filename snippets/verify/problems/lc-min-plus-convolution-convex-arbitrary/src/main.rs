//! Min Plus Convolution: for each k, the least `a[i] + b[j]` with i + j = k, where a is convex.
//!
//! Put `a[k − j] + b[j]` in row k and column j. As a's steps only grow, a later column that beats an
//! earlier one in some row does so in every row below. So the best column never moves left, and
//! solving a row fences in those above and below it. O((N + M) log(N + M)).

use snippets::{row_minima::row_minima_within, scanner::Scanner, writer::Writer};

fn main() {
    let mut input = Scanner::stdin();
    let (n, m) = input.read();
    let (a, b): (Vec<u32>, Vec<u32>) = (input.vec(n), input.vec(m));
    let columns = |k: usize| (k + 1).saturating_sub(n)..m.min(k + 1);
    let minima = row_minima_within(n + m - 1, columns, |k, j| a[k - j] + b[j]);
    Writer::stdout().row(minima.into_iter().map(|(_, least)| least));
}
