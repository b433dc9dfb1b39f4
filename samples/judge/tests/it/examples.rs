//! The examples in the snippets' documentation and in the manual.

use crate::sandbox::{repository, Ran};
use crate::toolchain::{extern_snippets, rustc};
use std::env::consts::EXE_SUFFIX;
use std::process::Command;

/// Cargo would link each one apart, since rustdoc joins only those of edition 2024.
/// `cargo test -p snippets --doc` does so, in the snippets' own edition.
#[test]
fn every_example_of_the_snippets_runs() {
    let beside = rustc().with_file_name(format!("rustdoc{EXE_SUFFIX}"));
    let mut rustdoc = Command::new(if beside.is_file() { beside } else { "rustdoc".into() });
    rustdoc.args(["--test", "--edition=2024", "--crate-name=snippets", "src/lib.rs"]);
    rustdoc.arg(extern_snippets());
    let ran = Ran::of(rustdoc.current_dir(repository().join("snippets"))).exits(0);
    ran.says(" - Manual (line ").says(" - prelude (line ");
}
