//! `stress`.

use crate::sandbox::{Sandbox, PATIENT};
use insta::assert_snapshot;

/// Prints SIZE, and as much padding, so that a larger size makes a longer input.
const GENERATOR: &str = r#"fn main() {
    let (_, size) = snippets::random::Random::from_args();
    println!("{size} {}", "x".repeat(size));
}"#;

/// A program that prints `expression` of the first number, `n`.
fn printing(expression: &str) -> String {
    let read = "let n: u8 = snippets::scanner::Scanner::stdin().read();";
    format!("fn main() {{\n    {read}\n    println!(\"{{}}\", {expression});\n}}\n")
}

fn sandbox(solution: &str, brute: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("p", &printing(solution), PATIENT);
    sandbox.write("problems/p/brute.rs", printing(brute));
    sandbox.write("problems/p/generator.rs", GENERATOR);
    sandbox
}

#[test]
fn the_first_failure_is_saved_once_and_its_seed_replays_it() {
    let sandbox = sandbox("n.min(4)", "n");
    let ran = sandbox.run("stress p --seed 7000").exits(1);
    assert_snapshot!("stress_failure", ran.steady());
    assert_eq!(sandbox.read("samples/p/stress-7040.in"), "5 xxxxx\n");
    assert_eq!(sandbox.read("samples/p/stress-7040.out"), "5\n");
    sandbox
        .run("stress p --seed 7040 --no-shrink")
        .exits(1)
        .says("Already saved as samples/p/stress-7040.in");
    sandbox
        .run("stress p --seed 7040 --max-size 200 --no-shrink")
        .says("--seed 7040 --max-size 200");
    assert_eq!(sandbox.read("samples/p/stress-7040-2.out"), "9\n");
    assert_eq!(sandbox.list("samples/p").len(), 4);
    sandbox.run("stress p --seed 7000 --count 40").exits(0).says("passed 40 inputs from seed 7000");
    sandbox.run("stress p --max-size 4 --seconds 1").exits(0).says("passed");
}

#[test]
fn it_looks_for_a_smaller_failure() {
    let sandbox = sandbox("if n == 1 || n > 50 { 0 } else { n }", "n");
    sandbox.run("stress p --seed 490").exits(1).says("Shrunk from").says("expected `1`, found `0`");
}

#[test]
fn the_solution_is_checked_and_the_checker_is_used() {
    let sandbox = sandbox("(n + 253) - 253 + 1", "n");
    sandbox.write("problems/p/checker.rs", "fn main() {}");
    sandbox.run("stress p --seed 0").exits(1).rules("RE seed").says("size 3").says("overflow");
}

#[test]
fn the_build_that_is_submitted_is_run_too() {
    let sandbox = sandbox("n + u8::from(!cfg!(debug_assertions))", "n");
    sandbox.run("stress p --seed 0 --no-shrink").exits(1).rules("WA seed");
}

#[test]
fn a_broken_helper_is_named_and_saves_nothing() {
    let sandbox = sandbox("n", "n - 2");
    assert_snapshot!("stress_broken_brute", sandbox.run("stress p --seed 0").exits(1).steady());
    sandbox.write("problems/p/generator.rs", "fn main() { std::process::exit(1) }");
    sandbox.run("stress p").exits(1).says("generator.rs crashed: exited with code 1");
    assert!(sandbox.list("samples").is_empty());
}

#[test]
fn the_first_run_writes_templates() {
    let sandbox = Sandbox::new();
    assert_snapshot!("stress_templates", sandbox.run("stress empty").exits(1).text);
    sandbox.run("stress empty").exits(1).rules("FAIL seed").says("problems/empty/generator.rs:");
    assert_eq!(sandbox.read("problems/empty/Cargo.toml").matches("[[example]]").count(), 2);
}

#[test]
fn a_checker_needs_no_brute_force() {
    let sandbox = Sandbox::acting(PATIENT, &[]);
    let generator = "fn main() { println!(\"say {}\", std::env::args().nth(2).unwrap()) }";
    let checker =
        "fn main() { snippets::checker::run(|_, output, _| output.within(1..5).map(drop)) }";
    sandbox.write("problems/p/generator.rs", generator);
    sandbox.write("problems/p/checker.rs", checker);
    sandbox.run("stress p --seed 0 --count 40").exits(0);
    assert_snapshot!("stress_by_checker", sandbox.run("stress p --seed 40").exits(1).steady());
    sandbox.run("test p").rules("WA stress-40");
    assert_eq!(sandbox.list("problems/p"), ["Cargo.toml", "checker.rs", "generator.rs", "src"]);
}
