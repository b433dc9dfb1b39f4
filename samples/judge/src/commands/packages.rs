//! Runs Cargo on some of the workspace's packages, for `lint` and `test`.

use crate::workspace::Workspace;
use crate::{At, Result};
use bundler::support::json::Json;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Every package but those in the folders that are `left_out`.
pub fn all_but<'a>(workspace: &'a Workspace, left_out: &[PathBuf]) -> Result<Vec<&'a Json>> {
    let is_kept = |package: &&Json| !left_out.iter().any(|it| it == folder(package));
    Ok(workspace.packages()?.iter().filter(is_kept).collect())
}

pub fn folder(package: &Json) -> &Path {
    Path::new(package["manifest_path"].text()).parent().unwrap_or(Path::new(""))
}

/// Cargo's flags for these packages.
pub fn selection(packages: &[&Json]) -> Vec<String> {
    let names = packages.iter().flat_map(|package| package["name"].as_str());
    names.map(|name| format!("--package={name}")).collect()
}

pub fn passes(cargo: &mut Command) -> Result<bool> {
    Ok(cargo.status().at(cargo.get_program().as_ref())?.success())
}
