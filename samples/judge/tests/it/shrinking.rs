//! `stress` shrinks what a Rust generator makes. One test has most, to compile only once.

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
        (8_000_000, "panics 20\n"),
        // A clone repeats its original, and a sequence from another seed stays as it is.
        (6_000_000, &format!("twins 7 7 {}\n", Random::new(1).range(0..1000))),
    ] {
        assert_eq!(saved(&sandbox, &stress(seed).says("Shrunk from")), smallest);
    }

    let numbers = |ran| -> Vec<u32> {
        saved(&sandbox, &ran).split_whitespace().flat_map(str::parse).collect()
    };
    // Two values must stay close: in one list, and from two calls.
    for seed in [5_000_900, 10_005_877] {
        assert!(matches!(numbers(stress(seed))[..], [1, 2] | [2, 1]));
    }
    // The second is the low bits of the first.
    assert!(matches!(numbers(stress(7_000_000))[..], [wide, narrow] if wide % 512 == narrow));
    let ran = sandbox.run("stress p --seed 9000000 --shrink-seconds 1").says("stopped after 1 s");
    assert_eq!(numbers(ran).len(), 50_000);
    assert_eq!(
        sandbox.list("samples/p").len(),
        2 * 11,
        "a case for each, and none that was not shrunk"
    );

    let ran = sandbox.run("stress p --seed 900 --no-shrink").says("--seed 900 --no-shrink");
    let mut random = Random::new(900);
    let n = random.range(1..=91);
    let numbers = Vec::from_iter((0..n).map(|_| random.range(1..=1_000_000_000).to_string()));
    assert_eq!(saved(&sandbox, &ran), format!("{n}\n{}\n", numbers.join(" ")));
}

#[test]
fn a_failure_is_saved_first_and_a_checker_that_hangs_is_cut_short() {
    // It rejects every input until one is saved, and then hangs.
    const CHECKER: &str = r#"fn main() {
        let Ok(_) = std::fs::metadata("SAVED") else { std::process::exit(1) };
        loop { std::thread::park() }
    }"#;
    let sandbox = Sandbox::new();
    // The checker's own limit is two hours.
    sandbox.problem("p", "fn main() {}", "time-limit-ms = 3600000");
    let saved = format!("{:?}", sandbox.root.join("samples/p/stress-900.in"));
    sandbox.write("problems/p/checker.rs", CHECKER.replace("\"SAVED\"", &saved));
    let generator = r#"fn main() { print!("{}", snippets::random::Random::from_args().0.bits()) }"#;
    sandbox.write("problems/p/generator.rs", generator);
    sandbox.run("stress p --seed 900 --count 1 --shrink-seconds 1").exits(1).rules("WA seed");
    assert_eq!(sandbox.read("samples/p/stress-900.in"), format!("{}\n", Random::new(900).bits()));
}
