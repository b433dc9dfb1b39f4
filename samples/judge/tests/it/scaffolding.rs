//! `new`, `add` and `case`, and their templates.

use crate::sandbox::{Ran, Sandbox};
use insta::assert_snapshot;
use std::fs::File;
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
        Ran::of(cargo.stdin(File::open(sandbox.root.join("samples/abc300-a/1.in")).unwrap()))
    };
    let checked = cargo("check --quiet --workspace --examples").exits(0);
    assert!(!checked.text.contains("problems/"), "a template draws a warning:\n{}", checked.text);
    assert!(cargo("run --quiet -p abc300-a").exits(0).text.starts_with("5\n"));
    sandbox.run("test abc300-a").rules("FAIL 1").says("interactor.rs crashed");
}

#[test]
fn bad_names_are_refused_and_leave_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("Cargo.lock", "[[package]]\nname = \"insta\"\nsource = \"registry\"\n");
    let before = [".", "problems", "samples"].map(|folder| sandbox.list(folder));
    let long = "a".repeat(65);
    let names = [
        "", "1000", "a b", "../up", "src/b", "empty/b", "/b", "a.b", "문제", "a\"\n", &long,
        "judge", "cp_judge", "src", "fn", "test", "deps", "NUL", "insta", "empty", "Empty",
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

#[test]
fn several_problems_are_made_together_or_not_at_all() {
    let sandbox = Sandbox::new();
    sandbox.run("new a b A").exits(2).says("a problem has that name");
    assert_eq!(sandbox.list("problems"), ["empty"]);
    let ran = sandbox.run("new a 2026/round/b problems/2026/c").exits(0);
    assert_snapshot!("new_several", ran.steady());
    assert_eq!(sandbox.list("problems/2026"), ["c", "round"]);
    assert_eq!(sandbox.list("samples"), ["a", "b", "c"]);
    sandbox.run("new 2026/round").exits(2).says("is there already");
}

#[test]
fn each_template_solves_its_form_of_input() {
    let sandbox = Sandbox::new();
    for (template, input, answer) in [
        ("single", "7", "7"),
        ("multi", "2\n7\n8", "7\n8"),
        ("numbered", "2\n7\n8", "Case #1: 7\nCase #2: 8"),
    ] {
        sandbox.run(&format!("new {template} --template {template}")).exits(0);
        sandbox.case(template, "1", input, answer);
    }
    sandbox.run("test single multi numbered").exits(0).rules("AC 1, AC 1, AC 1");
}

#[test]
fn the_user_s_templates_are_read_as_they_are_saved() {
    let sandbox = Sandbox::new();
    let write = |file: &str, text| sandbox.write(&format!("samples/judge/templates/{file}"), text);
    write("solutions/single.rs", "fn main() {}\n");
    write("solutions/mine.rs", "\u{feff}// {name}\r\nfn main() {}");
    write("manifest.toml", "[package]\r\nname = \"{name}\"\r\nmetadata = { a = {} }\r\n");
    write("brute.rs", "// My brute force.\n");
    sandbox.run("new p --template mine").exits(0);
    sandbox.run("add p brute").exits(0);
    assert_eq!(sandbox.read("problems/p/src/main.rs"), "//! p\n\n// {name}\nfn main() {}\n");
    assert_eq!(sandbox.read("problems/p/brute.rs"), "// My brute force.\n");
    let manifest = sandbox.read("problems/p/Cargo.toml");
    assert!(manifest.starts_with("[package]\nname = \"p\"\nmetadata = { a = {} }\n"), "{manifest}");
    sandbox
        .run("new q --template ../brute")
        .exits(2)
        .says("there are: mine, multi, numbered, single");
    // Those that the workspace lacks are the judge's.
    sandbox.run("new q --template numbered").exits(0);
    assert!(sandbox.read("problems/q/src/main.rs").contains("Case #"));
}

#[test]
#[cfg(unix)]
fn a_linked_manifest_stays_a_link() {
    let sandbox = Sandbox::new();
    let (link, real) = (sandbox.root.join("problems/empty/Cargo.toml"), sandbox.root.join("real"));
    std::fs::rename(&link, &real).unwrap();
    std::os::unix::fs::symlink(real, &link).unwrap();
    sandbox.run("add empty brute").exits(0);
    assert!(link.is_symlink() && sandbox.read("real").ends_with("path = \"brute.rs\"\n"));
}

#[test]
fn piped_cases_take_the_next_free_number() {
    let sandbox = Sandbox::new();
    sandbox.case("empty", "1", "mine", "mine");
    sandbox.write("samples/empty/3.ans", "half a case");
    let pipe = |folder: &str, line: &str, text: &str| {
        sandbox.write("piped", text);
        let (mut command, piped) = (sandbox.command(line), sandbox.root.join("piped"));
        Ran::of(command.current_dir(sandbox.root.join(folder)).stdin(File::open(piped).unwrap()))
    };
    let reports = [
        pipe("", "case empty", "\u{feff}1 2\r\n---\r\n3").exits(0),
        pipe("", "case empty --answer -5", "-5\n").exits(0),
        pipe("", "case empty", " \n").exits(2),
        pipe("", "case", "1\n").exits(2),
    ];
    assert_snapshot!("case", reports.map(|ran| ran.steady()).concat());
    pipe("problems/empty/src", "case", "here").exits(0);
    assert_eq!(
        sandbox.list("samples/empty"),
        ["1.in", "1.out", "2.in", "3.ans", "4.in", "4.out", "5.in"]
    );
    let saved =
        ["1.in", "2.in", "4.out", "5.in"].map(|it| sandbox.read(&format!("samples/empty/{it}")));
    assert_eq!(saved, ["mine", "1 2\n---\n3\n", "-5\n", "here\n"]);
}
