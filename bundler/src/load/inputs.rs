//! All that a bundle depends on besides the tools, for those who cache it.

use super::crates::Crates;
use crate::support::paths;
use crate::syntax::CrateId;
use std::collections::BTreeSet;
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

/// The manifests that bear on `crates`: their own, and those of workspaces round them.
pub fn manifests(crates: &Crates) -> BTreeSet<PathBuf> {
    let own = crates.all.iter().filter_map(|krate| krate.manifest.as_deref());
    own.flat_map(manifests_above).filter(|manifest| manifest.is_file()).collect()
}

/// The files that were read, `sources`, and those that would have counted had they been there.
pub fn files(crates: &Crates, sources: &[PathBuf]) -> Vec<PathBuf> {
    let mut files = BTreeSet::from_iter(sources.iter().chain(&crates.lock).cloned());
    files.extend(sources.iter().filter_map(|source| other_layout(source)));
    for manifest in crates.all.iter().filter_map(|krate| krate.manifest.as_deref()) {
        files.extend(manifests_above(manifest));
        // Cargo finds these by their names alone.
        files.insert(manifest.with_file_name("build.rs"));
        files.insert(manifest.with_file_name("src").join("lib.rs"));
    }
    if let Ok(solution) = paths::canonical(&crates[CrateId::SOLUTION].root) {
        files.extend(manifests_above(&solution));
        let folders = solution.ancestors().skip(1).map(|folder| folder.join(".cargo"));
        for folder in folders.chain(cargo_home()) {
            files.extend([folder.join("config"), folder.join("config.toml")]);
        }
    }
    files.into_iter().collect()
}

fn manifests_above(file: &Path) -> impl Iterator<Item = PathBuf> {
    file.ancestors().skip(1).map(|folder| folder.join("Cargo.toml"))
}

/// `name/mod.rs` for `name.rs`, and the reverse.
fn other_layout(source: &Path) -> Option<PathBuf> {
    if source.ends_with("mod.rs") {
        return Some(source.parent()?.with_extension("rs"));
    }
    (source.extension()? == "rs").then(|| source.with_extension("").join("mod.rs"))
}

fn cargo_home() -> Option<PathBuf> {
    let usual = || Some(std::env::home_dir()?.join(".cargo"));
    std::env::var_os("CARGO_HOME").map(PathBuf::from).or_else(usual)
}
