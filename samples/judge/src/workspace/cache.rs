//! The one cache, for settings, bundles and binaries alike.
//!
//! An entry is a folder named by a digest of its recipe, of the bytes that it was made from, and of
//! its own files. It is used only while that name is still true, and only through a private copy,
//! which no other process can evict.

use super::Workspace;
use crate::{files, At, Result};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};

/// How many entries stay on a shelf.
const KEPT: usize = 4;
/// The file in which an entry lists what it was made from.
const INPUTS: &str = "inputs";

/// A file that had a part in an entry, as it was when it was read.
#[derive(Clone, PartialEq)]
pub struct Input {
    pub path: PathBuf,
    digest: String,
}

impl Input {
    /// With no `contents`, it was the file's absence that counted.
    pub fn new(path: PathBuf, contents: Option<&[u8]>) -> Self {
        Self { path, digest: digest(contents) }
    }

    /// For a file that another program is about to read.
    pub fn read(path: PathBuf) -> Self {
        let contents = fs::read(&path).ok();
        Self::new(path, contents.as_deref())
    }
}

/// The folder of files that `recipe` makes, which lasts as long as `workspace`.
///
/// If the folder `shelf` has no such entry, `make` fills an empty folder, and returns the files that
/// had a part in that. All else that had one belongs in `recipe`.
pub fn fetch(
    workspace: &Workspace,
    shelf: &Path,
    recipe: impl Hash,
    make: impl FnOnce(&Path) -> Result<Vec<Input>>,
) -> Result<PathBuf> {
    let recipe = digest(recipe);
    for entry in files::list(shelf)?.iter().filter(|it| files::name(it).starts_with(&recipe)) {
        let copy = workspace.private_folder(shelf)?;
        let name =
            link_files(entry, &copy).and_then(|()| name(&recipe, &inputs_now(&copy)?, &copy));
        if name.is_ok_and(|name| name == files::name(entry)) {
            return Ok(copy);
        }
    }
    let made = workspace.private_folder(shelf)?;
    let read = make(&made)?;
    let list = String::from_iter(read.iter().map(|input| format!("{}\0", input.path.display())));
    write(&made.join(INPUTS), list)?;
    // Of a file that changed meanwhile, another program may have read either version.
    if inputs_now(&made)? == read {
        shelve(&made, shelf, &name(&recipe, &read, &made)?)?;
    }
    Ok(made)
}

/// Writes a file of an entry that is being made.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result {
    fs::write(path, contents).at(path)
}

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).at(path)
}

/// The files that an entry was made from, as they are now.
fn inputs_now(entry: &Path) -> Result<Vec<Input>> {
    let list = read(&entry.join(INPUTS))?;
    Ok(list.split_terminator('\0').map(|path| Input::read(path.into())).collect())
}

fn name(recipe: &str, inputs: &[Input], entry: &Path) -> Result<String> {
    let mut own = files::list(entry)?;
    own.sort();
    let own = Vec::from_iter(own.into_iter().map(Input::read));
    let digests = Vec::from_iter(inputs.iter().chain(&own).map(|file| &file.digest));
    Ok(format!("{recipe}-{}", digest(digests)))
}

fn digest(value: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(value))
}

/// Puts a copy of `made` on `shelf`, in place of the oldest entry and of a damaged one of its name.
fn shelve(made: &Path, shelf: &Path, name: &str) -> Result {
    let (mut entries, entry) = (files::list(shelf)?, shelf.join(name));
    entries.sort_by_cached_key(|entry| files::modified(entry));
    for old in entries.iter().rev().skip(KEPT - 1).chain([&entry]) {
        _ = fs::remove_dir_all(old).or_else(|_| fs::remove_file(old));
    }
    let staged = files::scratch(shelf)?;
    link_files(made, staged.path())?;
    // Another process may have made the same entry first.
    _ = files::rename(staged.path(), &entry);
    Ok(())
}

fn link_files(from: &Path, to: &Path) -> Result {
    files::list(from)?.iter().try_for_each(|file| {
        let twin = to.join(files::name(file));
        // Some file systems have no hard links.
        fs::hard_link(file, &twin).or_else(|_| fs::copy(file, &twin).map(drop)).at(&twin)
    })
}
