//! Bundling, compiling and their caches.

use crate::sandbox::{Ran, Sandbox, PATIENT};
use std::fs;
use std::os::unix::fs::PermissionsExt;

const SOLUTION: &str = "problems/p/src/main.rs";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("snippets/src/lib.rs", "pub mod own;\npub mod other;\n");
    sandbox.write("snippets/src/own.rs", "pub fn one() -> u8 {\n    1\n}\n");
    sandbox.write("snippets/src/other.rs", "pub fn two() {}\n");
    let source = "// Prints 1.\nfn main() {\n    println!(\"{}\", snippets::own::one());\n}\n";
    sandbox.problem("p", source, PATIENT);
    sandbox.case("p", "1", "", "1");
    sandbox
}

#[test]
fn only_a_change_of_source_compiler_or_flags_compiles() {
    let sandbox = sandbox();
    let spy = "#!/bin/sh\necho \"$*\" >> \"$0.log\"\n[ \"$1\" = -vV ] && echo \"$RELEASE\"\nexec rustc \"$@\"\n";
    sandbox.write("spy", spy);
    fs::set_permissions(sandbox.root.join("spy"), fs::Permissions::from_mode(0o755)).unwrap();
    // How often rustc made a binary, and how often it did anything but say its version.
    let compiles = |line: &str, release: &str, row: &str| {
        sandbox.write("spy.log", "");
        Ran::of(sandbox.command(line).env("RUSTC", "./spy").env("RELEASE", release)).rules(row);
        let log = sandbox.read("spy.log");
        let count = |wanted: fn(&&str) -> bool| log.lines().filter(wanted).count();
        (count(|call| call.starts_with("-O")), count(|call| *call != "-vV"))
    };
    assert_eq!(compiles("test p", "", "AC 1").0, 1);
    assert_eq!(compiles("test p", "", "AC 1"), (0, 0));
    assert_eq!(compiles("test p --checked", "", "AC 1"), (1, 1));
    sandbox.write(SOLUTION, sandbox.read(SOLUTION));
    assert_eq!(compiles("test p", "", "AC 1"), (0, 0));
    assert_eq!(compiles("test p", "newer", "AC 1").0, 1);
    sandbox.edit("snippets/src/other.rs", "two", "three");
    assert_eq!(compiles("test p", "newer", "AC 1").0, 0);
    sandbox.edit("snippets/src/own.rs", "1", "2");
    assert_eq!(compiles("test p", "newer", "WA 1").0, 1);
    sandbox.edit(SOLUTION, "one()", "one() - 1");
    assert_eq!(compiles("test p", "newer", "AC 1").0, 1);
}

#[test]
fn a_failed_build_leaves_nothing_stale_to_run_or_submit() {
    let sandbox = sandbox();
    sandbox.run("test p").exits(0);
    let submission = sandbox.read("target/submissions/p.rs");
    let size = format!("target/submissions/p.rs ({} bytes)\n", submission.len());
    assert_eq!(sandbox.run("bundle p").exits(0).text, size);

    sandbox.edit(SOLUTION, "one()", "one(5)");
    sandbox.run("test p").exits(1).rules("CE p").says("problems/p/src/main.rs:3:");
    sandbox.run("run p").exits(2).says("problems/p/src/main.rs:3:");
    sandbox.run("bundle").exits(1).rules("CE p").says("target/submissions/empty.rs");
    assert_eq!(sandbox.list("target/submissions"), ["empty.rs"]);
}

#[test]
fn an_error_that_only_the_last_compile_meets_is_at_the_user_s_line() {
    let sandbox = sandbox();
    sandbox
        .write(SOLUTION, "fn main() {\n    #[cfg(ONLINE_JUDGE)]\n    compile_error!(\"no\");\n}\n");
    let ran = sandbox.run("test p").exits(1).rules("CE p").says("problems/p/src/main.rs:3:5");
    // The rest is rustc's wording, which changes.
    let start = Vec::from_iter(ran.text.lines().take(3)).join("\n");
    insta::assert_snapshot!("compile_error", start);
}

#[test]
fn everything_built_goes_to_cargo_s_target_folder() {
    let sandbox = sandbox();
    Ran::of(sandbox.command("test p").env("CARGO_TARGET_DIR", "built = here")).exits(0);
    assert_eq!(sandbox.list("built = here"), ["judge", "submissions"]);
    assert!(!sandbox.root.join("target").exists());
}

#[test]
fn a_damaged_cache_is_made_again() {
    let sandbox = sandbox();
    sandbox.run("test p").exits(0);
    for record in sandbox.list("target/judge/p").iter().filter(|name| *name != "solution") {
        let path = format!("target/judge/p/{record}");
        sandbox.write(&path, &sandbox.read(&path)[..20]);
    }
    sandbox.run("test p").exits(0);
}
