//! The libraries whose snippets are listed, pasted and advised: ours, and the user's own.

use super::{cache, manifest, Workspace};
use crate::{files, Result};
use bundler::support::{cargo, json::Json};
use std::path::{Path, PathBuf};

const OURS: &str = "snippets";

pub struct Library {
    /// As it is written in a `use`.
    pub name: String,
    /// The folder of its `lib.rs`.
    pub folder: PathBuf,
}

impl Workspace {
    /// Ours comes first, wherever Cargo has put it.
    pub fn libraries(&self) -> Result<Vec<Library>> {
        let mut libraries = at_the_top(&self.root);
        if !libraries.iter().any(|library| library.name == OURS) {
            libraries.extend(self.ours_from_cargo()?);
        }
        libraries.sort_by_key(|library| library.name != OURS);
        Ok(libraries)
    }

    /// Cargo is asked again only when the dependency or its locked commit changes.
    fn ours_from_cargo(&self) -> Result<Option<Library>> {
        let locked = manifest::fetched(&self.root).into_iter().find(|(name, _)| name == OURS);
        let recipe = (&self.root, std::fs::read(self.root.join("Cargo.toml")).ok(), locked);
        let entry = cache::fetch(self, &self.cache().join(".snippets"), recipe, |entry| {
            let metadata = cargo::metadata(&mut self.cargo("metadata"))
                .map_err(|complaint| self.layout().explain(&complaint))?;
            let is_ours = |package: &&Json| package["name"].text() == OURS;
            let ours = metadata["packages"].items().iter().find(is_ours);
            let manifest = ours.map(|package| package["manifest_path"].text());
            cache::write(&entry.join("manifest"), manifest.unwrap_or_default())?;
            Ok(manifest.map(|it| cache::Input::read(it.into())).into_iter().collect())
        })?;
        let manifest = cache::read(&entry.join("manifest"))?;
        let library = |package: &Path| Library { name: OURS.into(), folder: package.join("src") };
        Ok(Path::new(&manifest).parent().map(library))
    }
}

/// The packages at the top of a workspace that are a library and no program.
pub(super) fn at_the_top(root: &Path) -> Vec<Library> {
    let library = |package: PathBuf| {
        let (name, folder) = (manifest::package_name(&package)?, package.join("src"));
        let is_library = folder.join("lib.rs").is_file() && !folder.join("main.rs").exists();
        is_library.then(|| Library { name: name.replace('-', "_"), folder })
    };
    let mut packages = files::list(root).unwrap_or_default();
    packages.sort();
    packages.into_iter().filter_map(library).collect()
}
