//! Writes that happen whole or not at all.

use super::scratch::Scratch;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, absolute};

/// Writes a file, in place of any that is there or that a link there leads to.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let path = path.canonicalize().or_else(|_| absolute(path))?;
    with_staged(&path, contents.as_ref(), |staged| fs::rename(staged, &path))
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    with_staged(&absolute(path)?, contents.as_ref(), |staged| match fs::hard_link(staged, path) {
        // Without hard links, an empty file claims the name, since a rename alone would overwrite.
        Err(error) if error.kind() != ErrorKind::AlreadyExists => {
            fs::File::create_new(path)?;
            fs::rename(staged, path).inspect_err(|_| _ = fs::remove_file(path))
        }
        linked => linked,
    })
}

/// Has `publish` move a file with `contents` to `path`, whose folders are made if need be.
fn with_staged(
    path: &Path,
    contents: &[u8],
    publish: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let scratch = Scratch::inside(path.parent().unwrap_or(path))?;
    let staged = scratch.path().join("file");
    fs::write(&staged, contents)?;
    publish(&staged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_replace_overwrites_and_neither_leaves_anything_else() {
        let folder = Scratch::inside(&std::env::temp_dir()).unwrap();
        let path = folder.path().join("notes");
        create(&path, "first").unwrap();
        assert_eq!(create(&path, "second").unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
        replace(&path, "third").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "third");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_stays_a_link() {
        let folder = Scratch::inside(&std::env::temp_dir()).unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        create(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        replace(&link, "new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(file).unwrap(), "new");
    }
}
