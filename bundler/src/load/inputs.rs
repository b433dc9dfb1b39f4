//! All that a bundle depends on besides the tools, for those who cache it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The environment variables that can change a bundle, by what Cargo builds and where it looks.
pub const ENVIRONMENT: [&str; 6] = [
    "CARGO",
    "CARGO_BUILD_RUSTFLAGS",
    "CARGO_BUILD_TARGET",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_HOME",
    "RUSTFLAGS",
];

/// Each file that had a part, with the bytes that it had when it was first read, if it was there.
#[derive(Clone, Debug, Default)]
pub struct Inputs(pub BTreeMap<PathBuf, Option<Vec<u8>>>);

impl Inputs {
    /// At most `limit` bytes of a source file.
    pub fn read(&mut self, file: &Path, limit: usize) -> io::Result<&[u8]> {
        let mut bytes = Vec::new();
        File::open(file)?.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(self.0.entry(file.into()).or_default().get_or_insert(bytes))
    }

    pub fn contents(&self, file: &Path) -> Option<&[u8]> {
        self.0.get(file)?.as_deref()
    }

    pub fn have_changed(&self) -> bool {
        self.0.iter().any(|(file, bytes)| {
            let mut again = Self::default();
            bytes
                .as_ref()
                .is_some_and(|it| again.read(file, it.len() + 1).is_ok_and(|now| now != it))
        })
    }

    /// Notes a file that Cargo is about to read, or whose absence counts. Tells whether it is there.
    pub fn watch(&mut self, file: PathBuf) -> bool {
        self.0.entry(file).or_insert_with_key(|file| std::fs::read(file).ok()).is_some()
    }

    /// Notes what tells Cargo about the package or the workspace that `file` is in.
    pub fn watch_package(&mut self, file: &Path) {
        for folder in file.ancestors().skip(1) {
            // Cargo finds the last two by their names alone.
            if self.watch(folder.join("Cargo.toml")) {
                self.watch(folder.join("build.rs"));
                self.watch(folder.join("src").join("lib.rs"));
            }
        }
    }

    pub fn watch_configuration(&mut self, solution: &Path) {
        let usual_home = || Some(std::env::home_dir()?.join(".cargo"));
        let home = std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(usual_home);
        for folder in solution.ancestors().skip(1).map(|it| it.join(".cargo")).chain(home) {
            self.watch(folder.join("config"));
            self.watch(folder.join("config.toml"));
        }
    }
}
