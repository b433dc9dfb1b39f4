//! Keeps paths and macros meaning what they did, once each crate is a module of one.

mod macros;

use crate::listing::{Code, Edits, Listing};
use crate::load::{Crate, CrateId, SOLUTION, names_crate};
use crate::macros::Macros;
use crate::support::syntax::ItemKind::{self, Call, Import, Module, Use};
use crate::support::syntax::{At, ItemId, ROOT};
use std::collections::{BTreeMap, BTreeSet};

/// The modules of std that a library could be named like.
const STD_MODULES: &str =
    "array cmp collections fmt hash io iter mem num ops slice str string time vec";

struct Linker<'a> {
    code: &'a Code<'a>,
    edits: Edits<'a>,
    macros: Macros<'a>,
    /// The module of each inlined crate, and the path to that.
    homes: BTreeMap<CrateId, (ItemId, String)>,
}

pub fn link(code: &Code, crates: &[Crate]) -> Listing {
    let homes = BTreeMap::from([(SOLUTION, (ROOT, "crate".to_owned()))]);
    let (edits, macros) = (Edits::new(code), Macros::new(code));
    let mut linker = Linker { code, edits, macros, homes };
    for (krate, module) in code.libraries() {
        linker.name_library(krate, module, crates);
    }
    for (krate, (module, _)) in linker.homes.clone() {
        let inlined =
            |(name, id): (&String, _)| Some((name.clone(), linker.homes.get(id)?.1.clone()));
        let mut names = BTreeMap::from_iter(crates[krate].dependencies.iter().filter_map(inlined));
        let is_own = |&at: &At| code.origin(at).krate == krate;
        let own = Vec::from_iter(code[module].span.clone().filter(is_own));
        for id in linker.items_of(krate, ItemKind::Crate) {
            linker.replace_extern_crate(id, &mut names, crates);
        }
        linker.import_crates(krate, &own, &names);
        if krate != SOLUTION {
            own.into_iter().for_each(|at| linker.confine(at));
            linker.export_macros(krate, crates);
        }
    }
    // A macro with no `#[macro_export]` can be passed on no further than this.
    let imports = code.of_kind(Use).chain(code.of_kind(ItemKind::Crate));
    for id in imports.filter(|_| linker.homes.len() > 1) {
        if code.before(code[id].keyword) == "pub" && !is_quoted(code, code[id].keyword) {
            linker.edits.insert(code.tokens[code[id].keyword - 1].end(), "(crate)");
        }
    }
    linker.edits.apply()
}

pub fn is_quoted(code: &Code, at: At) -> bool {
    let is_redefined = || code.items.iter().any(|it| it.name == "stringify" && it.kind != Call);
    code.callees(at).any(|name| code.text(name) == "stringify") && !is_redefined()
}

impl<'a> Linker<'a> {
    fn items_of(&self, krate: CrateId, kind: ItemKind) -> Vec<ItemId> {
        let code = self.code;
        code.of_kind(kind).filter(|&id| code.origin(code[id].keyword).krate == krate).collect()
    }

    fn modules_of(&self, krate: CrateId) -> Vec<ItemId> {
        [self.items_of(krate, Module), Vec::from_iter((krate == SOLUTION).then_some(ROOT))].concat()
    }

    /// Adds `item` where no line or column of `module` moves for it.
    fn append(&mut self, module: ItemId, item: &str) {
        let code = self.code;
        match code[module].body.map(|open| code.skip(open) - 1) {
            Some(close) => {
                self.edits.insert(code.tokens[close].start, &format!("#[allow(unused)] {item} "))
            }
            None => self.edits.insert(code.source.len(), &format!("#[allow(unused)] {item}\n")),
        }
    }

    /// Whether `name` only ever leads a path, so that nothing but a crate can have it.
    fn is_free(&self, name: &str) -> bool {
        let code = self.code;
        let is_in_std = STD_MODULES.split(' ').any(|it| it == name);
        let brings_it = |id: ItemId| is_in_std && code[id].name == "*";
        code.all().all(|at| code.name(at) != name || code.text(at + 1) == "::")
            && code.of_kind(Import).all(|id| code[id].name != name && !brings_it(id))
    }

