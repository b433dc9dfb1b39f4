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

/// What is at any depth in a folder, in order, hidden files aside. A folder that `enters` refuses
/// is listed as a file is. A link is followed, unless it leads in a circle.
pub fn tree(folder: &Path, enters: &impl Fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in list(folder)? {
        if !(path.is_dir() && enters(&path)) {
            found.push(path);
        } else if !leads_back(&path) {
            found.extend(tree(&path, enters)?);
        }
    }
    found.sort();
    Ok(found)
}

fn leads_back(path: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    path.is_symlink() && path.ancestors().skip(1).any(|above| real(above) == real(path))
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
