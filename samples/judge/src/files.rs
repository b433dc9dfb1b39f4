//! Files: errors that name them, and writes that happen whole or not at all.

use crate::{Error, Result};
pub use bundler::support::paths::shown;
use bundler::support::{self, scratch::Scratch};
use std::fmt::Display;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub trait At<T> {
    /// Puts the path at fault before the error.
    fn at(self, path: &Path) -> Result<T>;
}

impl<T, E: Display> At<T> for std::result::Result<T, E> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|error| Error::File { path: path.into(), cause: error.to_string() })
    }
}

/// What is in a folder, hidden files aside. A missing folder is an empty one.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(Iterator::collect::<std::io::Result<Vec<_>>>).at(folder)?,
    };
    let paths = entries.iter().map(fs::DirEntry::path);
    Ok(paths.filter(|path| !name(path).starts_with('.')).collect())
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// When a file was last saved.
pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// The files at any depth in a folder, in order, but for hidden ones and those that `skip` names.
/// A link is listed and not followed, since it may lead in a circle.
pub fn tree(folder: &Path, skip: &impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let mut paths = list(folder).unwrap_or_default();
    paths.retain(|path| !skip(path));
    paths.sort();
    let expand = |path: PathBuf| match path.is_dir() && !path.is_symlink() {
        true => tree(&path, skip),
        false => vec![path],
    };
    paths.into_iter().flat_map(expand).collect()
}

/// A hidden folder that is removed when dropped, or by a later run if this one is killed.
pub fn scratch(parent: &Path) -> Result<Scratch> {
    Scratch::inside(parent).at(parent)
}

/// Writes a file, in place of any that is there.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result {
    support::files::replace(path, contents).at(path)
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result {
    support::files::create(path, contents).at(path)
}
