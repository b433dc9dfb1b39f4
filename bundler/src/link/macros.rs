//! Exported macros, which lose their `#[macro_export]`: it would put them at the solution's root.
//!
//! Each stays where it is under its own name, and imports take it to its library's root.

use super::{Linker, is_quoted};
use crate::load::{Crate, CrateId, SOLUTION};
use crate::macros::STD_MACROS;
use crate::support::syntax::ItemKind::{Call, Function, Import, Macro, Module};
use crate::support::syntax::{At, ItemId, ItemKind, Span};
use std::collections::BTreeSet;

/// The module that holds macro `name` and nothing else, since a function may have that name too,
/// even one of std's prelude.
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

    fn may_call(&self, at: At, name: &str) -> bool {
        self.code.name(at) == name
            && (self.macros.may_call(at) || self.macros.takers(at).next().is_some())
    }

    /// The `cfg`s of item `id` and of its modules, as attributes for an item elsewhere.
    fn conditions(&self, id: ItemId) -> String {
        let code = self.code;
        let of_one = |it: ItemId| {
            let inside = code[it]
                .body
                .filter(|_| code[it].kind == Module)
                .map_or(0..0, |open| code.inside(open));
            let inner = code.siblings(inside).filter(|&at| code.reads(at, &["#", "!", "[", "cfg"]));
            code.attributes(it, "cfg").map(|it| it.start + 1).chain(inner.map(|at| at + 2))
        };
        let brackets = code.holders(id).chain([id]).flat_map(of_one);
        brackets.map(|open| format!("#{}", code.spelling(open..code.skip(open)))).collect()
    }

    pub(super) fn export_macros(&mut self, krate: CrateId, crates: &[Crate]) {
        let (code, (library, home)) = (self.code, self.homes[&krate].clone());
        for (id, attribute) in self.exported(krate) {
            if code.holders(id).any(|holder| code[holder].kind != Module) {
                continue;
            }
            if code.text(attribute.start + 4) == "local_inner_macros" {
                let calls =
                    code[id].span.clone().filter(|&at| code.is_call(at) && !is_quoted(code, at));
                for at in calls.filter(|&at| !matches!(code.before(at), "::" | "$")) {
                    self.edits.insert(code.tokens[at].start, &format!("{home}::"));
                }
            }
            self.edits.lift(attribute);
            let (name, exporter) = (code.text(code[id].name_at), exporter(code[id].name));
            let conditions = self.conditions(id);
            for step in [id].into_iter().chain(code.holders(id)).take_while(|&it| it != library) {
                let mut items = vec![match code.text(code[step].name_at) {
                    _ if step == id => format!(
                        "#[no_implicit_prelude] pub mod {exporter} {{ pub(crate) use {name}; }}"
                    ),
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
        let is_called =
            |name: &&str| code.all().any(|at| self.may_call(at, name) && code.in_library(at));
        let inside = code.inside(code[library].body.unwrap_or_default());
        // Nothing may stand before a module's own attributes.
        let first = code.siblings(inside).find(|&at| {
            !(code.reads(at, &["#", "!"]) || code.before(at) == "#" || code.before(at) == "!")
        });
        for name in BTreeSet::from_iter(own.filter(is_called)) {
            // Any other name is ambiguous to rustc, unless it is said below which is meant.
            if STD_MACROS.contains(&name) {
                let rule = format!("($($all:tt)*) => {{ ::std::{name}! {{ $($all)* }} }}");
                let offset = code.gap_before(first.unwrap_or_default()).start;
                self.edits.insert(offset, &format!("\nmacro_rules! {name} {{ {rule} }}"));
            }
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
            // Where it is not std's, a bare name can only be that of the one macro there is.
            let definitions = named(Macro).count();
            let is_only =
                !STD_MACROS.contains(&name) && definitions == 1 && self.exports(krate, name);
            if !STD_MACROS.contains(&name) && definitions == 0 {
                let globs =
                    self.items_of(krate, Import).into_iter().filter(|&id| code[id].name == "*");
                importers.extend(globs.map(|id| code.holder(id)));
            }
            for id in named(Call).filter(|&id| code[id].path.len() == 1) {
                let (at, holder) = (code[id].keyword, code.definition_round(code[id].keyword));
                if is_only && holder.is_none_or(|it| self.is_called_by_library(it)) {
                    self.edits
                        .insert(code.tokens[at].start, &format!("{}::", self.homes[&krate].1));
                } else if holder.is_none() && importers.contains(&code.module_of(id)) {
                    self.edits.insert(code.tokens[at].start, "self::");
                }
            }
        }
    }

    /// Does the work of the `#[macro_use]` on `item`, which is the `extern crate` of `library`.
    pub(super) fn import_macros(&mut self, item: ItemId, library: CrateId, crates: &[Crate]) {
        let (code, own) = (self.code, self.conditions(item));
        let user = code.origin(code[item].keyword).krate;
        let is_called = |name| code.all().any(|at| self.may_call(at, name));
        // An import of the name from anywhere else may be of a function, and leave the call to std.
        let is_theirs =
            |name| name == "std" || crates[user].dependencies.get(name) == Some(&library);
        let is_macro = |path: &[At]| path.len() == 2 && is_theirs(code.name(path[0]));
        let (imports, definitions) = (self.items_of(user, Import), self.items_of(user, Macro));
        let exported = self.exported(library).into_iter().map(|(id, _)| id);
        for id in Vec::from_iter(exported.filter(|&id| is_called(code[id].name))) {
            let (name, conditions) = (code[id].name, self.conditions(id) + &own);
            // A glob gives way to the module's own names, but std's macros do not give way to it.
            let leaf = if STD_MACROS.contains(&name) { name } else { "*" };
            let path = format!("{}::{}::{leaf}", self.homes[&library].1, exporter(name));
            for module in self.modules_of(user) {
                let imports_it = |&it: &ItemId| {
                    code[it].name == name && code.holder(it) == module && is_macro(&code[it].path)
                };
                let hides_it = |&it: &ItemId| {
                    let scope = code[it].keyword..code[code[it].parent].span.end;
                    code[it].name == name
                        && scope.contains(&code[module].keyword)
                        && self.conditions(it).is_empty()
                };
                if !imports.iter().any(imports_it) && !definitions.iter().any(hides_it) {
                    self.append(module, &format!("{conditions}use {path};"));
                }
            }
        }
    }

    /// Whether a library calls or renames the macro whose name is at `name`, other than by recursion.
    pub(super) fn is_called_by_library(&self, name: At) -> bool {
        let code = self.code;
        let mut calls = code.all().filter(|&at| self.may_call(at, code.name(name)));
        calls.any(|at| code.in_library(at) && code.definition_round(at) != Some(name))
    }
}
