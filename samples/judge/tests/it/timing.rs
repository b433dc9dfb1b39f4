//! `time`. How a time grows is tested on figures, beside the code that tells it.

use crate::sandbox::{has_tool, Sandbox, PATIENT};

/// Prints a number up to SIZE.
const GENERATOR: &str = r#"fn main() {
    let (mut random, size) = snippets::random::Random::from_args();
    println!("{}", random.range(1..=size));
}"#;

/// It overflows from 1,000 on, and hangs from 100,000 on.
const SOLUTION: &str = r#"fn main() {
    let n: u32 = snippets::scanner::Scanner::stdin().read();
    while n >= 100_000 { std::thread::park() }
    println!("{}", n * (u32::MAX / 999));
}"#;

#[test]
fn a_large_input_that_fails_is_kept_outside_the_samples() {
    let sandbox = Sandbox::new();
    sandbox.problem("p", SOLUTION, PATIENT);
    sandbox.run("time p 9").exits(1).says("Wrote the template problems/p/generator.rs");
    sandbox.write("problems/p/generator.rs", GENERATOR);
    sandbox.run("time p 999").exits(0).says("RAN  size 499 ").says("ms of 60000, and ");
    sandbox.run("time p 1_200").exits(1).rules("RE size").says("overflow").says("main.rs:4");
    sandbox.run("test p --cases target/inputs/p").exits(1).rules("RE 1200");

    sandbox.settings("p", "time-limit-ms = 500");
    sandbox.run("time p 12e4").exits(1).says("TLE  size 120000 ").says(" size 15000 ");
    assert!(sandbox.read("target/inputs/p/120000.in").trim().parse::<u32>().unwrap() > 100_000);
    assert!(sandbox.list("samples").is_empty());
    for size in ["0", "many", "1e30"] {
        sandbox.run(&format!("time p {size}")).exits(2).says("SIZE is a whole number above 0");
    }
}

#[test]
fn helpers_may_be_in_python_and_talk() {
    if !has_tool("python3") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.problem("p", SOLUTION, PATIENT);
    let interactor = "import sys\nprint(open(sys.argv[1]).read(), flush=True)\ninput()\n";
    sandbox.write("problems/p/interactor.py", interactor);
    sandbox.write("problems/p/generator.py", "import sys\nprint(sys.argv[2])\n");
    sandbox.run("time p 8").exits(0).says("AC   size 8 ").says("AC   size 4 ");
    sandbox.write("problems/p/generator.py", "print(1)\n");
    sandbox.run("time p 8").says("does it use its SIZE?");
    sandbox.write("problems/p/generator.py", "1 / 0\n");
    sandbox.run("time p 8").exits(1).rules("FAIL size").says("ZeroDivisionError");
}
