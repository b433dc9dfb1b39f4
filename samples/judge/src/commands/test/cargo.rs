//! Cargo's tests: the snapshots of a clone's problems, or those of every package.

use crate::commands::packages::{self, folder, passes, selection};
use crate::workspace::Workspace;
use crate::{files, parallel, Result};
use bundler::support::json::Json;
use std::path::PathBuf;
use std::{env, fs};

/// The package that checks the snapshots. Only a clone has it.
const SNAPSHOTS: &str = "judge-snapshots";
const THREADS: &str = "RUST_TEST_THREADS";

pub fn test_snapshots(workspace: &Workspace) -> Result<bool> {
    let packages = workspace.packages()?.iter().filter(|it| it["name"].text() == SNAPSHOTS);
    run(workspace, &Vec::from_iter(packages), Some("problems_match"))
}

pub fn test_all_but(workspace: &Workspace, left_out: &[PathBuf]) -> Result<bool> {
    let is_problem = |package: &&Json| folder(package).starts_with(workspace.root.join("problems"));
    let (mut problems, others): (Vec<_>, Vec<_>) =
        packages::all_but(workspace, left_out)?.into_iter().partition(is_problem);
    problems.retain(|package| may_have_tests(package));
    // Apart, so that a problem's test that does not compile stops none of the others.
    Ok(run(workspace, &others, None)? & run(workspace, &problems, None)?)
}

fn run(workspace: &Workspace, packages: &[&Json], filter: Option<&str>) -> Result<bool> {
    if packages.is_empty() {
        return Ok(true);
    }
    let mut cargo = workspace.cargo("test");
    cargo.args(selection(packages)).args(["--no-fail-fast", "--", "--quiet"]).args(filter);
    // As Cargo's `CARGO` does, this lets a test run the program that started it.
    cargo.env("CP_JUDGE", &workspace.judge);
    // Some tests wait for a time limit, and meanwhile another takes the core.
    cargo.env(THREADS, env::var(THREADS).unwrap_or((parallel::cores() + 1).to_string()));
    // Whatever the caller's settings, a snapshot that differs fails and stays as it is.
    cargo.envs([("INSTA_UPDATE", "no"), ("INSTA_FORCE_PASS", "0")]);
    passes(cargo.env_remove("INSTA_FORCE_UPDATE").env_remove("INSTA_FORCE_UPDATE_SNAPSHOTS"))
}

/// Cargo would build a harness for every problem, which takes longer than judging it. But a
/// program has no tests unless one of its attributes speaks of them.
fn may_have_tests(package: &Json) -> bool {
    let is_program = |target: &Json| target["kind"].has("bin") || target["kind"].has("example");
    let speaks_of_tests = |file: &PathBuf| {
        let source = fs::read_to_string(file).unwrap_or_default();
        let mut attributes = source.split('#').skip(1).filter_map(|rest| rest.split_once(']'));
        attributes.any(|(attribute, _)| attribute.contains("test"))
    };
    let is_source = |file: &&PathBuf| file.extension().is_some_and(|extension| extension == "rs");
    !package["targets"].items().iter().all(is_program)
        || files::tree(folder(package), &|_| true)
            .map_or(true, |files| files.iter().filter(is_source).any(speaks_of_tests))
}
