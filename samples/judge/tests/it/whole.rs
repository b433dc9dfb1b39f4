//! `test` and `check` on a whole workspace.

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

/// Adds a package whose tests each leave a file in `target/`, and fail if `FAIL` is set.
fn add_tests(sandbox: &Sandbox, package: &str, tests: &[&str]) {
    sandbox.edit("Cargo.toml", "members = [", &format!("members = [\"{package}\", "));
    let manifest =
        format!("package = {{ name = '{package}', edition = '2021' }}\nlib.doctest = false");
    sandbox.write(&format!("{package}/Cargo.toml"), manifest);
    let body = |test| {
        format!(
            r#"std::fs::write("../target/{test}", "").unwrap(); assert!(std::env::var("FAIL").is_err())"#
        )
    };
    let tests = tests.iter().map(|test| format!("#[test] fn {test}() {{ {} }}", body(test)));
    sandbox.write(&format!("{package}/src/lib.rs"), String::from_iter(tests));
}

#[test]
fn test_runs_only_the_problems_snapshots_and_check_runs_every_test_each_time() {
    let sandbox = sandbox();
    add_tests(&sandbox, "judge-snapshots", &["problems_match", "others_match"]);
    add_tests(&sandbox, "tool", &["own"]);
    let tests_of = |command| {
        sandbox.run(command).exits(0);
        let has_run = |test| std::fs::remove_file(sandbox.root.join("target").join(test)).is_ok();
        ["problems_match", "others_match", "own"].map(has_run)
    };
    assert_eq!(tests_of("test"), [true, false, false]);
    assert_eq!([tests_of("check"), tests_of("check")], [[true; 3]; 2]);
    Ran::of(sandbox.command("test").env("FAIL", "1")).exits(1).says("failed: the snapshots");
    Ran::of(sandbox.command("check").env("FAIL", "1")).exits(1).says("failed: Cargo's tests");
}

#[test]
fn the_regression_tests_are_a_workspace_that_is_reached_from_the_one_around_it() {
    let sandbox = sandbox();
    let verify = |path: &str, text: &str| sandbox.write(&format!("snippets/verify/{path}"), text);
    verify("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['problems/*']");
    for name in ["inner", "right"] {
        let manifest = format!("package = {{ name = '{name}', edition = '2021' }}");
        verify(&format!("problems/{name}/Cargo.toml"), &manifest);
        verify(&format!("problems/{name}/src/main.rs"), &ONE.replace('1', "2"));
        verify(&format!("samples/{name}/theirs.in"), "");
        verify(&format!("samples/{name}/theirs.out"), "2");
    }
    sandbox.run("test inner right").exits(0).rules("AC theirs, AC 1");
    sandbox.run("test innex").exits(2).says("did you mean `inner`?");
    sandbox.run("test").exits(0).says("1 problem accepted");
    // As the justfile runs it.
    let mut inside = sandbox.command("-C snippets/verify/problems test");
    Ran::of(inside.env("CP_JUDGE_ROOT", &sandbox.root)).exits(0).rules("AC inner, AC right");
    sandbox.run("check").exits(0).says("3 problems accepted");
    assert!(sandbox.read("target/submissions/right.rs").contains(ONE), "it is not the user's");
}

#[test]
fn rows_come_while_later_problems_build_and_those_in_no_group_first() {
    let sandbox = sandbox();
    sandbox.problem("late", ONE, PATIENT);
    sandbox.case("late", "1", "", "1");
    let problems = sandbox.root.join("problems");
    std::fs::create_dir(problems.join("group")).unwrap();
    std::fs::rename(problems.join("late"), problems.join("group/late")).unwrap();
    let mut judge = sandbox.command("test");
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
        let ran = Ran::of(sandbox.command("check").env("INSTA_UPDATE", "always"));
        ran.exits(1).says("update: no").says("failed: Cargo's tests");
        std::fs::remove_file(sandbox.root.join("problems/right").join(file)).unwrap();
    }
}
