//! Problems in groups, and folders that are no problems.

use crate::sandbox::{Ran, Sandbox, PATIENT};
use insta::assert_snapshot;
use std::fs;

const ONE: &str = "fn main() {\n    println!(\"1\");\n}\n";

/// Adds a problem that is accepted, in the folder `problems/PATH`.
fn add(sandbox: &Sandbox, path: &str) {
    let name = path.rsplit('/').next().unwrap();
    sandbox.problem(name, ONE, PATIENT);
    sandbox.case(name, name, "", "1");
    relocate(sandbox, name, path);
}

fn relocate(sandbox: &Sandbox, from: &str, to: &str) {
    let [from, to] = [from, to].map(|path| sandbox.root.join("problems").join(path));
    if from != to {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::rename(from, to).unwrap();
    }
}

#[test]
fn a_problem_is_found_wherever_it_is_moved() {
    let sandbox = Sandbox::new();
    add(&sandbox, "a");
    sandbox.run("test a").exits(0);
    relocate(&sandbox, "a", "대회 1/day/a");
    sandbox.write("problems/대회 1/day/a/src/bin/wrong.rs", "fn main() {}");
    for word in ["a", "대회 1/day/a", "problems/대회 1/day/a/src/main.rs", "samples/a"] {
        Ran::of(sandbox.command("test").arg(word)).exits(0).rules("AC a");
    }
    Ran::of(sandbox.command("test").arg("대회 1/day/a/src/bin/wrong.rs")).exits(1).rules("WA a");
}

#[test]
fn a_group_stands_for_all_the_problems_below_it() {
    let sandbox = Sandbox::new();
    ["cf/round/a", "cf/round/b", "cf/c", "cfx"].iter().for_each(|path| add(&sandbox, path));
    for word in ["round", "cf/round", "problems/cf/round/", "round b"] {
        sandbox.run(&format!("test {word}")).exits(0).rules("AC a, AC b");
    }
    Ran::of(sandbox.command("test .").current_dir(sandbox.root.join("problems/cf")))
        .rules("AC c, AC a, AC b");
    sandbox.run("bundle round").exits(0).says("a.rs").says("b.rs");
    sandbox.run("run round").exits(2).says("`round` is a group");
    sandbox.run("test rounb").exits(2).says("did you mean `round`?");
}

#[test]
fn a_group_s_last_line_names_what_failed_and_what_was_skipped() {
    let sandbox = Sandbox::new();
    ["round/a", "round/b"].iter().for_each(|path| add(&sandbox, path));
    sandbox.case("b", "b", "", "2");
    sandbox.run("new round/c").exits(0);
    let text = sandbox.run("test round").exits(1).text;
    assert!(text.ends_with("1 of 3 problems accepted; failed: b; skipped: c\n"), "{text}");
}

#[test]
fn every_contest_has_an_a() {
    let sandbox = Sandbox::new().with_plain_template();
    let ran = sandbox.run("new abc400/a abc401/a").exits(0);
    ran.says("problems/abc401/a/src/main.rs").says("samples/abc401-a");
    sandbox.write("problems/abc401/a/src/main.rs", ONE);
    sandbox.case("a", "first", "5", "5");
    // Git keeps no empty folder, and the other contest's cases must not stand in.
    fs::remove_dir(sandbox.root.join("samples/abc401-a")).unwrap();
    sandbox.run("test abc401/a").exits(2).says("samples/abc401-a: no cases");
    sandbox.case("abc401-a", "second", "5", "1");
    for (line, row) in [
        ("test abc400/a", "AC first"),
        ("test samples/a", "AC first"),
        ("-C problems/abc400 test a", "AC first"),
        ("test abc401-a", "AC second"),
        ("-C problems/abc401 test a", "AC second"),
        ("-C problems/abc401/a/src test a", "AC second"),
        ("-C problems/abc400/a test --case first", "AC first"),
        ("test", "SKIP empty, AC abc400/a, AC abc401/a"),
    ] {
        sandbox.run(line).exits(0).rules(row);
    }
    assert_eq!(sandbox.list("target/submissions"), ["a.rs", "abc401-a.rs"]);
    for line in ["test a", "copy a", "-C problems bundle a"] {
        sandbox.run(line).exits(2).says("several problems").says("abc400/a, abc401/a");
    }
    // Its samples stay its own, wherever it goes and whichever others do.
    fs::remove_dir_all(sandbox.root.join("problems/abc400")).unwrap();
    relocate(&sandbox, "abc401/a", "done/a");
    sandbox.run("test a").exits(0).rules("AC second");
}

#[test]
fn a_name_that_is_taken_gets_a_prefix_that_cargo_accepts() {
    let sandbox = Sandbox::new().with_plain_template();
    sandbox.run("new x/a 대회/A 2026/1/a x-y/a x/y/a a").exits(0);
    sandbox.run("-C problems/x/a/src new b").exits(0);
    assert_eq!(sandbox.list("problems/x"), ["a", "b", "y"]);
    let names = ["a", "b", "p-2-a", "p-2026-1-a", "p-A", "x-y-2-a", "x-y-a"];
    assert_eq!(sandbox.list("samples"), names);
    sandbox.case("p-2-a", "top", "5", "5");
    sandbox.run("-C problems/x test problems/a").exits(0).rules("AC top");
}

