//! Exported macros, which lose their `#[macro_export]`: it would put them at the solution's root.
//!
//! Each stays where it is under its own name, and imports take it to its library's root.

use super::Linker;
use crate::load::{Crate, CrateId, SOLUTION};
use crate::macros::STD_MACROS;
use crate::support::syntax::ItemKind::{Call, Function, Import, Macro, Module, Use};
use crate::support::syntax::{At, ItemId, ItemKind, Span};
use std::collections::BTreeSet;

pub const MACRO_USE: &str = "cannot bundle this `macro_use`; import the macros with `use`";

/// The module that holds macro `name` and nothing else, since a function may have that name too.
fn exporter(name: &str) -> String {
    format!("macro_{name}")
}

impl Linker<'_> {
    fn exported(&self, krate: CrateId) -> Vec<(ItemId, Span)> {
        let marked = |id| Some((id, self.code.attributes(id, "macro_export").next()?));
        self.items_of(krate, Macro).into_iter().filter_map(marked).collect()
    }

    fn exports(&self, krate: CrateId, name: &str) -> bool {
        self.exported(krate).iter().any(|&(id, _)| self.code[id].name == name)
    }

    /// Whether the word at `at` may call the macro `name`, perhaps by way of another macro or name.
    fn may_call(&self, at: At, name: &str) -> bool {
        let code = self.code;
        let is_passed_on = || self.macros.takers(at).next().is_some() || code.text(at + 1) == "as";
        code.name(at) == name
            && (code.text(at + 1) == "!" || STD_MACROS.contains(&name) && is_passed_on())
    }

    pub(super) fn export_macros(&mut self, krate: CrateId, crates: &[Crate]) {
        let (code, (library, home)) = (self.code, self.homes[&krate].clone());
        for (id, attribute) in self.exported(krate) {
            if code.holders(id).any(|holder| code[holder].kind != Module) {
                continue;
            }
            if code.text(attribute.start + 4) == "local_inner_macros" {
                let calls = code[id].span.clone().filter(|&at| code.is_call(at));
                for at in calls.filter(|&at| !matches!(code.before(at), "::" | "$")) {
                    self.edits.insert(code.tokens[at].start, &format!("{home}::"));
                }
            }
            self.edits.lift(attribute);
            let (name, exporter) = (code.text(code[id].name_at), exporter(code[id].name));
            let mut conditions = String::new();
            for step in [id].into_iter().chain(code.holders(id)).take_while(|&it| it != library) {
                conditions.extend(code.attributes(step, "cfg").map(|it| code.spelling(it)));
                let mut items = vec![match code.text(code[step].name_at) {
                    _ if step == id => format!("pub mod {exporter} {{ pub(crate) use {name}; }}"),
                    module => format!("pub(crate) use self::{module}::{exporter};"),
                }];
                if code[step].parent == library {
                    items.push(format!("pub(crate) use self::{exporter}::{name};"));
                }
                let end = code.tokens[code[step].span.end - 1].end();
                for item in items {
                    self.edits.insert(end, &format!("\n{conditions}{item}"));
                }
            }
        }
        self.hide_solution_macros(krate, crates);
    }

    /// The solution comes first, so its `println!` would be that of a library too.
    fn hide_solution_macros(&mut self, krate: CrateId, crates: &[Crate]) {
        let (code, library) = (self.code, self.homes[&krate].0);
        let is_global = |&id: &ItemId| code.holders(id).all(|it| code[it].kind != Function);
        let own =
            self.items_of(SOLUTION, Macro).into_iter().filter(is_global).map(|id| code[id].name);
        // The `#[macro_use]` of a left-out crate reaches every module, with who knows what.
        let is_unseen = |id: ItemId| {
            let used = crates[SOLUTION].dependencies.get(code.name(code[id].keyword + 2));
            used.is_some_and(|&it| crates[it].left_out.is_some())
                && code[id].span.clone().any(|at| code.text(at) == "macro_use")
        };
        let has_unseen = self.items_of(SOLUTION, ItemKind::Crate).into_iter().any(is_unseen);
        let own = own.chain(STD_MACROS.iter().copied().filter(|_| has_unseen));
        let is_called =
            |name: &&str| code.all().any(|at| self.may_call(at, name) && code.in_library(at));
        let inside = code.inside(code[library].body.unwrap_or_default());
        // Nothing may stand before a module's own attributes.
        let first = code.siblings(inside).find(|&at| {
            !(code.reads(at, &["#", "!"]) || code.before(at) == "#" || code.before(at) == "!")
        });
        for name in BTreeSet::from_iter(own.filter(is_called)) {
            let rule = format!("($($all:tt)*) => {{ ::std::{name}! {{ $($all)* }} }}");
            let offset = code.gap_before(first.unwrap_or_default()).start;
            self.edits.insert(offset, &format!("\nmacro_rules! {name} {{ {rule} }}"));
            // That would hide a macro that a module imports, too.
            let named = |kind| {
                code.within(library)
                    .filter(move |&id| code[id].kind == kind && code[id].name == name)
            };
            let mut importers = Vec::from_iter(named(Import).map(|id| code.holder(id)));
            importers.extend(self.exports(krate, name).then_some(library));
            let has_macro_use = |&id: &ItemId| code.attributes(id, "macro_use").next().is_some();
            if self.items_of(krate, ItemKind::Crate).iter().any(has_macro_use)
                && crates[krate].dependencies.values().any(|&it| self.exports(it, name))
            {
                importers.extend(self.modules_of(krate));
            }
            let clash = format!("the solution has a `{name}!` too; rename that");
            let is_from_std = |id: ItemId| code[id].path.iter().any(|&at| code.text(at) == "std");
            // The library's own macro wins over its import of std's, but not after `self::`.
            let has_both = named(Macro).next().is_some() && named(Import).any(is_from_std);
            for id in named(Call).filter(|&id| code[id].path.len() == 1) {
                let at = code[id].keyword;
                match code.definition_round(at).map(|name| code.owners[name]) {
                    None if has_both => self.refuse(at, &clash),
                    None if importers.contains(&code.module_of(id)) => {
                        self.edits.insert(code.tokens[at].start, "self::")
                    }
                    // Below the library's root, rustc finds such a call ambiguous.
                    Some(caller)
                        if STD_MACROS.contains(&name)
                            && importers.contains(&library)
                            && code[caller].name != name =>
                    {
                        self.refuse(at, &clash)
                    }
                    _ => {}
                }
            }
        }
    }

    /// Does the work of the `#[macro_use]` at `attribute`, which stands on `library`.
    pub(super) fn import_macros(&mut self, attribute: Span, library: CrateId, crates: &[Crate]) {
        let (code, user) = (self.code, self.code.origin(attribute.start).krate);
        let passes_on =
            crates[library].dependencies.values().any(|it| !self.exported(*it).is_empty());
        let is_called = |name: &&str| code.all().any(|at| self.may_call(at, name));
        let names = self.exported(library).into_iter().map(|(id, _)| code[id].name);
        let names = BTreeSet::from_iter(names.filter(is_called));
        if passes_on
            || code.text(attribute.start + 3) == "("
            || self.may_fall_back(user, library, &crates[library])
        {
            return self.refuse(attribute.start, MACRO_USE);
        }
        let conditions = code.attributes(code.owners[attribute.start], "cfg");
        let conditions = String::from_iter(conditions.map(|it| code.spelling(it)));
        // An import from deeper than a crate's root may be of a function, and leave the call to std.
        let is_from_root = |path: &[At]| {
            path.len() == 2
                && (code.text(path[0]) == "std"
                    || crates[user].dependencies.contains_key(code.name(path[0])))
        };
        let mut imports = self.items_of(user, Import);
        imports.retain(|&id| !STD_MACROS.contains(&code[id].name) || is_from_root(&code[id].path));
        for module in self.modules_of(user) {
            let is_imported =
                |name| imports.iter().any(|&id| code[id].name == name && code.holder(id) == module);
            for name in names.iter().filter(|&&name| !is_imported(name)) {
                let path = format!("{}::{}::{name}", self.homes[&library].1, exporter(name));
                self.append(module, &format!("{conditions}use {path};"));
            }
        }
    }

    /// Whether imports for the `#[macro_use]` of `library` may miss a call, which std's macro would
    /// then take: they bring no re-export, reach no module of its macros, and yield to any import.
    fn may_fall_back(&self, user: CrateId, library: CrateId, krate: &Crate) -> bool {
        let code = self.code;
        let is_reexport = |id: ItemId, name| {
            let (Some(&first), Some(&last)) = (code[id].path.first(), code[id].path.last()) else {
                return false;
            };
            let is_foreign = krate.dependencies.contains_key(code.name(first));
            code[id].is_public && code[id].name == name && (is_foreign || code.name(last) != name)
        };
        let is_conditional = |id: ItemId, name| {
            code.attributes(id, "cfg").next().is_some()
                && code.within(id).any(|it| code[it].name == name)
        };
        let makes_module =
            self.items_of(library, Module).iter().any(|&id| code.in_macro(code[id].keyword));
        let is_missed = |name| {
            self.items_of(library, Import).into_iter().any(|id| is_reexport(id, name))
                || self.exports(library, name)
                    && (makes_module
                        || self.items_of(user, Use).into_iter().any(|id| is_conditional(id, name)))
        };
        let is_called = |name| code.all().any(|at| self.may_call(at, name));
        STD_MACROS.iter().any(|&name| is_missed(name) && is_called(name))
    }

    /// The libraries that call or rename the macro whose name is at `name`, other than by recursion.
    pub(super) fn calling_libraries(&self, name: At) -> BTreeSet<CrateId> {
        let code = self.code;
        let calls = code.all().filter(|&at| {
            code.name(at) == code.name(name)
                && matches!(code.text(at + 1), "!" | "as")
                && code.definition_round(at) != Some(name)
        });
        calls.map(|at| code.origin(at).krate).filter(|&it| it != SOLUTION).collect()
    }
}
