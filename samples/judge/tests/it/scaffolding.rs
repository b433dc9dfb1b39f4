//! `new` and `add`.

use crate::sandbox::{Ran, Sandbox};
use insta::assert_snapshot;
use std::process::Command;

#[test]
fn a_new_problem_and_its_helpers_work_with_no_other_edit() {
    let sandbox = Sandbox::new();
    assert_snapshot!("new", sandbox.run("new abc300-a").exits(0).text);
    assert!(sandbox.list("samples/abc300-a").is_empty());
    sandbox.case("abc300-a", "1", "5", "5");
    sandbox.run("test abc300-a").exits(0);

    sandbox.run("new other").exits(0);
    sandbox.run("add other checker").exits(0);
    for helper in ["generator", "brute", "checker", "interactor", "brute"] {
        sandbox.run(&format!("add abc300-a {helper}")).exits(0);
    }
    assert_snapshot!("new_manifest", sandbox.read("problems/abc300-a/Cargo.toml"));
    let cargo = |line: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(line.split(' ')).current_dir(&sandbox.root).env_remove("CARGO_TARGET_DIR");
        Ran::of(
            cargo.stdin(std::fs::File::open(sandbox.root.join("samples/abc300-a/1.in")).unwrap()),
        )
    };
    assert_eq!(cargo("check --quiet --workspace --examples").exits(0).text, "", "no warnings");
    assert_eq!(cargo("run --quiet -p abc300-a").exits(0).text, "5\n");
    sandbox.run("test abc300-a").rules("FAIL 1").says("interactor.rs crashed");
}

#[test]
fn bad_names_are_refused_and_leave_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("Cargo.lock", "[[package]]\nname = \"insta\"\nsource = \"registry\"\n");
    let before = [".", "problems", "samples"].map(|folder| sandbox.list(folder));
    let long = "a".repeat(65);
    let names = [
        "", "1000", "a b", "../up", "a/b", "a.b", "문제", "a\"\n", &long, "judge", "cp_judge",
        "queue", "lib", "fn", "test", "deps", "NUL", "insta", "empty", "Empty",
    ];
    let report = names.map(|name| Ran::of(sandbox.command("new").arg(name)).exits(2).text);
    assert_snapshot!("bad_names", report.concat());
    assert_eq!([".", "problems", "samples"].map(|folder| sandbox.list(folder)), before);
    assert_eq!(sandbox.read("problems/empty/src/main.rs"), "fn main() {}\n");
}

#[test]
fn a_failure_midway_leaves_no_half_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("samples/blocked", "a file where the folder should go");
    let before = sandbox.list(".");
    sandbox.run("new blocked").exits(2).says("samples/blocked");
    assert_eq!((sandbox.list("."), sandbox.list("problems")), (before, vec!["empty".into()]));
}

#[test]
fn files_that_are_there_are_kept() {
    let sandbox = Sandbox::new();
    sandbox.case("p", "mine", "1", "1");
    sandbox.run("new p").exits(0);
    assert_eq!(sandbox.list("samples/p"), ["mine.in", "mine.out"]);
    sandbox.write("problems/p/brute.rs", "// mine");
    sandbox.run("add p brute").exits(0).says("Kept");
    assert_eq!(sandbox.read("problems/p/brute.rs"), "// mine");
    assert!(sandbox.read("problems/p/Cargo.toml").ends_with("path = \"brute.rs\"\n"));
}
