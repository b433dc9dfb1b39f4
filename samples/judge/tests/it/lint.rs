//! `lint`, on a whole workspace and on one problem.

use crate::sandbox::{has_tool, Sandbox};

const ONE: &str = "fn main() {\n    println!(\"1\");\n}\n";

/// None where rustfmt or clippy is missing: people who only run the tests need not have them.
fn sandbox() -> Option<Sandbox> {
    if !(has_tool("cargo-fmt") && has_tool("cargo-clippy")) {
        return None;
    }
    let sandbox = Sandbox::new();
    sandbox.write("snippets/src/lib.rs", "//! Nothing.\n");
    sandbox.problem("draft", "fn  main( {", "draft = true");
    sandbox.problem("unsampled", "fn  main( {", "");
    sandbox.problem("right", ONE, "");
    ["draft", "right"].into_iter().for_each(|name| sandbox.case(name, "1", "", "1"));
    Some(sandbox)
}

#[test]
fn lints_leave_out_skipped_problems_unless_they_are_named() {
    let Some(sandbox) = sandbox() else { return };
    sandbox.run("lint").exits(0).rules("SKIP draft, SKIP empty, SKIP unsampled");
    sandbox.run("lint draft").exits(1).says("unclosed delimiter");
    sandbox.edit("problems/right/src/main.rs", "    println", "println");
    sandbox.run("lint").exits(1).says("Diff in");
    sandbox.run("lint empty").exits(0);
    sandbox.write("problems/right/src/main.rs", ONE);
    sandbox.run("add right brute").exits(0);
    sandbox.write("problems/right/brute.rs", "fn main() {\n    return;\n}\n");
    sandbox.run("lint").exits(1).says("needless_return");
}

#[test]
fn what_the_oldest_compiler_lacks_is_told_first_and_once() {
    let Some(sandbox) = sandbox() else { return };
    sandbox.edit("problems/right/Cargo.toml", "edition", "rust-version = \"1.73\"\nedition");
    let source = "fn main() { let idle = 1; println!(\"{}\", matches!(9u32.isqrt(), 0..5)); }";
    sandbox.write("problems/right/src/main.rs", source);
    let text = sandbox.run("lint right").exits(1).text;
    assert!(text.starts_with("The oldest judge's compiler would refuse this:\n"), "{text}");
    let pattern = "Rust 1.73 lacks a range pattern";
    let places =
        [pattern, "is stable since `1.84", "unused variable: `idle`", "Diff in"].map(|words| {
            assert_eq!(text.matches(words).count(), 1, "{words} in {text}");
            text.find(words)
        });
    assert!(places.is_sorted(), "{text}");
}
