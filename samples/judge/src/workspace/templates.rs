//! The files that new problems and helpers start from. They are read when needed, so that the user
//! can edit them, or add to `solutions/`, with no rebuild.

use super::role::Role;
use super::Workspace;
use crate::files::{self, At};
use crate::{text, Result};
use std::fs;
use std::path::{Path, PathBuf};

const USUAL: &str = "single";

/// The solution that `--template` names, or else the usual one.
pub fn solution(workspace: &Workspace, name: Option<&str>) -> Result<String> {
    let (folder, name) = (folder(workspace).join("solutions"), name.unwrap_or(USUAL));
    let mut paths = files::list(&folder)?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    paths.sort();
    let stem = |path: &PathBuf| files::name(&path.with_extension(""));
    match paths.iter().find(|path| stem(path) == name.trim_end_matches(".rs")) {
        Some(path) => read(path),
        None => {
            let known = Vec::from_iter(paths.iter().map(stem)).join(", ");
            Err(format!("there is no template `{name}`; there are: {known}")).at(&folder)
        }
    }
}

pub fn helper(workspace: &Workspace, role: Role) -> Result<String> {
    read(&folder(workspace).join(role.file()))
}

/// The manifest, with a value in place of each `{key}`. What a value holds is never a key.
pub fn manifest(workspace: &Workspace, values: &[(&str, &str)]) -> Result<String> {
    let template = read(&folder(workspace).join("manifest.toml"))?;
    let mut pieces = template.split('{');
    let start = pieces.next().unwrap_or_default().to_owned();
    Ok(pieces.fold(start, |filled, piece| {
        let (key, rest) = piece.split_once('}').unwrap_or_default();
        match values.iter().find(|(known, _)| *known == key) {
            Some((_, value)) => filled + value + rest,
            None => filled + "{" + piece,
        }
    }))
}

/// The workspace's own templates, or else those beside the sources that this judge was built from.
fn folder(workspace: &Workspace) -> PathBuf {
    let own = workspace.root.join("samples/judge/templates");
    let built = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().map(|it| it.join("templates"));
    [own.clone()].into_iter().chain(built.take(2)).find(|folder| folder.is_dir()).unwrap_or(own)
}

fn read(path: &Path) -> Result<String> {
    String::from_utf8(text::decode(fs::read(path).at(path)?).at(path)?).at(path)
}
