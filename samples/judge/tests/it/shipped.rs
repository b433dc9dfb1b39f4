//! Judges the problems that have a snapshot, and snapshots their snippets and their answers.
//!
//! Problems and cases that a user adds or deletes change no snapshot. To take in a problem or its
//! new cases, name it in `SNAPSHOT_PROBLEMS` (or say `all`) and let insta update.

use crate::sandbox::{repository, Ran};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const SNAPSHOTS: &str = "samples/judge/tests/it/problems";

#[test]
fn shipped_problems_are_accepted_and_match_their_snapshots() {
    let renewed = std::env::var("SNAPSHOT_PROBLEMS").unwrap_or_default();
    let is_renewed = |name: &str| renewed.split([',', ' ']).any(|it| it == name || it == "all");
    let mut problems = stems("problems", "");
    problems.retain(|name| (is_renewed(name) || snapshot(name).is_some()) && !is_skipped(name));
    if problems.is_empty() {
        return;
    }
    // The `.out` files alone say what is right, so that no snapshot can bless a wrong answer.
    Ran::of(judge().arg("test").args(&problems)).exits(0);
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(repository().join(SNAPSHOTS));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for name in &problems {
        let old = snapshot(name).filter(|_| !is_renewed(name));
        let text = format!("snippets: {}\n{}", snippets(name).join(", "), answers(name, old));
        settings.bind(|| insta::assert_snapshot!(name.as_str(), text));
    }
}

fn target() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

fn judge() -> Command {
    let mut judge = Command::new(env!("CARGO_BIN_EXE_cp-judge"));
    judge.env("CP_JUDGE_ROOT", repository()).env("CARGO_TARGET_DIR", target());
    judge
}

/// The sorted names in a folder that end in `suffix`, without it.
fn stems(folder: &str, suffix: &str) -> Vec<String> {
    let entries = fs::read_dir(repository().join(folder)).into_iter().flatten().flatten();
    let names = entries.flat_map(|entry| entry.file_name().into_string());
    let mut stems =
        Vec::from_iter(names.filter_map(|name| Some(name.strip_suffix(suffix)?.into())));
    stems.sort();
    stems
}

fn snapshot(name: &str) -> Option<String> {
    fs::read_to_string(repository().join(format!("{SNAPSHOTS}/{name}.snap"))).ok()
}

pub fn is_skipped(name: &str) -> bool {
    let manifest = fs::read_to_string(repository().join(format!("problems/{name}/Cargo.toml")));
    let is_mark = |line: &str| line.replace([' ', '\t'], "").starts_with("draft=true");
    manifest.unwrap_or_default().lines().any(is_mark)
        || stems(&format!("samples/{name}"), ".in").is_empty()
}

fn snippets(name: &str) -> Vec<String> {
    let bundle = fs::read_to_string(target().join(format!("submissions/{name}.rs"))).unwrap();
    let mut snippets = stems("snippets/src", ".rs");
    snippets.retain(|snippet| bundle.contains(&format!("mod {snippet} {{")));
    snippets
}

/// A line for each case of the `old` snapshot, or if there is none, for each case there is.
fn answers(name: &str, old: Option<String>) -> String {
    let samples = format!("samples/{name}");
    let line = |case: &str| {
        let input = File::open(repository().join(format!("{samples}/{case}.in"))).ok()?;
        let answer = if repository().join(format!("problems/{name}/interactor.rs")).exists() {
            "accepted by the interactor".into()
        } else {
            let output = judge().args(["run", name]).stdin(input).output().unwrap();
            String::from_utf8(output.stdout).unwrap().trim_end().replace('\n', " ⏎ ")
        };
        let cut = if answer.chars().count() > 300 { "…" } else { "" };
        Some(format!("{case} → {answer:.300}{cut}").trim_end().to_owned() + "\n")
    };
    let Some(old) = old else {
        return stems(&samples, ".in").iter().flat_map(|case| line(case)).collect();
    };
    let kept = |old: &str| Some(line(old.split_once(" →")?.0).unwrap_or(format!("{old}\n")));
    old.lines().filter_map(kept).collect()
}