    /// A library's module has the solution's name for it, if that can hide nothing.
    fn name_library(&mut self, krate: CrateId, module: ItemId, crates: &[Crate]) {
        let (code, name_at) = (self.code, self.code[module].name_at);
        let name_in = |user: &Crate| {
            user.dependencies.iter().find(|it| *it.1 == krate).map(|it| it.0.clone())
        };
        let mut name = crates.iter().find_map(name_in).unwrap_or_default();
        while self.homes.values().any(|(_, path)| *path == format!("crate::{name}"))
            || !self.is_free(&name)
            || name_in(&crates[SOLUTION]).is_none() && !name.ends_with("_lib")
        {
            name += "_lib";
        }
        self.edits.replace(name_at..name_at + 1, &name);
        self.homes.insert(krate, (module, format!("crate::{name}")));
        // This does nothing for a crate, but a module would pass its macros on to the next library.
        let inside = code.siblings(code.inside(name_at + 1));
        for at in inside.filter(|&at| code.reads(at, &["#", "!", "["])) {
            for word in code
                .inside(at + 2)
                .filter(|&word| matches!(code.text(word), "macro_use" | "macro_escape"))
            {
                self.edits.replace(word..word + 1, "allow(unused)");
            }
        }
        // What the solution denies itself is no concern of its libraries.
        let denies = |&at: &At| {
            ["deny", "forbid"].iter().any(|it| code.reads(at, &["#", "!", "[", it, "("]))
        };
        for at in code.siblings(code.all()).filter(denies) {
            self.edits.replace(at + 3..at + 4, "deny");
            let allowance = format!(" #[allow{}]", code.spelling(at + 4..code.skip(at + 4)));
            self.edits.insert(code.tokens[code[module].keyword - 1].end(), &allowance);
        }
    }

    /// At a crate's root, `extern crate` also gives a name to all of its modules.
    fn replace_extern_crate(
        &mut self,
        id: ItemId,
        names: &mut BTreeMap<String, String>,
        crates: &[Crate],
    ) {
        let (code, item) = (self.code, &self.code[id]);
        let (krate, named) = (code.origin(item.keyword).krate, code.name(item.keyword + 2));
        let (module, home) = self.homes[&krate].clone();
        let path = if named == "self" { Some(home.clone()) } else { names.get(named).cloned() };
        if let Some(path) = &path {
            self.edits.insert(code.tokens[item.span.start].start, "#[allow(unused)] ");
            let import = format!("use {path} as {};", code.text(item.name_at));
            self.edits.replace(item.keyword..item.span.end, &import);
        }
        if let Some(attribute) = code.attributes(id, "macro_use").next()
            && (path.is_some() || matches!(named, "alloc" | "core" | "std"))
        {
            self.edits.lift(attribute);
            if let Some(&library) = crates[krate].dependencies.get(named) {
                self.import_macros(id, library, crates);
            }
        }
        if item.parent == module && item.name != "_" && (path.is_some() || krate != SOLUTION) {
            let path = path.unwrap_or(format!("{home}::{}", item.name));
            names.insert(item.name.into(), path);
        }
    }

    /// Gives the modules among `tokens` the `names` by which they reach crates.
    fn import_crates(&mut self, krate: CrateId, tokens: &[At], names: &BTreeMap<String, String>) {
        let (code, mut wanted) = (self.code, BTreeSet::new());
        let is_crate = |&&at: &&At| names.contains_key(code.name(at)) && names_crate(code, at);
        for &at in tokens.iter().filter(is_crate).filter(|&&at| !is_quoted(code, at)) {
            let (name, owner) = (code.name(at), &code[code.owners[at]]);
            if code.before(at) == "::" {
                self.edits.replace(at - 1..at + 1, &names[name]);
            } else if code.definition_round(at).is_some() {
                wanted
                    .extend(self.modules_of(krate).into_iter().map(|module| (module, name, false)));
            } else if owner.kind != ItemKind::Crate {
                let is_passed_on = owner.kind == Import && owner.is_public && owner.path == [at];
                wanted.insert((code.module_of(code.owners[at]), name, is_passed_on));
            }
        }
        for &(module, name, is_passed_on) in &wanted {
            let path = &names[name];
            let is_home = path.strip_prefix("crate::") == Some(name);
            if is_home && module != ROOT {
                self.append(module, &format!("use {path};"));
            } else if !is_home && (is_passed_on || !wanted.contains(&(module, name, true))) {
                // Like a crate's name, a glob gives way to whatever else the module has.
                let [inner, outer] =
                    if is_passed_on { ["pub(crate) "; 2] } else { ["pub(super) ", ""] };
                self.append(
                    module,
                    &format!("mod crate_{name} {{ {inner}use {path} as {name}; }}"),
                );
                self.append(module, &format!("{outer}use self::crate_{name}::*;"));
            }
        }
    }

    /// Makes a library's `crate` its module.
    fn confine(&mut self, at: At) {
        let code = self.code;
        if code.text(at) != "crate" || code.before(at) == "extern" || is_quoted(code, at) {
            return;
        }
        let home = self.homes[&code.origin(at).krate].1.clone();
        let is_visibility = code.reads(at - 2, &["pub", "(", "crate", ")"]);
        // A macro that writes another is given the `$` as an argument.
        let has_dollar =
            code.before(at) == "$" || code.before(at - 1) == "$" && code.text(at + 1) == "::";
        // In an exported macro, a `crate` with no `$` is the caller's.
        if let Some(name) = code.definition_round(at).filter(|_| !has_dollar)
            && code.attributes(code.owners[name], "macro_export").next().is_some()
            && !self.is_called_by_library(name)
        {
            return;
        }
        self.edits.replace(at..at + 1, &if is_visibility { format!("in {home}") } else { home });
    }
}
