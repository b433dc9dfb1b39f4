//! The solution and the textbook search against the statement's brute force.

#![allow(dead_code)] // Each of these programs has a `main` of its own.

#[path = "../baseline.rs"]
mod baseline;
#[path = "../brute.rs"]
mod brute;
#[path = "../generator.rs"]
mod generator;
#[path = "../src/main.rs"]
mod solution;

use snippets::random::Random;

#[test]
fn agrees_with_the_statement_on_random_attempts() {
    for seed in 0..3000 {
        let size = if seed % 300 == 0 { 1000 } else { seed as usize % 80 };
        let (n, tried) = generator::attempts(&mut Random::new(seed), size);
        let expected = brute::largest_distance(n, &tried);
        assert_eq!(baseline::largest_distance(n, &tried), expected, "baseline: seed {seed}");
        assert_eq!(solution::largest_distance(n, tried.into_iter()), expected, "seed {seed}");
    }
}
