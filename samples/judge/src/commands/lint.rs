//! Cargo's tests and lints, on everything but the problems that are left out.

use super::Command;
use crate::files::At;
use crate::ui::args::Args;
use crate::ui::report;
use crate::workspace::problem::Problem;
use crate::workspace::Workspace;
use crate::Result;
use bundler::json::Json;
use std::fs;

pub const COMMAND: Command = Command {
    name: "lint",
    arguments: "",
    summary: "Check formatting and run clippy, on all but skipped problems.",
    run: lint,
};

fn lint(workspace: &Workspace, args: Args) -> Result<bool> {
    let [] = args.exactly()?;
    let mut skipped = Vec::new();
    for name in workspace.problem_names()? {
        if let Some(reason) = Problem::open(workspace, &name)?.reason_to_skip() {
            say!("{}", report::entry("SKIP", &format!("{name}  {reason}"), ""));
            skipped.push(name);
        }
    }
    let packages = selection(&packages_but(workspace, &skipped)?);
    let formatted = passes(workspace.cargo("fmt").args(&packages).arg("--check"))?;
    let options = ["--all-targets", "--keep-going", "--", "--deny=warnings"];
    Ok(passes(workspace.cargo("clippy").args(&packages).args(options))? && formatted)
}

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

fn packages_but<'a>(workspace: &'a Workspace, problems: &[String]) -> Result<Vec<&'a Json>> {
    let package = |name: &String| workspace.package(&workspace.problem_folder(name));
    let left_out = problems.iter().map(package).collect::<Result<Vec<_>>>()?;
    Ok(workspace.packages()?.iter().filter(|package| !left_out.contains(package)).collect())
}

fn selection(packages: &[&Json]) -> Vec<String> {
    let names = packages.iter().flat_map(|package| package["name"].as_str());
    names.map(|name| format!("--package={name}")).collect()
}

fn passes(cargo: &mut std::process::Command) -> Result<bool> {
    Ok(cargo.status().at(cargo.get_program().as_ref())?.success())
}
