//! From a path to one listing: the solution, and then each library that it names as a module.

mod cargo;
mod cfg;
mod foreign;
pub mod inputs;
mod left_out;
mod locate;
mod package;
mod read;

pub use cfg::{is_constant, is_open_condition};
pub use left_out::{LeftOut, Reason};
pub use locate::find_solution;
pub use package::Crate;
pub use read::{as_rustc_reads, names_crate};

use crate::Options;
use crate::check::means_the_same_in_2021;
use crate::error::{Error, Result};
use crate::listing::Listing;
use crate::support::{json::Json, text::suggestion};
use inputs::Inputs;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// An index into a program's crates.
pub type CrateId = usize;

pub const SOLUTION: CrateId = 0;

/// Starts each library. Cargo shows no warnings for other people's code, and nor should a judge.
pub const LIBRARY_OPENING: &str = "\n\n#[allow(unused, warnings)]\nmod ";

/// A solution and the crates that it may use.
pub struct Program<'a> {
    pub options: &'a Options,
    pub crates: Vec<Crate>,
    pub edition: String,
    pub inputs: Inputs,
    /// The libraries that the code read so far names.
    named: BTreeSet<CrateId>,
    /// Those of them that are left out, and all that they depend on.
    linked: BTreeSet<CrateId>,
}

pub fn library_root(folder: &Path) -> Result<PathBuf> {
    let roots = [folder.join("lib.rs"), folder.join("src").join("lib.rs")];
    let root = roots.into_iter().find(|root| root.is_file());
    root.ok_or_else(|| Error::in_file(folder, "this folder holds no lib.rs"))
}

impl<'a> Program<'a> {
    /// A solution with no libraries.
    pub fn bare(solution: &Path, options: &'a Options) -> Self {
        let crates = vec![Crate { root: solution.into(), ..Crate::default() }];
        let edition = options.edition.clone().unwrap_or("2021".into());
        let (inputs, named, linked) = Default::default();
        Self { options, crates, edition, inputs, named, linked }
    }

    /// A solution with the libraries that `options` or its manifest give it.
    pub fn find(solution: &Path, options: &'a Options) -> Result<Self> {
        let mut program = Self::bare(solution, options);
        if let Some(folder) = &options.lib {
            if program.edition == "2015" {
                return Err(Error::in_file(
                    folder,
                    "a library cannot be inlined under edition 2015",
                ));
            }
            program.crates.push(Crate { root: library_root(folder)?, ..Crate::default() });
            program.crates[SOLUTION].dependencies.insert("snippets".into(), 1);
        } else {
            cargo::add_packages(&mut program)?;
        }
        let setting = program.crates[SOLUTION].package["metadata"]["judge"]["leave-out"].clone();
        let listed = setting.items().iter().map(Json::text);
        for name in listed.chain(options.leave_out.iter().map(String::as_str)) {
            let id = program.crate_called(&name.replace('-', "_"))?;
            program.crates[id].left_out = Some(Reason::Asked);
        }
        Ok(program)
    }

    fn crate_called(&self, name: &str) -> Result<CrateId> {
        let users = self.crates.iter().filter(|it| it.package != Json::Null);
        users.clone().find_map(|it| it.dependencies.get(name).copied()).ok_or_else(|| {
            let hint = suggestion(name, users.flat_map(|it| it.dependencies.keys()));
            let cause = format!("its manifest has no crate `{name}` to leave out{hint}");
            Error::in_file(&self.crates[SOLUTION].root, cause)
        })
    }

    /// Reads the crates that are named, and lays those that can be inlined end to end. A `solution`
    /// that is given stands for the text of the first.
    pub fn assemble(&mut self, solution: Option<String>) -> Result<Listing> {
        let solution = read::read_crate(self, SOLUTION, solution)?;
        let mut libraries = BTreeMap::new();
        while let Some(&id) = self.named.iter().find(|id| !libraries.contains_key(*id)) {
            libraries.insert(id, self.read_library(id));
        }
        let mut whole = Listing::default();
        whole.push(solution.text.trim_end(), &solution.origins);
        // A fault in the text of a linked crate is Cargo's to report.
        for (_, library) in libraries.into_iter().filter(|(id, _)| !self.linked.contains(id)) {
            whole.push_module(&format!("{LIBRARY_OPENING}library"), &library?);
        }
        whole.push("\n", &Vec::from_iter(whole.origins.last().cloned()));
        Ok(whole)
    }

    /// Empty, if the library is linked instead.
    fn read_library(&mut self, id: CrateId) -> Result<Listing> {
        if self.crates[id].left_out.is_none() {
            let listing = read::read_crate(self, id, None);
            let differs = |listing| !means_the_same_in_2021(listing, self.options.compiler());
            if !self.crates[id].suits(&self.edition) && listing.as_ref().is_ok_and(differs) {
                self.reject(id, "it is for edition 2018, and may mean something else in 2021");
            }
            if self.crates[id].left_out.is_none() {
                return listing;
            }
        }
        self.link(id);
        Ok(Listing::default())
    }

    /// Leaves out a crate that is not plain.
    fn reject(&mut self, id: CrateId, cause: &str) {
        self.crates[id].left_out.get_or_insert(Reason::NotPlain(cause.into()));
    }

    /// A crate that was both inlined and linked would have two sets of types and statics.
    fn link(&mut self, user: CrateId) {
        if self.linked.insert(user) {
            let name = self.crates[user].package["name"].text().to_owned();
            for id in self.crates[user].dependencies.clone().into_values() {
                self.reject(id, &format!("`{name}` uses it and is left out"));
                self.link(id);
            }
        }
    }
}
