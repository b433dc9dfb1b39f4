//! The problems that come with the toolkit, which are those that have a snapshot.

mod checkers;
mod helpers;
mod verdicts;

use crate::sandbox::repository;
use std::path::{Path, PathBuf};

fn here() -> PathBuf {
    repository().join("samples/judge/tests/it/shipped")
}

fn names() -> Vec<String> {
    stems(&here().join("snapshots"), "snap")
}

/// The sorted names of the files in a folder that have `extension`, without it.
fn stems(folder: &Path, extension: &str) -> Vec<String> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|it| it == extension));
    let mut stems =
        Vec::from_iter(paths.map(|path| path.file_stem().unwrap().display().to_string()));
    stems.sort();
    stems
}
