//! Keeps each macro call on the macro that it had when the crates were apart.

use super::Linker;
use crate::syntax::ItemKind::{Macro, Use};
use crate::syntax::{Attribute, CrateId, ItemId, Pos, Scope, is_std_macro};
use std::collections::{BTreeSet, HashSet};

impl<'a> Linker<'a> {
    pub(super) fn export_macros(&mut self) {
        for (id, _) in self.outline.all(Macro) {
            if let Some(export) = self.export_of(id) {
                self.export_macro(id, export);
            }
        }
    }

    /// `#[macro_export]` puts a macro in the bundle's root, so it goes there under a name of its
    /// own. An import at its library's root answers to the old name.
    fn export_macro(&mut self, id: ItemId, export: Attribute) {
        let (code, item) = (self.code, &self.outline[id]);
        let (name, cfgs) = (code.text(item.name_at), self.conditions_of(id));
        self.macro_homes.insert((item.krate, item.name), item.krate);
        let path = self.macro_path(item.krate, item.name);
        self.edits.lift(export.input());
        self.edits.replace(item.name_at, path.trim_start_matches("crate::"));
        if is_std_macro(name) {
            self.edits.append(item.span.last(), &format!("\n{cfgs}{}", forwarder(name, &path)));
        }
        let close = code.partner(self.libraries[&item.krate].body);
        self.edits.prepend(close, &format!("{cfgs}pub use {path} as {name};\n"));
    }

    /// The `#[cfg]`s that item `id` stands under, one a line.
    fn conditions_of(&self, id: ItemId) -> String {
        let (code, outline) = (self.code, self.outline);
        let attributes =
            outline.with_holders(id).flat_map(|id| code.attributes_of(outline[id].keyword));
        let cfgs = attributes.filter(|attribute| code.text(attribute.name) == "cfg");
        cfgs.map(|cfg| code.joined(cfg.span) + "\n").collect()
    }

    /// Stands in for the `#[macro_use]` on `extern crate` item `id`, which names the crate `from`.
    pub(super) fn take_macros(&mut self, id: ItemId, from: Option<CrateId>) {
        let Some(attribute) = self.outline.attribute(id, "macro_use") else { return };
        let listed = attribute.input();
        if let Some(from) = from {
            for name in self.macros_offered_by(from) {
                if listed.is_empty() || listed.iter().any(|at| self.code.name(at) == name) {
                    self.macro_homes.entry((self.outline[id].krate, name)).or_insert(from);
                }
            }
        }
        self.edits.lift(attribute.span);
    }

