//! From a path to one listing: the solution, and then each library that it names as a module.

mod cargo;
mod cfg;
mod foreign;
pub mod inputs;
mod left_out;
mod locate;
mod read;

pub use cfg::{is_constant, is_open_condition};
pub use foreign::foreign_words;
pub use left_out::{LeftOut, Reason, left_out, link_flags};
pub use locate::find_solution;
pub use read::{as_rustc_reads, names_crate};

use crate::Options;
use crate::check::means_the_same_in_2021;
use crate::error::{Error, Result};
use crate::listing::Listing;
use crate::support::{json::Json, text::suggestion};
use inputs::Inputs;
use read::Reader;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// An index into a program's crates.
pub type CrateId = usize;

pub const SOLUTION: CrateId = 0;

/// Starts each library. Cargo shows no warnings for other people's code, and nor should a judge.
pub const LIBRARY_OPENING: &str = "\n\n#[allow(unused, warnings)]\nmod ";

#[derive(Clone, Default)]
pub struct Crate {
    pub root: PathBuf,
    /// What `cargo metadata` says of its package, if it has one.
    pub package: Json,
    /// Those that a build of the solution turns on.
    pub features: Vec<String>,
    /// By the names that its code uses.
    pub dependencies: BTreeMap<String, CrateId>,
    /// Whether it is of edition 2018 in a bundle of 2021, which its code has yet to be checked for.
    pub is_migrated: bool,
    /// Why it is not inlined, if it is not.
    pub left_out: Option<Reason>,
    /// Whether it is left out, and the program uses it.
    pub is_linked: bool,
}

impl Crate {
    pub fn bare(root: &Path) -> Self {
        Self { root: root.into(), ..Self::default() }
    }
}

pub fn library_root(folder: &Path) -> Result<PathBuf> {
    let roots = [folder.join("lib.rs"), folder.join("src").join("lib.rs")];
    let root = roots.into_iter().find(|root| root.is_file());
    root.ok_or_else(|| Error::in_file(folder, "this folder holds no lib.rs"))
}

/// The crates that `solution` may use, after its own, and the edition of the bundle.
pub fn crates(
    solution: &Path,
    options: &Options,
    inputs: &mut Inputs,
) -> Result<(Vec<Crate>, String)> {
    let mut crates = vec![Crate::bare(solution)];
    let mut edition = options.edition.clone();
    match &options.lib {
        Some(folder) => {
            crates.push(Crate::bare(&library_root(folder)?));
            crates[SOLUTION].dependencies.insert("snippets".into(), 1);
        }
        None => cargo::add_packages(&mut crates, &mut edition, options, inputs)?,
    }
    let setting = crates[SOLUTION].package["metadata"]["judge"]["leave-out"].clone();
    let listed = setting.items().iter().map(Json::text);
    for name in listed.chain(options.leave_out.iter().map(String::as_str)) {
        leave_out(&mut crates, &name.replace('-', "_"))?;
    }
    Ok((crates, edition.unwrap_or("2021".into())))
}

/// Leaves out the crate that some code calls `name`.
fn leave_out(crates: &mut [Crate], name: &str) -> Result<()> {
    let known = crates.iter().filter(|it| it.package != Json::Null).flat_map(|it| &it.dependencies);
    let Some((_, &id)) = known.clone().find(|(known, _)| *known == name) else {
        let hint = suggestion(name, known.map(|(known, _)| known));
        return Err(Error::in_file(
            &crates[SOLUTION].root,
            format!("its manifest has no crate `{name}` to leave out{hint}"),
        ));
    };
    crates[id].left_out = Some(Reason::Asked);
    Ok(())
}

/// Reads the crates that are named, and lays those that can be inlined end to end. A `solution` that
/// is given stands for the text of the first.
pub fn assemble(
    crates: &mut [Crate],
    solution: Option<String>,
    options: &Options,
    inputs: &mut Inputs,
) -> Result<Listing> {
    let (mut named, mut listings, mut solution) = (vec![SOLUTION], Vec::new(), solution);
    while let Some(&id) = named.get(listings.len()) {
        let mut reader = Reader::new(crates, id, options, inputs);
        let listing = crates[id].left_out.is_none().then(|| reader.read_crate(solution.take()));
        let Reader { dependencies, feature, .. } = reader;
        let mut fault = feature.map(|name| format!("its code depends on the feature {name}"));
        if let Some(Ok(listing)) = &listing
            && crates[id].is_migrated
            && !means_the_same_in_2021(listing, options.compiler())
        {
            fault = Some("it is for edition 2018, and may mean something else in 2021".into());
        }
        crates[id].left_out = crates[id].left_out.take().or(fault.map(Reason::NotPlain));
        if crates[id].left_out.is_some() {
            leave_out_dependencies(crates, id);
        }
        listings.push(listing.filter(|_| crates[id].left_out.is_none()).transpose()?);
        named.extend(Vec::from_iter(dependencies.into_iter().filter(|it| !named.contains(it))));
    }
    let mut whole = Listing::default();
    for (id, listing) in named.into_iter().zip(listings) {
        match listing.filter(|_| crates[id].left_out.is_none()) {
            Some(listing) if id == SOLUTION => {
                whole.push(listing.text.trim_end(), &listing.origins)
            }
            Some(listing) => whole.push_module(&format!("{LIBRARY_OPENING}library"), &listing),
            None => {}
        }
    }
    whole.push("\n", &Vec::from_iter(whole.origins.last().cloned()));
    Ok(whole)
}

/// A crate that was both inlined and linked would have two sets of types and statics.
fn leave_out_dependencies(crates: &mut [Crate], user: CrateId) {
    let reason = format!("`{}` uses it and is left out", crates[user].package["name"].text());
    crates[user].is_linked = true;
    // What is taken is not walked again.
    for id in std::mem::take(&mut crates[user].dependencies).into_values() {
        crates[id].left_out.get_or_insert(Reason::NotPlain(reason.clone()));
        leave_out_dependencies(crates, id);
    }
}
