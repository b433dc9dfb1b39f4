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
        let size = if seed % 300 == 0 { 200 } else { seed as usize % 60 };
        let (n, tried) = generator::attempts(&mut Random::new(seed), size);
        let expected = brute::largest_distance(n, &tried);
        assert_eq!(baseline::largest_distance(n, &tried), expected, "baseline: seed {seed}");
        assert_eq!(solution::largest_distance(n, tried.into_iter()), expected, "seed {seed}");
    }
}

#[test]
fn agrees_with_the_statement_near_the_largest_n() {
    let mut random = Random::new(1);
    for (n, count) in [(1_000_000, 1), (1_000_000, 6), (1 << 19, 2), ((1 << 19) - 1, 3)] {
        let tried = Vec::from_iter((0..count).map(|_| random.range(0..=n)));
        let expected = brute::largest_distance(n, &tried);
        assert_eq!(baseline::largest_distance(n, &tried), expected, "baseline: {tried:?}");
        assert_eq!(solution::largest_distance(n, tried.iter().copied()), expected, "{tried:?}");
    }
}
