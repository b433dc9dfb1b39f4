//! `lint`: rustfmt and clippy, on everything but the problems that are left out.

use super::Command;
use crate::files::At;
use crate::ui::args::Args;
use crate::ui::report;
use crate::verdict::Verdict;
use crate::workspace::problem::Problem;
use crate::workspace::Workspace;
use crate::Result;
use bundler::json::Json;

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
            say!("{}", report::entry(Verdict::Skipped, &format!("{name}  {reason}"), ""));
            skipped.push(name);
        }
    }
    let packages = selection(&packages_but(workspace, &skipped)?);
    let formatted = passes(workspace.cargo("fmt").args(&packages).arg("--check"))?;
    let options = ["--all-targets", "--keep-going", "--", "--deny=warnings"];
    Ok(passes(workspace.cargo("clippy").args(&packages).args(options))? && formatted)
}

pub(super) fn packages_but<'a>(
    workspace: &'a Workspace,
    problems: &[String],
) -> Result<Vec<&'a Json>> {
    let package = |name: &String| workspace.package(&workspace.problem_folder(name));
    let left_out = problems.iter().map(package).collect::<Result<Vec<_>>>()?;
    Ok(workspace.packages()?.iter().filter(|package| !left_out.contains(package)).collect())
}

pub(super) fn selection(packages: &[&Json]) -> Vec<String> {
    let names = packages.iter().flat_map(|package| package["name"].as_str());
    names.map(|name| format!("--package={name}")).collect()
}

pub(super) fn passes(cargo: &mut std::process::Command) -> Result<bool> {
    Ok(cargo.status().at(cargo.get_program().as_ref())?.success())
}