#[test]
fn a_package_that_was_renamed_by_hand_keeps_its_samples() {
    let sandbox = Sandbox::new();
    add(&sandbox, "round/a");
    sandbox.edit("problems/round/a/Cargo.toml", "\"a\"", "\"round-a\"");
    sandbox.run("new next/a").exits(0);
    sandbox.run("test round/a").exits(0).rules("AC a");
}

#[test]
fn new_and_add_tell_of_what_is_in_their_way() {
    let sandbox = Sandbox::new();
    sandbox.case("a", "old", "1", "1");
    sandbox.run("new a").exits(0).says("takes over the cases that are already in samples/a");
    sandbox.settings("a", "compare = 'none'");
    sandbox.run("add a checker").exits(0).says("`compare` has no effect beside a checker");
}

#[test]
fn inside_a_problem_its_name_may_be_left_out() {
    let sandbox = Sandbox::new();
    add(&sandbox, "round/a");
    let inside = |line| Ran::of(&mut sandbox.command(&format!("-C problems/round/a/src {line}")));
    assert_eq!(inside("run").exits(0).text, "1\n");
    inside("add brute").exits(0);
    assert!(sandbox.root.join("problems/round/a/brute.rs").exists());
    sandbox.run("run").exits(2).says("name a problem, or run this in its folder");
}

#[test]
fn a_problem_may_have_a_snippet_s_name() {
    let sandbox = Sandbox::new();
    sandbox.run("new queue").exits(0);
    sandbox.case("queue", "1", "5", "5");
    sandbox.run("test queue").exits(0);
    sandbox.run("snippet queue").exits(0).says("mod queue");
}

#[test]
fn folders_that_are_no_problems_are_passed_over() {
    let sandbox = Sandbox::new();
    add(&sandbox, "a");
    for file in [".vscode/settings.json", "notes/deep/ideas.md", "README.md"] {
        sandbox.write(&format!("problems/{file}"), "");
    }
    sandbox.run("test").exits(0).says("1 problem accepted, 1 skipped");
}

#[test]
fn a_folder_that_stops_cargo_is_named_with_its_cure() {
    let sandbox = Sandbox::new();
    add(&sandbox, "a");
    sandbox.run("test a").exits(0);
    let manifest = sandbox.read("problems/a/Cargo.toml");
    let mut report = String::new();
    for (folder, manifest) in [
        ("a copy", Some(manifest.clone())),
        ("old/a", Some(manifest.replace("\"a\"", "\"other\""))),
        (".trash", None),
        ("half", Some("[package".into())),
    ] {
        sandbox.write(&format!("problems/{folder}/src/main.rs"), ONE);
        manifest.inspect(|it| sandbox.write(&format!("problems/{folder}/Cargo.toml"), it));
        sandbox.edit("problems/a/src/main.rs", "main", "main ");
        let ran = sandbox.run("test problems/a");
        assert!(ran.code != Some(0) && !ran.text.contains("CE "), "{}", ran.text);
        // What comes before the last line is Cargo's own.
        report += &format!(
            "{}\n",
            ran.says(folder.rsplit('/').next().unwrap()).steady().lines().last().unwrap()
        );
        fs::remove_dir_all(sandbox.root.join("problems").join(folder)).unwrap();
    }
    assert_snapshot!("stray_folders", report);
}

#[test]
fn a_member_that_cargo_listed_by_name_and_that_has_moved_is_named() {
    let sandbox = Sandbox::new();
    sandbox.edit("Cargo.toml", "\"snippets\"]", "\"problems/moved\", \"snippets\"]");
    let ran = sandbox.run("test empty").exits(2);
    ran.says("problems/moved is gone, but `members` in Cargo.toml").says("delete that entry");
}

#[test]
fn an_emptied_workspace_takes_a_first_problem() {
    let sandbox = Sandbox::new().with_plain_template();
    fs::remove_dir_all(sandbox.root.join("problems")).unwrap();
    sandbox.run("test").exits(0).says("0 problems accepted");
    sandbox.run("test a").exits(2).says("`just new NAME`");
    sandbox.run("new first").exits(0);
    sandbox.case("first", "1", "5", "5");
    sandbox.run("test first").exits(0);
}

#[test]
fn brackets_in_the_path_are_named() {
    let mut sandbox = Sandbox::new();
    add(&sandbox, "a");
    let mut bracketed = sandbox.root.clone().into_os_string();
    bracketed.push(" [1]");
    fs::rename(&sandbox.root, &bracketed).unwrap();
    sandbox.root = bracketed.into();
    sandbox.run("test a").exits(2).says("brackets").says(" [1]").says("rename the folder");
}

#[test]
fn new_tells_where_each_namesake_s_cases_go_and_that_a_problem_exists() {
    let sandbox = Sandbox::new();
    sandbox.run("new abc400/a").exits(0);
    let ran = sandbox.run("new abc401/a abc401/b").exits(0);
    let ran = ran.says("in samples/abc401-a; `just case abc401/a`").says("in samples/b;");
    assert!(!ran.text.contains("samples/NAME"), "{}", ran.text);
    sandbox.run("new abc401/a").exits(2).says("problems/abc401/a already exists");
}
