//! Makes one crate of several: each library becomes a module, and `paths` and `macros` keep their
//! meaning. What cannot keep it is among the `refusals`.

mod features;
mod macros;
mod paths;
mod reexports;
mod refusals;

pub use refusals::Refusals;

use crate::error::Result;
use crate::load::{Assembly, Crates};
use crate::syntax::ItemKind::{Constant, Function, Macro, Module};
use crate::syntax::{Code, CrateId, Edits, Item, Names, Outline, Pos, Resolution, Scope};
use std::collections::{BTreeMap, HashSet};

pub fn link(assembly: &Assembly, crates: &Crates) -> Result<(Code, Refusals)> {
    let outline = &Outline::new(&assembly.code);
    refusals::refuse_too_many_items(outline)?;
    let names = &Names::new(outline);
    let mut linker = Linker {
        code: outline.code,
        outline,
        names,
        crates,
        edits: Edits::new(outline.code),
        libraries: BTreeMap::new(),
        externs: BTreeMap::new(),
        macro_homes: BTreeMap::new(),
        imported: HashSet::new(),
        handed: HashSet::new(),
        refusals: Refusals::default(),
    };
    linker.name_libraries(&assembly.library_names)?;
    linker.export_macros();
    linker.rewrite_extern_crates();
    linker.hide_solution_macros();
    linker.rewrite_imports();
    linker.rewrite_words();
    linker.remove_imports_of_libraries();
    Ok((linker.edits.apply()?, linker.refusals))
}

/// The module that stands for a library.
struct Library {
    name: String,
    /// Its opening brace.
    body: Pos,
    /// Its `mod`.
    keyword: Pos,
    /// Its first attribute.
    start: Pos,
}

struct Linker<'a> {
    code: &'a Code,
    outline: &'a Outline<'a>,
    names: &'a Names<'a>,
    crates: &'a Crates,
    edits: Edits<'a>,
    libraries: BTreeMap<CrateId, Library>,
    /// By crate and its name for another crate, the path that now leads there.
    externs: BTreeMap<(CrateId, &'a str), Result<String>>,
    /// By crate and a macro that it exports or takes by `#[macro_use]`, the crate that offers it.
    macro_homes: BTreeMap<(CrateId, &'a str), CrateId>,
    /// The modules that were given an import of a library, with its name.
    imported: HashSet<(Pos, &'a str)>,
    /// The modules in which a library's name was handed to a macro, with that name.
    handed: HashSet<(Scope, &'a str)>,
    refusals: Refusals,
}

impl<'a> Linker<'a> {
    /// Gives each library's module the name that is `wanted` for it, or else one that is free.
    fn name_libraries(&mut self, wanted: &[String]) -> Result<()> {
        let outline = self.outline;
        let top = outline.members(Scope::Root).iter().copied();
        let modules =
            top.filter(|&id| outline[id].kind == Module && outline[id].krate.is_library());
        for (id, mut name) in modules.zip(wanted.to_vec()) {
            while self.is_taken(&name) {
                name += "_lib";
            }
            self.edits.replace(outline[id].name_at, &name);
            let library = Library {
                name,
                body: outline.body(id),
                keyword: outline[id].keyword,
                start: outline[id].span.start,
            };
            self.libraries.insert(outline[id].krate, library);
        }
        if self.libraries.len() < wanted.len() {
            let solution =
                self.code.positions().take_while(|&at| !self.code[at].krate.is_library());
            let last = &self.code[solution.last().unwrap_or(Pos::FIRST)];
            return Err(last.place().error("the file ends inside an item"));
        }
        for user in self.crates.ids() {
            for (name, dependency) in &self.crates[user].dependencies {
                self.externs.insert((user, name), dependency.clone().map(|id| self.path_to(id)));
            }
        }
        Ok(())
    }

    /// Whether a module called `name` would clash with something at the root.
    fn is_taken(&self, name: &str) -> bool {
        let clashes = |item: &Item| {
            !self.is_self_import(item) && !matches!(item.kind, Function | Constant | Macro)
        };
        self.seen_from(Pos::FIRST, name).any(clashes) || self.is_library_name(name)
    }

    fn is_library_name(&self, name: &str) -> bool {
        self.libraries.values().any(|library| library.name == name)
    }

    fn path_to(&self, krate: CrateId) -> String {
        self.libraries.get(&krate).map_or("crate".into(), |it| format!("crate::{}", it.name))
    }

    /// The items and imports called `name` that code at `site` sees.
    fn seen_from(&self, site: Pos, name: &str) -> impl Iterator<Item = &Item<'a>> {
        let mut found = Resolution::default();
        self.names.look_round(site, name, &mut found);
        found.trail.into_iter().filter(|&id| !self.names.is_glob(id)).map(|id| &self.outline[id])
    }
}
