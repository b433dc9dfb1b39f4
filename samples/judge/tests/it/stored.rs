//! What earlier releases wrote opens as it is.

use crate::sandbox::Sandbox;

/// A problem's manifest, as every release has written it, with `{settings}` for those of its own.
const MANIFEST: &str = r#"[package]
name = "{name}"
description = "A. Half"
edition.workspace = true
rust-version.workspace = true

[package.metadata.judge]
url = "https://codeforces.com/contest/1/problem/A"
time-limit-ms = 60000
memory-limit-mb = 256
{settings}
# draft = true

[dependencies]
snippets.workspace = true

[lints]
workspace = true

[[example]]
name = "{name}-brute"
path = "brute.rs"
"#;

const SOLUTION: &str = r#"//! A. Half

use snippets::{scanner::Scanner, writer::Writer};

fn main() {
    let (mut input, mut out) = (Scanner::stdin(), Writer::stdout());
    let n: usize = input.read();
    out.line(format!("Half {}", n as f64 / 2.0));
}
"#;

/// Stores a problem whose sample is accepted only under its `settings`, and judges it.
fn opens(sandbox: &Sandbox, path: &str, settings: &str, answer: &str) {
    let name = path.rsplit('/').next().unwrap();
    let manifest = MANIFEST.replace("{name}", name).replace("{settings}", settings);
    let files = [("Cargo.toml", &*manifest), ("src/main.rs", SOLUTION), ("brute.rs", SOLUTION)];
    let files = files.map(|(file, text)| (format!("problems/{path}/{file}"), text));
    files.iter().for_each(|(path, text)| sandbox.write(path, text));
    sandbox.case(name, "statement-1", "5\n", answer);
    sandbox.run(&format!("test {name}")).exits(0).rules("AC statement-1");
    sandbox.run("test").exits(0).rules(&format!("SKIP empty, AC {name}"));
    // A namesake takes nothing from it.
    sandbox.run(&format!("new later/{name}")).exits(0);
    sandbox.run(&format!("test problems/{path}")).exits(0).rules("AC statement-1");
    assert_eq!(sandbox.list("target/submissions"), [format!("{name}.rs")]);
    files.iter().for_each(|(path, text)| assert_eq!(sandbox.read(path), *text));
}

#[test]
fn a_problem_from_before_there_were_groups() {
    opens(&Sandbox::new(), "cf-1-a", "absolute-tolerance = 1e-6", "Half 2.5000001\n");
}

#[test]
fn a_problem_in_a_group() {
    opens(&Sandbox::new(), "cf/round/a", "compare = \"tokens-any-case\"", "HALF\n2.5\n");
}
