//! The textbook search, on the `bfs` snippet: one password at a time through a queue.
//!
//! It stays inside 0..=N and still finds true distances: clear bits first, then set them.

use snippets::{bfs::Bfs, scanner::Scanner};

fn main() {
    let mut input = Scanner::stdin();
    let (n, m) = input.read();
    println!("{}", largest_distance(n, &input.vec(m)));
}

pub fn largest_distance(n: usize, tried: &[usize]) -> usize {
    let flips = |x: usize, _| (0..20).map(move |bit| x ^ 1 << bit).filter(|&next| next <= n);
    Bfs::explore(n + 1, tried.iter().copied(), flips).depth()
}
