//! Cargo's tests and lints, on everything but the problems that are left out.

use crate::args::Args;
use crate::files::At;
use crate::problem::Problem;
use crate::workspace::Workspace;
use crate::{report, Result};
use std::process::Command;

pub fn lint(workspace: &Workspace, args: Args) -> Result<bool> {
    let [] = args.exactly()?;
    let mut skipped = Vec::new();
    for name in workspace.problem_names()? {
        if let Some(reason) = Problem::open(workspace, &name)?.reason_to_skip() {
            say!("{}", report::entry("SKIP", &format!("{name}  {reason}"), ""));
            skipped.push(name);
        }
    }
    let packages = packages_but(workspace, &skipped)?;
    let formatted = passes(workspace.cargo("fmt").args(&packages).arg("--check"))?;
    let options = ["--all-targets", "--keep-going", "--", "--deny=warnings"];
    Ok(passes(workspace.cargo("clippy").args(&packages).args(options))? && formatted)
}

pub fn test(workspace: &Workspace, left_out: &[String]) -> Result<bool> {
    let mut cargo = workspace.cargo("test");
    cargo.args(packages_but(workspace, left_out)?).args(["--quiet", "--no-fail-fast"]);
    // Whatever the caller's settings, a snapshot that differs fails and stays as it is.
    cargo.envs([("INSTA_UPDATE", "no"), ("INSTA_FORCE_PASS", "0")]);
    passes(cargo.env_remove("INSTA_FORCE_UPDATE").env_remove("INSTA_FORCE_UPDATE_SNAPSHOTS"))
}

fn packages_but(workspace: &Workspace, problems: &[String]) -> Result<Vec<String>> {
    let package = |name: &String| workspace.package(&workspace.problem_folder(name));
    let left_out = problems.iter().map(package).collect::<Result<Vec<_>>>()?;
    let kept = workspace.packages()?.iter().filter(|package| !left_out.contains(package));
    Ok(kept
        .flat_map(|package| package["name"].as_str())
        .map(|n| format!("--package={n}"))
        .collect())
}

fn passes(cargo: &mut Command) -> Result<bool> {
    Ok(cargo.status().at(cargo.get_program().as_ref())?.success())
}
