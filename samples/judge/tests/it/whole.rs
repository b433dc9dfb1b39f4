//! `test` on a whole workspace.

use crate::sandbox::{Ran, Sandbox, PATIENT};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

const ONE: &str = "fn main() {\n    println!(\"1\");\n}\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("snippets/src/lib.rs", "");
    sandbox.problem("draft", "fn  main( {", "draft = true");
    sandbox.problem("unsampled", "fn  main( {", "");
    sandbox.problem("right", ONE, PATIENT);
    ["draft", "right"].into_iter().for_each(|name| sandbox.case(name, "1", "", "1"));
    sandbox
}

#[test]
fn half_written_problems_are_skipped_and_a_broken_one_stops_no_other() {
    let sandbox = sandbox();
    let skipped = "SKIP draft, SKIP empty, SKIP unsampled";
    let ran = sandbox.run("test").exits(0).rules(&format!("{skipped}, AC right"));
    ran.says("1 problem accepted, 3 skipped; all passed");
    sandbox.run("test draft").exits(1).rules("CE draft");

    sandbox.problem("broken", "fn main( {", "");
    sandbox.problem("misspelt", ONE, "drat = true");
    sandbox.problem("wrong", ONE, PATIENT);
    ["broken", "wrong"].into_iter().for_each(|name| sandbox.case(name, "1", "", "2"));
    let ran = Ran::of(sandbox.command("test").env("INSTA_UPDATE", "always")).exits(1);
    ran.rules(
        "SKIP draft, SKIP empty, FAIL misspelt, SKIP unsampled, CE broken, AC right, WA wrong",
    )
    .says("1 problem accepted, 3 skipped; failed: misspelt, broken, wrong\n");
}

#[test]
fn a_group_skips_what_the_full_run_does_and_names_what_it_did_not_run() {
    let sandbox = sandbox();
    sandbox.write("samples/unsampled/1.in.bak", "");
    let ran = sandbox.run("test problems").exits(0);
    ran.rules("SKIP draft, SKIP empty, SKIP unsampled, AC 1").says("samples/unsampled/1.in.bak");
    sandbox.settings("right", "draft = true");
    sandbox.run("test problems").exits(2).says("every problem there is skipped");
}

#[test]
fn an_output_that_is_not_compared_fails_the_full_run_only_for_want_of_an_answer() {
    let sandbox = sandbox();
    sandbox.write("samples/right/2.in", "");
    sandbox.run("test").exits(1).says("RAN  right").says("failed: right");
    sandbox.settings("right", &format!("{PATIENT}\ncompare = 'none'"));
    sandbox.run("test").exits(0).says("RAN  right").says("0 problems accepted, 4 skipped");
}

#[test]
fn the_toolkit_s_tests_are_left_out_only_while_nothing_that_they_passed_on_has_changed() {
    let sandbox = sandbox();
    let tests = r#"#[test] fn own() { std::fs::write("../target/own", "").unwrap() }
        #[test] fn shipped() { std::fs::write("../target/shipped", "").unwrap() }
        #[test] fn data() { assert_eq!(std::fs::read("../docs/data").unwrap(), b"good") }"#;
    sandbox.write("snippets/src/lib.rs", tests);
    sandbox.write("docs/data", "good");
    let run = |command: &mut std::process::Command, code| {
        Ran::of(command).exits(code);
        ["own", "shipped"]
            .map(|test| std::fs::remove_file(sandbox.root.join("target").join(test)).is_ok())
    };
    assert_eq!(run(&mut sandbox.command("test"), 0), [true, true]);
    sandbox.problem("another", ONE, "");
    sandbox.case("right", "2", "", "1");
    assert_eq!(run(&mut sandbox.command("test"), 0), [false, true]);
    assert_eq!(run(sandbox.command("test").env("CI", "1"), 0), [true, true]);
    assert_eq!(run(&mut sandbox.command("test --force"), 0), [true, true]);
    assert_eq!(run(&mut sandbox.command("test --samples"), 0), [false, false]);
    sandbox.run("test --samples --force").exits(2).says("--force is for Cargo's tests");
    sandbox.write("docs/data", "bad");
    for _a_failure_is_not_remembered in 0..2 {
        assert_eq!(run(&mut sandbox.command("test"), 1), [true, true]);
    }
}

#[test]
fn a_test_that_lacked_its_tool_is_tried_until_it_has_run() {
    let sandbox = sandbox();
    let tests = r#"#[test] fn needy() {
        let list = std::env::var("CP_JUDGE_PASSED_OVER").unwrap();
        match std::env::var("TOOL").as_deref() {
            Ok(tool) => assert_eq!(tool, "good"),
            Err(_) => std::fs::write(list, "needy\ta tool\n").unwrap(),
        }
    }"#;
    sandbox.write("snippets/src/lib.rs", tests);
    sandbox.run("test").exits(0).says("Passed over 1 test for want of a tool");
    let with = |tool| Ran::of(sandbox.command("test").env("TOOL", tool));
    with("bad").exits(1).says("the toolkit is unchanged");
    with("good").exits(0);
    with("bad").exits(0);
    Ran::of(sandbox.command("test --force").env("TOOL", "bad")).exits(1);
    with("bad").exits(1);
}

#[test]
fn rows_come_while_later_problems_build_and_those_in_no_group_first() {
    let sandbox = sandbox();
    sandbox.problem("late", ONE, PATIENT);
    sandbox.case("late", "1", "", "1");
    let problems = sandbox.root.join("problems");
    std::fs::create_dir(problems.join("group")).unwrap();
    std::fs::rename(problems.join("late"), problems.join("group/late")).unwrap();
    let mut judge = sandbox.command("test --samples");
    // The spy holds up the compile of `late` for as long as this file is there.
    sandbox.write("hold", "");
    judge.env("RUSTC", sandbox.spy()).env("HOLD", "late").stdout(Stdio::piped());
    let mut judge = judge.spawn().unwrap();
    let mut rows = BufReader::new(judge.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(rows.find(|row| row.starts_with("AC")).unwrap().contains(" right "));
    assert!(sandbox.root.join("hold").exists(), "the row came only after the spy gave up");
    std::fs::remove_file(sandbox.root.join("hold")).unwrap();
    assert!(rows.next().unwrap().starts_with("AC   late "));
    assert_eq!(Vec::from_iter(rows), ["2 problems accepted, 3 skipped; all passed"]);
    assert!(judge.wait().unwrap().success());
}

#[test]
fn a_problem_s_own_tests_run_and_cannot_update_snapshots() {
    let sandbox = sandbox();
    let test =
        r#"#[test] fn own() { panic!("update: {}", std::env::var("INSTA_UPDATE").unwrap()) }"#;
    for (file, with) in [("tests/own.rs", test.into()), ("src/main.rs", format!("{ONE}{test}"))] {
        sandbox.write(&format!("problems/right/{file}"), with);
        let ran = Ran::of(sandbox.command("test").env("INSTA_UPDATE", "always"));
        ran.exits(1).says("update: no").says("failed: Cargo's tests");
        std::fs::remove_file(sandbox.root.join("problems/right").join(file)).unwrap();
    }
}
