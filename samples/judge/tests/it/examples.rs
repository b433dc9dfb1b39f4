//! The examples in the snippets' documentation and in the manual.

use crate::sandbox::{repository, rustc, Ran};
use bundler::support::json::Json;
use std::env::consts::EXE_SUFFIX;
use std::process::Command;

/// Cargo would link each one apart, since rustdoc joins only those of edition 2024.
/// `cargo test -p snippets --doc` does so, in the snippets' own edition.
#[test]
fn every_example_of_the_snippets_runs() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--package=snippets", "--profile=test", "--message-format=json"]);
    let built = bundler::support::cargo::output(cargo.current_dir(repository())).unwrap();
    let is_library = |message: &Json| message["reason"].text() == "compiler-artifact";
    let library = built.lines().flat_map(Json::parse).find(is_library).unwrap();

    let beside = rustc().with_file_name(format!("rustdoc{EXE_SUFFIX}"));
    let mut rustdoc = Command::new(if beside.is_file() { beside } else { "rustdoc".into() });
    rustdoc.args(["--test", "--edition=2024", "--crate-name=snippets", "src/lib.rs"]);
    rustdoc.arg(format!("--extern=snippets={}", library["filenames"].items()[0].text()));
    let ran = Ran::of(rustdoc.current_dir(repository().join("snippets"))).exits(0);
    ran.says(" - Manual (line ").says(" - prelude (line ");
}
