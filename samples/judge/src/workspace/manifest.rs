//! The names in Cargo's files, for when Cargo is too slow to ask, or a half-written problem stops it.

use crate::files;
use std::fs;
use std::path::Path;

/// The name of the package in `folder`, if that has a manifest. Unless it is given in the usual
/// form, it is taken to be the folder's.
pub fn package_name(folder: &Path) -> Option<String> {
    let manifest = fs::read_to_string(folder.join("Cargo.toml")).ok()?;
    let given = manifest.split_once("[package]").and_then(|(_, table)| string_at("name", table));
    Some(given.unwrap_or_else(|| files::name(folder)))
}

/// The name and the registry or commit of each package that Cargo has fetched for a workspace.
pub fn fetched(root: &Path) -> Vec<(String, String)> {
    let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
    let read = |table| string_at("name", table).zip(string_at("source", table));
    lock.split("[[package]]").filter_map(read).collect()
}

fn string_at(key: &str, table: &str) -> Option<String> {
    let mut pairs = table.lines().filter_map(|line| line.split_once('='));
    let (_, value) = pairs.find(|(found, _)| found.trim() == key)?;
    value.split(['"', '\'']).nth(1).map(String::from)
}
