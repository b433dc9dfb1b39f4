//! Files: errors that name them, and writes that happen whole or not at all.

use crate::{Error, Result};
use std::fmt::Display;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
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

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let below = path.strip_prefix(here).ok().filter(|below| *below != Path::new(""));
    below.unwrap_or(path).display().to_string()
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

/// A hidden folder that is removed when dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn inside(parent: &Path) -> Result<Self> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        fs::create_dir_all(parent).at(parent)?;
        loop {
            let unique = format!(".scratch-{}-{}", std::process::id(), COUNT.fetch_add(1, Relaxed));
            let folder = parent.join(unique);
            match fs::create_dir(&folder) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                made => return made.at(parent).map(|()| Self(folder)),
            }
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

/// Writes a file, in place of any that is there.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result {
    let scratch = Scratch::inside(path.parent().unwrap_or(path))?;
    let staged = scratch.0.join("file");
    fs::write(&staged, contents).and_then(|()| fs::rename(&staged, path)).at(path)
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> Result {
    // An empty file claims the name, since a rename alone would overwrite.
    fs::File::create_new(path).at(path)?;
    replace(path, contents).inspect_err(|_| _ = fs::remove_file(path))
}
