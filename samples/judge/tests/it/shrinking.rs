//! `stress` shrinks what a Rust generator makes. One test has it all, to compile only once.

use crate::sandbox::{Ran, Sandbox, PATIENT};
use insta::assert_snapshot;
use snippets::random::Random;

const BRUTE: &str = r#"fn main() {
    assert_ne!(std::io::read_to_string(std::io::stdin()).unwrap(), "number 3\n");
    println!("false");
}"#;

#[track_caller]
fn saved(sandbox: &Sandbox, ran: &Ran) -> String {
    let path = ran.text.lines().find_map(|line| Some(line.split_once("aved as ")?.1));
    sandbox.read(path.unwrap_or_else(|| panic!("nothing was saved:\n{}", ran.text)))
}

#[test]
fn the_smallest_failing_input_is_saved() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", include_str!("../fixtures/shrinking/solution.rs"), PATIENT);
    sandbox.write("problems/p/generator.rs", include_str!("../fixtures/shrinking/generator.rs"));
    sandbox.write("problems/p/brute.rs", BRUTE);
    // However busy the machine is, it runs out of things to try first.
    let stress =
        |seed| sandbox.run(&format!("stress p --seed {seed} --shrink-seconds 600")).exits(1);

    let ran = stress(900);
    assert_eq!(saved(&sandbox, &ran), "2\n501 501\n");
    assert_snapshot!("shrunk", ran.steady());
    for (seed, smallest) in [
        (1_000_201, "tree 4\n0 1\n0 2\n0 3\n"),
        (2_000_400, "strings cb bc\n"),
        (3_000_200, "queries 1\n1\nset 1 -1\nget 1\n"),
        // Below that the generator panics, sleeps or spins, the brute force panics, and then the
        // verdict is another.
        (4_000_000, "number 5\n"),
    ] {
        assert_eq!(saved(&sandbox, &stress(seed).says("Shrunk from")), smallest);
    }

    let ran = sandbox.run("stress p --seed 900 --no-shrink").says("--seed 900 --no-shrink");
    let mut random = Random::new(900);
    let n = random.range(1..=91);
    let numbers = Vec::from_iter((0..n).map(|_| random.range(1..=1_000_000_000).to_string()));
    assert_eq!(saved(&sandbox, &ran), format!("{n}\n{}\n", numbers.join(" ")));
}