    /// The exported macros at a library's root: its own, and those that it re-exports.
    fn macros_offered_by(&self, krate: CrateId) -> BTreeSet<&'a str> {
        let (outline, code) = (self.outline, self.code);
        let Some(library) = self.libraries.get(&krate) else { return BTreeSet::new() };
        let known = self.macro_homes.keys().map(|&(_, name)| name);
        let mut names = BTreeSet::from_iter(known.filter(|name| self.exports(krate, name)));
        let members = outline.members(Scope::Block(library.body)).iter().map(|&id| &outline[id]);
        for import in members.filter(|item| item.kind == Use && item.is_public) {
            if self.names.macros.named(import.name).any(|id| self.export_of(id).is_some()) {
                names.insert(import.name);
            } else if let ("*", &[only]) = (import.name, &import.path[..])
                && let Some(&Ok(other)) = self.crates[krate].dependencies.get(code.name(only))
            {
                names.extend(self.macros_offered_by(other));
            }
        }
        names
    }

    fn exports(&self, krate: CrateId, name: &str) -> bool {
        self.macro_homes.get(&(krate, name)) == Some(&krate)
    }

    /// The solution's macros are in scope in all that follows it, so each one that a library calls
    /// by name is hidden again, just above that library.
    pub(super) fn hide_solution_macros(&mut self) {
        let code = self.code;
        for (&krate, library) in &self.libraries {
            let calls = code.inside(library.body).iter().filter(|&at| code.is_bare_call(at));
            for name in BTreeSet::from_iter(calls.map(|at| code.name(at))) {
                if self.defined_above(library.body, name, CrateId::SOLUTION).is_some() {
                    let home = self.macro_homes.get(&(krate, name));
                    let path =
                        home.map_or(format!("::std::{name}"), |&home| self.macro_path(home, name));
                    self.edits.prepend(library.start, &(forwarder(name, &path) + "\n"));
                }
            }
        }
    }

    /// Gives a bare macro call a path where it would lose its macro.
    pub(super) fn rewrite_call(&mut self, at: Pos) {
        let (krate, name) = (self.code[at].krate, self.code.name(at));
        let home = self.macro_homes.get(&(krate, name)).copied();
        let needs_path = match (self.defined_above(at, name, krate), self.exported_macro_round(at))
        {
            // Only exported macros are renamed.
            (Some(definition), _) if self.export_of(definition).is_none() => false,
            (_, Some(outer)) => self.stays_with_library(at, outer),
            (Some(_), None) => true,
            (None, None) if self.seen_from(at, name).any(|item| item.kind == Use) => {
                return self.prefer_import(at);
            }
            // A crate does not see what it exports further down, so std's macro is meant.
            (None, None) => home != Some(krate) || !is_std_macro(name),
        };
        if let Some(home) = home.filter(|_| needs_path) {
            self.edits.replace(at, self.macro_path(home, name));
        }
    }

    /// A call in an exported macro, `outer`, is looked up where that one is called. Tells whether the
    /// one at `at` finds the library's macro there, and not the solution's or std's.
    fn stays_with_library(&self, at: Pos, outer: ItemId) -> bool {
        let name = self.code.name(at);
        let has_local_inner_macros = self.export_of(outer).is_some_and(|it| !it.input().is_empty());
        let is_overridden =
            self.is_hidden_by_solution(at) && self.callers(outer).contains(&CrateId::SOLUTION);
        let is_taken =
            self.macro_homes.iter().any(|((user, it), home)| user != home && *it == name);
        has_local_inner_macros || !is_overridden && (is_taken || !is_std_macro(name))
    }

    /// Keeps the call at `at` on the macro that is imported there.
    fn prefer_import(&mut self, at: Pos) {
        if self.is_hidden_by_solution(at) {
            self.edits.prepend(at, "self::");
        }
    }

    fn is_hidden_by_solution(&self, at: Pos) -> bool {
        self.defined_above(at, self.code.name(at), CrateId::SOLUTION).is_some()
    }

    /// Follows a renamed macro in a `use` of its bare name, and gives the new path.
    pub(super) fn rewrite_macro_import(&mut self, at: Pos) -> Option<String> {
        let (krate, name) = (self.code[at].krate, self.code.name(at));
        let definition =
            self.defined_above(at, name, krate).filter(|_| self.code.text(at + 1) != "::")?;
        let path = self.export_of(definition).map(|_| self.macro_path(krate, name))?;
        self.edits.replace(at, &path);
        Some(path)
    }

    /// Whether the `crate` at `at` is in an exported macro that another crate calls, with no `$`.
    pub(super) fn means_callers_crate(&mut self, at: Pos) -> bool {
        let (code, krate) = (self.code, self.code[at].krate);
        let Some(id) = self.exported_macro_round(at).filter(|_| code.text(at - 1) != "$") else {
            return false;
        };
        let callers = self.callers(id);
        if callers.len() > 1 && callers.contains(&krate) && code.text(at + 1) == "::" {
            self.refuse(at, "`crate` here means two crates, which a bundle joins; write `$crate`");
        }
        callers != HashSet::from([krate])
    }

    fn macro_path(&self, home: CrateId, name: &str) -> String {
        let joint = if self.exports(home, name) { "_" } else { "::" };
        format!("{}{joint}{name}", self.path_to(home))
    }

    /// The `#[macro_export]` of a library's macro, unless another macro defines it.
    fn export_of(&self, id: ItemId) -> Option<Attribute> {
        let item = &self.outline[id];
        let export = self.outline.attribute(id, "macro_export");
        export.filter(|_| item.krate.is_library() && !self.code.in_macro(item.keyword))
    }

    pub(super) fn exported_macro_round(&self, at: Pos) -> Option<ItemId> {
        let outermost = self.code.macro_round(at)?;
        self.outline.within(outermost.alone()).next().filter(|&id| self.export_of(id).is_some())
    }

    /// The last macro of crate `by` that is called `name` and is in scope at `site`.
    fn defined_above(&self, site: Pos, name: &str, by: CrateId) -> Option<ItemId> {
        let macros = &self.names.macros;
        let is_it = |&id: &ItemId| self.outline[id].krate == by && self.outline[id].name == name;
        macros.named(name).filter(is_it).filter(|&id| macros.is_in_reach(id, site)).last()
    }

    /// The crates that call macro `id`, other than from an exported macro.
    fn callers(&self, id: ItemId) -> HashSet<CrateId> {
        let code = self.code;
        let is_call =
            |&at: &Pos| code.text(at + 1) == "!" && code.name(at) == self.outline[id].name;
        let calls = code.positions().filter(is_call);
        calls
            .filter(|&at| self.exported_macro_round(at).is_none())
            .map(|at| code[at].krate)
            .collect()
    }
}

/// A macro called `name` that passes its input on to the one at `path`.
fn forwarder(name: &str, path: &str) -> String {
    let rule = format!("($($input:tt)*) => {{ {path}! {{ $($input)* }} }};");
    format!("#[allow(unused_macros)]\nmacro_rules! {name} {{ {rule} }}")
}
