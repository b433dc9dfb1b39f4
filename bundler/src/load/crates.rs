//! The crates of a program: the solution and each library that it may use.

use crate::error::{Error, Result};
use crate::syntax::CrateId;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Crate {
    /// For messages.
    pub name: String,
    pub root: PathBuf,
    pub manifest: Option<PathBuf>,
    pub edition: String,
    pub features: BTreeSet<String>,
    /// By the name that its code uses: a crate, or why that one cannot be bundled.
    pub dependencies: BTreeMap<String, Result<CrateId>>,
}

impl Crate {
    /// A crate with no manifest.
    pub fn bare(name: &str, root: &Path) -> Self {
        Self {
            name: name.into(),
            root: root.into(),
            manifest: None,
            edition: "2021".into(),
            features: BTreeSet::new(),
            dependencies: BTreeMap::new(),
        }
    }
}

pub struct Crates {
    /// The solution's comes first.
    pub(super) all: Vec<Crate>,
    /// The `Cargo.lock` that chose their versions, if any had to be chosen.
    pub(super) lock: Option<PathBuf>,
}

impl Crates {
    /// A solution with no libraries.
    pub fn alone(solution: &Path) -> Self {
        Self { all: vec![Crate::bare("main", solution)], lock: None }
    }

    /// A solution, and the library in `folder` that it knows as `name`.
    pub fn with_library(solution: &Path, folder: &Path, name: &str) -> Result<Self> {
        let roots = [folder.join("lib.rs"), folder.join("src").join("lib.rs")];
        let root = roots.iter().find(|root| root.is_file());
        let root = root.ok_or_else(|| Error::in_file(folder, "this folder holds no lib.rs"))?;
        let mut crates = Self::alone(solution);
        let library = crates.add(Crate::bare(name, root));
        crates[CrateId::SOLUTION].dependencies.insert(name.into(), Ok(library));
        Ok(crates)
    }

    pub fn add(&mut self, krate: Crate) -> CrateId {
        self.all.push(krate);
        CrateId(self.all.len() as u32 - 1)
    }

    pub fn ids(&self) -> impl Iterator<Item = CrateId> + use<> {
        (0..self.all.len() as u32).map(CrateId)
    }
}

impl Index<CrateId> for Crates {
    type Output = Crate;

    fn index(&self, id: CrateId) -> &Crate {
        &self.all[id.0 as usize]
    }
}

impl IndexMut<CrateId> for Crates {
    fn index_mut(&mut self, id: CrateId) -> &mut Crate {
        &mut self.all[id.0 as usize]
    }
}
