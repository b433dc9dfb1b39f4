//! Each verdict, and how it is reported.

use crate::sandbox::{Ran, Sandbox, PATIENT};
use insta::assert_snapshot;

#[test]
fn wrong_answers_show_the_first_difference_and_the_input() {
    let (start, many) = ("x".repeat(300), "1\n".repeat(20));
    let sandbox = Sandbox::acting(
        PATIENT,
        &[
            ["1-right", "say 1", "1"],
            ["2-token", "mutter thinking echo\n1\n2 3 4", "1\n2 5 4"],
            ["3-short-line", "echo\n1 2", "1 2 3"],
            ["4-short-output", "say 1", "1\n2"],
            ["5-long-output", "say 1 say 2", "1"],
            ["6-inner-blanks", "echo\n1  2", "1 2"],
            ["7-leading-line", "echo\n\n1", "1"],
            ["8-not-utf-8", "garbage", "1"],
            ["9-long", &format!("echo\n{start}a\n{many}"), &format!("{start}b\n{many}")],
        ],
    );
    let ran = sandbox.run("test p").exits(1).rules(
        "AC 1-right, WA 2-token, WA 3-short-line, WA 4-short-output, WA 5-long-output, \
         WA 6-inner-blanks, WA 7-leading-line, WA 8-not-utf-8, WA 9-long",
    );
    assert_snapshot!("wrong_answers", ran.steady());
}

#[test]
fn a_crash_after_the_right_output_is_a_runtime_error() {
    let sandbox = Sandbox::acting(
        PATIENT,
        &[
            ["abort", "say 1 abort", "1"],
            ["exit", "say 1 exit 3", "1"],
            ["panic", "say 1 panic", "1"],
            ["segfault", "say 1 segfault", "1"],
        ],
    );
    let ran = Ran::of(sandbox.command("test p").env("RUST_BACKTRACE", "1"));
    let ran = ran.exits(1).rules("RE abort, RE exit, RE panic, RE segfault");
    // Each system has its own names for crashes.
    if cfg!(unix) {
        assert_snapshot!("runtime_errors", ran.steady());
    }
}

#[test]
fn spinning_and_sleeping_run_out_of_time() {
    let cases = [["sleep", "say 1 sleep", "1"], ["spin", "say 1 spin", "1"]];
    let ran = Sandbox::acting("time-limit-ms = 100", &cases).run("test p");
    assert_snapshot!("time_limit", ran.exits(1).rules("TLE sleep, TLE spin").steady());
}

#[test]
fn memory_counts_when_it_is_touched() {
    let sandbox = Sandbox::acting(
        &format!("{PATIENT}\nmemory-limit-mb = 64\nurl = 'https://atcoder.jp'"),
        &[
            ["at-once", "reserve 1000000000", ""],
            ["briefly", "touch 70", ""],
            ["runaway", "leak", ""],
            ["under", "touch 50", ""],
            ["untouched", "reserve 1000", ""],
        ],
    );
    let ran = sandbox.run("test p").exits(1);
    let ran = ran.rules("MLE at-once, MLE briefly, MLE runaway, AC under, AC untouched");
    assert!(megabytes(&ran.text, "runaway") < 1000.0, "it was not stopped:\n{}", ran.text);
    assert!((50.0..60.0).contains(&megabytes(&ran.text, "under")), "{}", ran.text);
    assert_snapshot!("memory_limit", ran.steady());
}

#[test]
fn peak_memory_is_the_solution_s_own() {
    // Wine tells of a program's memory only while it runs.
    let small = "say 1 nap 50\n";
    let large = small.to_owned() + &"9".repeat(60 << 20);
    let sandbox = Sandbox::acting(PATIENT, &[["large", &large, "1"], ["next", small, "1"]]);
    let ran = sandbox.run("test p").exits(0);
    // An empty program has 8 MB under Wine.
    let most = if cfg!(windows) { 20.0 } else { 8.0 };
    for case in ["large", "next"] {
        assert!((0.5..most).contains(&megabytes(&ran.text, case)), "{}", ran.text);
    }
}

fn megabytes(report: &str, case: &str) -> f64 {
    let row = report.lines().find(|row| row.split_whitespace().nth(1) == Some(case)).unwrap();
    row.split_whitespace().nth_back(1).unwrap().parse().unwrap()
}

#[test]
fn only_stdout_has_an_output_limit() {
    let cases = [["stderr", "flood-stderr 200 say 1", "1"], ["stdout", "flood 1000", "1"]];
    let sandbox = Sandbox::acting(PATIENT, &cases);
    let ran = sandbox.run("test p").exits(1).rules("AC stderr, OLE stdout");
    assert_snapshot!("output_limit", ran.steady());
    let kept = if cfg!(unix) { &["_meter", "p"][..] } else { &["p"] };
    assert_eq!(sandbox.list("target/judge"), kept, "the output is not kept");

    sandbox.case("p", "stdout", "flood-stderr 20 panic", "");
    let ran = sandbox.run("test p").rules("AC stderr, RE stdout").says("out of ideas");
    assert!(ran.text.len() < 2000, "{}", ran.text);
}

#[test]
fn large_input_and_output_do_not_deadlock() {
    let text = "12345 67890\n".repeat(1 << 20);
    let (echoed, unread) = (format!("echo\n{text}"), format!("say 1\n{text}"));
    let sandbox = Sandbox::acting(PATIENT, &[["echoed", &echoed, &text], ["unread", &unread, "1"]]);
    sandbox.run("test p").exits(0).rules("AC echoed, AC unread");
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let cases = [["deep", "recurse 500000 say 1", "1"], ["endless", "recurse 1000000000", ""]];
    let settings = format!("{PATIENT}\nurl = 'https://atcoder.jp'");
    let ran = Sandbox::acting(&settings, &cases).run("test p");
    // On musl, Rust cannot tell an overflow of the main thread's stack from another crash.
    if !cfg!(target_env = "musl") {
        ran.rules("AC deep, RE endless").says("overflowed its stack");
    } else {
        ran.rules("AC deep, MLE endless");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_shell_s_limits_are_not_the_solution_s_fault() {
    let cases = [["deep", "recurse 500000", ""], ["long", "flood 100", ""]];
    let sandbox = Sandbox::acting(PATIENT, &cases);
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "ulimit -s 8192 && ulimit -f 40000 && exec \"$0\" test p"]);
    shell.arg(env!("CARGO_BIN_EXE_cp-judge")).current_dir(&sandbox.root);
    shell.env("RUSTC", crate::toolchain::sharing_rustc());
    let ran = Ran::of(shell.env_remove("CP_JUDGE_ROOT").env_remove("CARGO_TARGET_DIR"));
    ran.rules("FAIL deep, FAIL long").says("cuts from 256 MB to 8 MB").says("`ulimit -f`");
}

#[test]
fn a_panic_in_a_snippet_names_the_snippet_s_line() {
    let sandbox = Sandbox::new();
    sandbox.write("snippets/src/lib.rs", "pub mod own;");
    let own = "//! Docs.\n\n/// Docs.\npub fn unused() {}\n\npub fn fail() {\n    panic!();\n}\n";
    sandbox.write("snippets/src/own.rs", own);
    sandbox.problem("p", "fn main() { snippets::own::fail() }", PATIENT);
    sandbox.case("p", "1", "", "");
    for _fresh_then_cached in 0..2 {
        sandbox.run("test p --checked").rules("RE 1").says("panicked at snippets/src/own.rs:7:5");
    }
}
