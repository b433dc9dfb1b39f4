//! The one cache, for settings, bundles and binaries alike.
//!
//! Its one rule: an entry is a folder named by a digest of its recipe, of the files that it was
//! made from, and of its own files. It is used only while that name is still true.

use super::Workspace;
use crate::files::{self, At};
use crate::Result;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// How many entries stay on a shelf: another terminal may still be running an older binary.
const KEPT: usize = 4;
/// The file in which an entry lists what it was made from.
const INPUTS: &str = "inputs";

/// The folder of files that `recipe` makes, from among the entries in the folder `shelf`.
///
/// If there is none, `make` fills an empty folder, and returns each file whose contents or absence
/// had a part in that. All else that had one belongs in `recipe`.
pub fn fetch(
    workspace: &Workspace,
    shelf: &Path,
    recipe: impl Hash,
    make: impl FnOnce(&Path) -> Result<Vec<PathBuf>>,
) -> Result<PathBuf> {
    if let Some(entry) = find(shelf, &recipe)? {
        return Ok(entry);
    }
    let recipe = digest(recipe);
    let scratch = files::scratch(shelf)?;
    let staged = scratch.path();
    let inputs = make(staged)?;
    let list: String = inputs.iter().map(|input| format!("{}\0", input.display())).collect();
    write(&staged.join(INPUTS), list)?;
    let mut name = true_name(&recipe, staged)?;
    // Nobody knows which version was read of a file saved meanwhile, so this entry serves only once.
    if inputs.iter().any(|input| input.to_str().is_none() || saved_since(workspace.start, input)) {
        name = digest((name, SystemTime::now()));
    }
    let entry = shelf.join(name);
    forget_old(shelf)?;
    if !is_current(&recipe, &entry) {
        _ = fs::remove_dir_all(&entry);
    }
    // Another process may have made the same entry first.
    files::rename(staged, &entry)
        .or_else(|error| is_current(&recipe, &entry).then_some(()).ok_or(error))
        .at(&entry)?;
    Ok(entry)
}

/// The entry that `fetch` would give without making one.
pub fn find(shelf: &Path, recipe: impl Hash) -> Result<Option<PathBuf>> {
    let recipe = digest(recipe);
    Ok(files::list(shelf)?.into_iter().find(|entry| is_current(&recipe, entry)))
}

/// Writes a file of an entry that is being made.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result {
    fs::write(path, contents).at(path)
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).at(path)
}

/// The files that an entry was made from.
pub fn inputs(entry: &Path) -> Result<Vec<PathBuf>> {
    Ok(read(&entry.join(INPUTS))?.split_terminator('\0').map(PathBuf::from).collect())
}

fn is_current(recipe: &str, entry: &Path) -> bool {
    let name = files::name(entry);
    name.starts_with(recipe) && true_name(recipe, entry).is_ok_and(|true_name| true_name == name)
}

fn true_name(recipe: &str, entry: &Path) -> Result<String> {
    let mut own = files::list(entry)?;
    own.sort();
    let paths = inputs(entry)?.into_iter().chain(own);
    let contents = Vec::from_iter(paths.map(|path| digest(fs::read(path).ok())));
    Ok(format!("{recipe}-{}", digest(contents)))
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn saved_since(start: SystemTime, path: &Path) -> bool {
    files::modified(path).is_some_and(|saved| (start..=SystemTime::now()).contains(&saved))
}

fn forget_old(shelf: &Path) -> Result {
    let mut entries = files::list(shelf)?;
    entries.sort_by_cached_key(|entry| files::modified(entry));
    for entry in entries.iter().rev().skip(KEPT - 1) {
        _ = fs::remove_dir_all(entry).or_else(|_| fs::remove_file(entry));
    }
    Ok(())
}
