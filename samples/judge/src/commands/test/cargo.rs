//! Cargo's tests.

use crate::commands::lint::{packages_but, passes, selection};
use crate::workspace::Workspace;
use crate::Result;
use bundler::support::json::Json;
use std::fs;

pub fn test(workspace: &Workspace, left_out: &[String]) -> Result<bool> {
    let mut packages = packages_but(workspace, left_out)?;
    packages.retain(|package| may_have_tests(package));
    let selection = selection(&packages);
    // Building is a step of its own because `--quiet` would hide its progress.
    if !passes(workspace.cargo("build").args(&selection).args(["--tests", "--profile=test"]))? {
        return Ok(false);
    }
    let mut cargo = workspace.cargo("test");
    cargo.args(selection).args(["--quiet", "--no-fail-fast"]);
    // Whatever the caller's settings, a snapshot that differs fails and stays as it is.
    cargo.envs([("INSTA_UPDATE", "no"), ("INSTA_FORCE_PASS", "0")]);
    passes(cargo.env_remove("INSTA_FORCE_UPDATE").env_remove("INSTA_FORCE_UPDATE_SNAPSHOTS"))
}

/// Most problems have none, and building a harness for each would take longer than judging them.
fn may_have_tests(package: &Json) -> bool {
    let is_plain =
        |source: String| !["test]", "test)", "mod "].iter().any(|it| source.contains(it));
    let mut tested = package["targets"].items().iter().filter(|it| it["test"] == Json::Bool(true));
    tested.any(|target| {
        let source = target["src_path"].as_str().and_then(|path| fs::read_to_string(path).ok());
        !(target["kind"].has("bin") && source.is_some_and(is_plain))
    })
}
