//! Temporary folders that do not pile up, even when their process is killed.
//!
//! Beside each folder stands a file that its owner keeps locked. The system lifts the lock when the
//! owner dies, so a folder whose file can be locked has been left behind.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

const PREFIX: &str = ".cp-scratch-";

/// A hidden, empty folder that is removed when dropped.
pub struct Scratch {
    folder: PathBuf,
    _lock: File,
}

impl Scratch {
    /// Makes one in `parent`, and `parent` too if need be. Removes those left behind there.
    pub fn inside(parent: &Path) -> io::Result<Self> {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        // Once is enough, and keeps many writes to one folder from taking quadratic time.
        static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
        fs::create_dir_all(parent)?;
        if SWEPT.lock().is_ok_and(|mut swept| swept.insert(parent.into())) {
            sweep(parent);
        }
        loop {
            let name = format!("{PREFIX}{}-{}", std::process::id(), COUNT.fetch_add(1, Relaxed));
            match Self::claim(parent.join(name)) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                outcome => return outcome,
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// The lock comes first, so that no sweep sees the folder without it.
    fn claim(folder: PathBuf) -> io::Result<Self> {
        let (file, _) = open_locked(&lock_of(&folder), File::options().create_new(true))?;
        fs::create_dir(&folder).inspect_err(|_| _ = fs::remove_file(lock_of(&folder)))?;
        Ok(Self { folder, _lock: file })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.folder);
        // What cannot go yet keeps its lock file, for a later sweep.
        if !self.folder.exists() {
            _ = fs::remove_file(lock_of(&self.folder));
        }
    }
}

fn sweep(parent: &Path) {
    for entry in parent.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir())
            && let Ok((file, true)) = open_locked(&lock_of(&entry.path()), &mut File::options())
        {
            drop(Scratch { folder: entry.path(), _lock: file });
        }
    }
}

fn lock_of(folder: &Path) -> PathBuf {
    folder.with_extension("lock")
}

/// Opens a file, and tells whether it could be locked: some file systems have no locks.
#[cfg(unix)]
fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<(File, bool)> {
    use std::os::fd::AsRawFd;
    const LOCK_EX: i32 = 2;
    const LOCK_NB: i32 = 4;
    // SAFETY: this is libc's signature, and the call takes no pointer. std has it from Rust 1.89.
    unsafe extern "C" {
        safe fn flock(descriptor: i32, operation: i32) -> i32;
    }
    let file = options.write(true).open(path)?;
    let is_locked = flock(file.as_raw_fd(), LOCK_EX | LOCK_NB) == 0;
    Ok((file, is_locked))
}

/// Opens a file so that others can only delete it.
#[cfg(windows)]
fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<(File, bool)> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_DELETE: u32 = 4;
    Ok((options.write(true).share_mode(FILE_SHARE_DELETE).open(path)?, true))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sweeps_what_was_left_behind_and_nothing_else() {
        let parent = Scratch::inside(&std::env::temp_dir()).unwrap();
        let [left, lookalike] =
            ["0-0", "mine"].map(|name| parent.path().join(PREFIX.to_owned() + name));
        fs::create_dir_all(left.join("inner")).unwrap();
        fs::write(lock_of(&left), "").unwrap();
        fs::create_dir(&lookalike).unwrap();

        let in_use = Scratch::inside(parent.path()).unwrap();
        assert!(!left.exists());
        sweep(parent.path());
        assert!(in_use.path().is_dir());
        drop(in_use);
        let entries = parent.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        assert_eq!(Vec::from_iter(entries), [lookalike]);
    }
}
