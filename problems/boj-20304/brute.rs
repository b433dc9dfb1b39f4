//! Measures every number against every tried password, as the statement says.

use snippets::scanner::Scanner;

fn main() {
    let mut input = Scanner::stdin();
    let (n, m) = input.read();
    println!("{}", largest_distance(n, &input.vec(m)));
}

pub fn largest_distance(n: usize, tried: &[usize]) -> usize {
    let nearest = |x: usize| tried.iter().map(|password| (x ^ password).count_ones()).min();
    (0..=n).filter_map(nearest).max().unwrap() as usize
}
