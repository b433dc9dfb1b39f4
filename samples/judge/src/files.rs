//! Files: errors that name them, and writes that happen whole or not at all.

use crate::{At, Result};
use bundler::support::{self, scratch::Scratch};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

/// What is in a folder, hidden files aside. A missing folder is an empty one.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.and_then(Iterator::collect::<io::Result<Vec<_>>>).at(folder)?,
    };
    let paths = entries.iter().map(fs::DirEntry::path);
    Ok(paths.filter(|path| !name(path).starts_with('.')).collect())
}

/// A path as the user would type it, on one line.
pub fn shown(path: &Path) -> String {
    support::paths::shown(path).replace('\n', "\\n")
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Empty if it has none.
pub fn extension(path: &Path) -> &str {
    path.extension().and_then(|it| it.to_str()).unwrap_or_default()
}

/// A path from `folder` on, with `/` on every system.
pub fn below(folder: &Path, path: &Path) -> String {
    let names = path.strip_prefix(folder).unwrap_or(path).iter();
    Vec::from_iter(names.map(|name| name.to_string_lossy())).join("/")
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

/// Renames a file or a folder that was just written, which on Windows a virus scanner may be
/// holding. Stops trying if the place is taken meanwhile.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        cfg!(windows)
            && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
            && !to.is_dir()
    };
    // The pauses come to 16 s.
    for doublings in 0..14 {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => sleep(Duration::from_millis(1 << doublings)),
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

#[cfg(all(test, windows))]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_renamed_once_a_scanner_lets_go_of_its_file() {
        use std::os::windows::fs::OpenOptionsExt;
        let parent = scratch(&std::env::temp_dir()).unwrap();
        let [file, folder, moved] = ["a/file", "a", "b"].map(|name| parent.path().join(name));
        create(&file, "").unwrap();
        for (from, to) in [(&file, &file.with_extension("exe")), (&folder, &moved)] {
            let held = list(&folder).unwrap().remove(0);
            let scanner = fs::File::options().read(true).share_mode(0).open(held).unwrap();
            std::thread::spawn(move || (sleep(Duration::from_millis(50)), scanner));
            rename(from, to).unwrap();
        }
        assert!(moved.join("file.exe").exists());
    }
}
