//! Runs Cargo on some of the workspace's packages, for `lint` and `test`.

use crate::files::{self, At};
use crate::workspace::Workspace;
use crate::Result;
use bundler::support::json::Json;
use std::process::Command;

pub fn all_but<'a>(workspace: &'a Workspace, problems: &[String]) -> Result<Vec<&'a Json>> {
    let layout = workspace.layout();
    let named = layout.folders().iter().filter(|it| problems.contains(&files::name(it)));
    let left_out: Vec<_> = named.flat_map(|folder| workspace.package(folder)).collect();
    Ok(workspace.packages()?.iter().filter(|package| !left_out.contains(package)).collect())
}

/// Cargo's flags for these packages.
pub fn selection(packages: &[&Json]) -> Vec<String> {
    let names = packages.iter().flat_map(|package| package["name"].as_str());
    names.map(|name| format!("--package={name}")).collect()
}

pub fn passes(cargo: &mut Command) -> Result<bool> {
    Ok(cargo.status().at(cargo.get_program().as_ref())?.success())
}
