//! The checked build, which every case also runs in.

use crate::sandbox::{Sandbox, PATIENT};
use insta::assert_snapshot;

#[test]
fn a_right_answer_is_not_accepted_after_an_overflow() {
    let cases = [
        ["1-lucky", "overflow", "0"],
        ["2-in-a-thread", "thread 1 overflow", "0"],
        ["3-panics-in-both", "thread 1 panic", ""],
    ];
    let sandbox = Sandbox::acting(PATIENT, &cases);
    sandbox.write("samples/p/4-no-answer.in", "overflow");
    let ran = sandbox.run("test p").exits(1);
    ran.rules("RE 1-lucky, RE 2-in-a-thread, AC 3-panics-in-both, RE 4-no-answer");
    assert_snapshot!("lucky", sandbox.run("test p --case 1-lucky").steady());
    sandbox.settings("p", &format!("{PATIENT}\nchecked = false"));
    let ran = sandbox.run("test p");
    ran.rules("AC 1-lucky, AC 2-in-a-thread, AC 3-panics-in-both, RAN 4-no-answer");
}

#[test]
fn only_a_panic_counts_against_the_checked_build() {
    let solution = r#"fn main() {
        let what = std::io::read_to_string(std::io::stdin()).unwrap();
        debug_assert!(what != "assert\n", "broken");
        match what.trim() {
            _ if !cfg!(debug_assertions) => {}
            "large" => _ = std::hint::black_box(vec![1u8; 40 << 20]),
            "print" => println!("trace"),
            "slow" => std::thread::sleep(std::time::Duration::from_millis(2100)),
            _ => std::process::exit(5),
        }
    }"#;
    let sandbox = Sandbox::new();
    sandbox.problem("p", solution, "time-limit-ms = 2000\nmemory-limit-mb = 32");
    for what in ["assert", "large", "print", "slow", "stop"] {
        sandbox.case("p", what, what, "");
    }
    let ran = sandbox.run("test p").rules("RE assert, AC large, AC print, AC slow, AC stop");
    let ran = ran.says("panic at main.rs:3: broken");
    assert_eq!(ran.text.matches("did not get to the end").count(), 1, "{}", ran.text);
}

#[test]
fn a_long_case_is_checked_by_an_optimised_build() {
    let sandbox = Sandbox::acting(PATIENT, &[["1", "work 2000 overflow", "0"]]);
    sandbox.run("test p").rules("RE 1").says("attempt to add with overflow");
    assert_eq!(sandbox.list("target/judge/p/solution-checked").len(), 1);
}

#[test]
fn an_overflow_is_named_under_a_time_limit_too() {
    let sandbox = Sandbox::acting("time-limit-ms = 2000", &[["1", "overflow sleep", "0"]]);
    sandbox.run("test p").rules("TLE 1").says("attempt to add with overflow");
}

#[test]
fn the_option_runs_a_checked_build_alone_and_not_online() {
    let cases = [["cfg", "cfg", "false true"], ["overflow", "overflow", "0"]];
    let ran = Sandbox::acting(PATIENT, &cases).run("test p --checked");
    ran.exits(1).rules("AC cfg, RE overflow").says("attempt to add with overflow");
}

#[test]
fn a_recursion_too_deep_for_unoptimised_code_hides_no_overflow() {
    let solution = r#"use std::hint::black_box;
        fn down(n: u32) -> u32 { if n == 0 { 0 } else { black_box((0..1).map(|_| down(n - 1)).sum()) } }
        fn main() {
            let deep = std::thread::Builder::new().stack_size(4 << 20).spawn(|| down(30_000));
            println!("{}", deep.unwrap().join().unwrap() + black_box(u32::MAX) + 1);
        }"#;
    let sandbox = Sandbox::new();
    sandbox.problem("p", solution, PATIENT);
    sandbox.case("p", "1", "", "0");
    sandbox.run("test p").rules("RE 1").says("attempt to add with overflow");
}

#[test]
fn the_option_hands_out_nothing_that_the_judge_would_refuse() {
    let sandbox = Sandbox::new();
    sandbox.case("p", "1", "", "");
    for (code, site) in
        [("let gen = 1;", "atcoder.jp"), ("#[cfg(ONLINE_JUDGE)] missing();", "codeforces.com")]
    {
        sandbox.problem(
            "p",
            &format!("fn main() {{ {code} }}"),
            &format!("url = 'https://{site}'"),
        );
        sandbox.run("test p --checked").rules("CE p");
        assert!(!sandbox.root.join("target/submissions/p.rs").exists(), "{code}");
    }
}
