//! The ways to the judge: the justfile, the manifest that it builds, and Cargo's alias.

use crate::sandbox::{has_tool, repository, with_forward_slashes, Ran, Sandbox};
use std::process::Command;

/// The recipes that build and run a stand-in for the judge, which prints what it is given.
fn with_recipes() -> Sandbox {
    let sandbox = Sandbox::new();
    let standalone = ["samples/judge/standalone/Cargo.toml", "samples/judge/standalone/Cargo.lock"];
    for file in [["justfile", ".cargo/config.toml"], standalone].concat() {
        sandbox.write(file, std::fs::read(repository().join(file)).unwrap());
    }
    let script = include_str!("../../standalone/build.sh");
    sandbox.write("samples/judge/standalone/build.sh", script.replace('\n', "\r\n"));
    sandbox.write("bundler/Cargo.toml", "[package]\nname = \"bundler\"\nversion.workspace = true");
    sandbox.write("bundler/src/lib.rs", "");
    sandbox.write("samples/judge/templates/old.rs", "");
    sandbox.write("samples/judge/starter/mine.rs", "");
    let judge = r#"fn main() {
        println!("{}", Vec::from_iter(std::env::args().skip(1)).join("|"));
        std::process::exit(7)
    }"#;
    sandbox.write("samples/judge/src/main.rs", judge);
    sandbox
}

fn start(program: &str, sandbox: &Sandbox, words: &[&str]) -> Ran {
    let mut command = Command::new(program);
    command.args(words).current_dir(sandbox.root.join("problems"));
    Ran::of(command.env_remove("CARGO_TARGET_DIR"))
}

#[test]
fn recipes_pass_on_the_folder_the_words_and_the_exit_code() {
    if !has_tool("just") {
        return;
    }
    let sandbox = with_recipes();
    sandbox.write("problems/empty/Cargo.toml", "[half");
    // Windows leaves the choice of target to Cargo, so there it has to be one that runs.
    let host = Ran::of(Command::new("rustc").args(["--print", "host-tuple"])).text;
    let target = if cfg!(windows) { host.trim() } else { "wasm32-unknown-unknown" };
    sandbox.write(".cargo/config.toml", format!("build.target = \"{target}\""));
    let words = ["test", "a b", "한글", "$HOME %PATH% & \"'", "--checked"];
    let just = |words: &[&str]| start("just", &sandbox, words);
    let expected = format!("-C|{}|{}\n", sandbox.root.join("problems").display(), words.join("|"));
    let expected = with_forward_slashes(&expected);
    just(&words).exits(7).says(&expected);

    sandbox.write("samples/judge/templates/new.rs", "");
    assert_eq!(just(&words).text, expected, "nothing is built again");
    let help = sandbox.run("--help").text;
    let commands =
        help.lines().filter_map(|line| line.strip_prefix("cp-judge ")?.split(' ').next());
    let mut listed = just(&[]).exits(0).says("    test *args");
    for command in commands {
        just(&[command]).exits(7).says(&format!("problems|{command}\n"));
        listed = listed.says(&format!("    {command} *args"));
    }
    sandbox.edit("samples/judge/src/main.rs", "exit(7)", "exit(8)");
    just(&words).exits(8);
}

#[test]
#[cfg(unix)]
fn the_judge_is_built_again_however_old_a_changed_source_seems() {
    if !has_tool("just") {
        return;
    }
    let sandbox = with_recipes();
    sandbox.edit("samples/judge/src/main.rs", "exit(7)", "exit(bundler::CODE)");
    for code in [3, 4] {
        sandbox.write("bundler/src/lib.rs", format!("pub const CODE: i32 = {code};"));
        let source = std::fs::File::open(sandbox.root.join("bundler/src/lib.rs")).unwrap();
        source.set_modified(std::time::UNIX_EPOCH).unwrap();
        start("just", &sandbox, &["test"]).exits(code);
    }
    // Cargo puts its own builds here, of whatever sources.
    sandbox.write("target/release/cp-judge", "");
    start("just", &sandbox, &["test"]).exits(4);
    sandbox.write("bundler/src/lib.rs", "broken");
    for _the_old_judge_never_stands_in in 0..2 {
        start("just", &sandbox, &["test"]).exits(2).says("could not compile");
    }
    assert_eq!(sandbox.list("target/recipes"), ["cp-judge", "cp-judge.sources"]);
}

#[test]
#[cfg(unix)]
fn a_rust_that_is_too_old_is_told_so() {
    use std::os::unix::fs::PermissionsExt;
    if !has_tool("just") {
        return;
    }
    let sandbox = with_recipes();
    sandbox.write("old", "#!/bin/sh\nprintf 'host: any\\nrelease: 1.73.0\\n'\n");
    let old = sandbox.root.join("old");
    std::fs::set_permissions(&old, PermissionsExt::from_mode(0o755)).unwrap();
    let mut just = Command::new("just");
    just.arg("test").current_dir(&sandbox.root).env("RUSTC", old).env_remove("CARGO_TARGET_DIR");
    let needed = env!("CARGO_PKG_RUST_VERSION");
    Ran::of(&mut just).exits(2).says(&format!("need Rust {needed} or later, and this is 1.73;"));
}

#[test]
fn cargo_has_an_alias_for_the_judge() {
    let sandbox = with_recipes();
    sandbox.edit("Cargo.toml", "\"snippets\"]", "\"snippets\", \"samples/judge\"]");
    sandbox.write("samples/judge/Cargo.toml", "[package]\nname = \"judge\"\nedition = \"2021\"");
    let ran = start("cargo", &sandbox, &["judge", "test", "a b", "--checked"]);
    assert_eq!(ran.exits(7).text, "test|a b|--checked\n");
}

#[test]
fn the_standalone_manifest_agrees_with_the_judge_s_own() {
    let manifest = include_str!("../../standalone/Cargo.toml");
    for (key, value) in
        [("version", env!("CARGO_PKG_VERSION")), ("rust-version", env!("CARGO_PKG_RUST_VERSION"))]
    {
        assert!(manifest.lines().any(|line| line == format!("{key} = \"{value}\"")), "{key}");
    }
}
