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
fn agrees_with_the_statement_on_random_games() {
    let mut escapes = 0;
    for seed in 0..20_000 {
        let (text, k) = generator::game(&mut Random::new(seed), 5 + seed as usize % 60);
        let lanes = text.clone().map(String::into_bytes);
        let expected = brute::can_escape(lanes.clone(), k);
        assert_eq!(baseline::can_escape(&lanes, k), expected, "baseline: k = {k}, {text:?}");
        assert_eq!(solution::can_escape(lanes, k), expected, "k = {k}, {text:?}");
        escapes += usize::from(expected);
    }
    assert!((4000..16_000).contains(&escapes), "the games are one-sided: {escapes} escapes");
}
