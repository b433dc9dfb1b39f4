//! The files that new problems and helpers start from. A workspace's own are read when needed, so
//! that the user can edit them, or add to `solutions/`. For any that it lacks there is a default.

use super::Workspace;
use crate::{files, text, At, Result};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

pub const FOLDER: &str = "templates";
const FOLDER_IN_A_CLONE: &str = "samples/judge/templates";
const USUAL: &str = "single";

macro_rules! embedded {
    ($($file:literal),*) => { [$(($file, include_str!(concat!("../../starter/templates/", $file)))),*] };
}

/// These are apart from a clone's, whose edits and deletions so call for no build and break none.
pub const DEFAULTS: [(&str, &str); 8] = embedded!(
    "brute.rs",
    "checker.rs",
    "generator.rs",
    "interactor.rs",
    "manifest.toml",
    "solutions/multi.rs",
    "solutions/numbered.rs",
    "solutions/single.rs"
);

/// The solution that `--template` names, or else the usual one.
pub fn solution(workspace: &Workspace, name: Option<&str>) -> Result<String> {
    let name = name.unwrap_or(USUAL).trim_end_matches(".rs");
    let folder = folder(workspace).join("solutions");
    let own = Vec::from_iter(files::list(&folder)?.iter().map(|path| files::name(path)));
    let defaults = DEFAULTS.iter().filter_map(|(file, _)| file.strip_prefix("solutions/"));
    let files = own.iter().map(String::as_str).chain(defaults);
    let known = BTreeSet::from_iter(files.filter_map(|file| file.strip_suffix(".rs")));
    if !known.contains(name) {
        let known = Vec::from_iter(known).join(", ");
        return Err(format!("there is no template `{name}`; there are: {known}")).at(&folder);
    }
    read(workspace, &format!("solutions/{name}.rs"))
}

/// The manifest, with a value in place of each `{key}`. What a value holds is never a key.
pub fn manifest(workspace: &Workspace, values: &[(&str, &str)]) -> Result<String> {
    Ok(text::rewritten(&read(workspace, "manifest.toml")?, "{", |piece| {
        let (key, rest) = piece.split_once('}')?;
        values.iter().find(|(known, _)| *known == key).map(|(_, value)| [value, rest].concat())
    }))
}

fn folder(workspace: &Workspace) -> PathBuf {
    let in_a_clone = workspace.root.join(FOLDER_IN_A_CLONE);
    if in_a_clone.is_dir() {
        in_a_clone
    } else {
        workspace.root.join(FOLDER)
    }
}

pub fn read(workspace: &Workspace, file: &str) -> Result<String> {
    let path = &folder(workspace).join(file);
    match DEFAULTS.iter().find(|(default, _)| *default == file) {
        Some(&(_, text)) if !path.exists() => Ok(text.into()),
        _ => String::from_utf8(text::decode(fs::read(path).at(path)?).at(path)?).at(path),
    }
}
