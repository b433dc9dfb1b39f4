//! Leads each path that starts with a crate's name, or with `crate`, to that crate's module.

use super::Linker;
use crate::syntax::ItemKind::{Alias, Call, ExternCrate, Module, Trait, Type, Use};
use crate::syntax::{Item, ItemId, Pos, Scope};
use std::collections::{BTreeSet, HashSet};

impl Linker<'_> {
    pub(super) fn rewrite_extern_crates(&mut self) {
        self.outline.all(ExternCrate).for_each(|(id, _)| self.rewrite_extern_crate(id));
    }

    /// Turns an `extern crate` into a `use`.
    fn rewrite_extern_crate(&mut self, id: ItemId) {
        let (code, item) = (self.code, &self.outline[id]);
        let (krate, name) = (item.krate, code.name(item.name_at));
        let path = match self.externs.get(&(krate, name)).cloned() {
            Some(Ok(path)) => path,
            Some(Err(cause)) => return self.refuse(item.keyword, cause),
            None if !krate.is_library() => return,
            None if name == "self" => self.path_to(krate),
            None => format!("::{}", name.replace("alloc", "std")),
        };
        let from = self.crates[krate].dependencies.get(name).and_then(|id| id.clone().ok());
        self.take_macros(id, from);
        self.publish_if_reexported(item, &path);
        let alias = code.text(item.span.last() - 1);
        self.edits.lift((item.keyword + 1).to(item.span.end));
        self.edits.replace(item.keyword, format!("use {path} as {alias};"));
        self.edits.prepend(code.qualifiers_start(item.keyword), "#[allow(unused_imports)] ");
        // At a crate's root, it gives the name to every module.
        if item.scope == self.libraries.get(&krate).map_or(Scope::Root, |it| Scope::Block(it.body))
        {
            self.externs.insert((krate, item.name), Ok(path));
        }
    }

    pub(super) fn rewrite_imports(&mut self) {
        self.outline.all(Use).for_each(|(_, import)| self.rewrite_import(import));
    }

    fn rewrite_import(&mut self, import: &Item) {
        let (first, last) = (import.path[0], import.span.last());
        if self.code.text(first) == "crate" {
            return self.publish_if_reexported(import, &self.path_to(import.krate));
        }
        let Some(path) = self.rewrite_extern(first).or_else(|| self.rewrite_macro_import(first))
        else {
            return;
        };
        self.publish_if_reexported(import, &path);
        let is_renamed = !path.ends_with(&format!("::{}", import.name));
        if is_renamed && self.is_self_import(import) && self.code.text(last - 1) != "as" {
            self.edits.append(last, &format!(" as {}", import.name));
        }
    }

    pub(super) fn rewrite_words(&mut self) {
        let code = self.code;
        let continuations: BTreeSet<_> =
            self.outline.all(Use).flat_map(|(_, import)| &import.path[1..]).collect();
        let crates = BTreeSet::from_iter(self.externs.keys().map(|&(_, name)| name));
        // Nearly all words are none of these, and a large library has many.
        let may_change = |&at: &Pos| {
            matches!(code.text(at), "crate" | "feature" | "mod")
                || code.is_call(at)
                || crates.contains(code.name(at))
        };
        let is_quoted = |at| code.callees_round(at).any(|name| name == "stringify");
        for at in code.words().filter(may_change) {
            if !continuations.contains(&at) && !is_quoted(at) {
                self.rewrite_word(at);
            }
        }
    }

    fn rewrite_word(&mut self, at: Pos) {
        let code = self.code;
        self.refuse_unbundleable(at);
        self.settle_callers_feature(at);
        if code.text(at) == "crate" && code[at].krate.is_library() {
            self.rewrite_own_crate(at);
        } else if code.text(at + 1) == "::" && !code.reads(at + 1, &["::", "<"]) {
            self.rewrite_extern(at);
        } else if code.is_bare_call(at) {
            self.rewrite_call(at);
        } else {
            self.supply_handed_crate(at);
        }
    }

    /// Confines a library's `crate` to its module.
    fn rewrite_own_crate(&mut self, at: Pos) {
        let code = self.code;
        if code.text(at - 1) != "extern" && !self.means_callers_crate(at) {
            let is_visibility = code.follows(at, &["pub", "("]) && code.text(at + 1) == ")";
            let keyword = if is_visibility { "in " } else { "" };
            self.edits.replace(at, format!("{keyword}{}", self.path_to(code[at].krate)));
        }
    }

    /// Rewrites the word at `at` if it names another crate, and gives the new path.
    fn rewrite_extern(&mut self, at: Pos) -> Option<String> {
        let (code, name) = (self.code, self.code.name(at));
        let path = self.externs.get(&(code[at].krate, name))?.clone();
        let is_absolute = code.is_leading_colons(at - 1);
        if !is_absolute && !self.may_be_crate(at) {
            return None;
        }
        let path = path.map_err(|cause| self.refuse(at, cause)).ok()?;
        let needs_path = code.in_macro_body(at) || path != format!("crate::{name}");
        match self.outline.module_of(at) {
            _ if is_absolute => {
                self.edits.lift(at.alone());
                self.edits.replace(at - 1, &path);
            }
            _ if needs_path => self.edits.replace(at, &path),
            Scope::Root => {}
            // A macro may print its arguments as they are written.
            Scope::Block(module) if code.in_macro(at) => {
                if self.imported.insert((module, name)) {
                    let import = format!("#[allow(unused_imports)] use {path}; ");
                    self.edits.prepend(code.partner(module), &import);
                }
            }
            Scope::Block(_) => self.edits.replace(at, &path),
        }
        Some(path)
    }

    /// Whether the word at `at` starts a path, and nothing in scope hides a crate of that name.
    pub(super) fn may_be_crate(&self, at: Pos) -> bool {
        let (code, name) = (self.code, self.code.name(at));
        let is_its_module = |id| self.outline[id].kind == Module && self.outline[id].name == name;
        let hides = |item: &Item| match item.kind {
            Module | Type | Trait | Alias => true,
            Use if self.is_self_import(item) => item.path[0] != at,
            Use => code.name(item.path[0]) != name,
            Call => self.names.macros.spelt_by(item.span).any(is_its_module),
            _ => false,
        };
        !matches!(code.text(at - 1), "::" | "." | "$") && !self.seen_from(at, name).any(hides)
    }

    /// At the root, a library's module itself now stands for an import of it.
    pub(super) fn remove_imports_of_libraries(&mut self) {
        let outline = self.outline;
        let is_redundant = |&id: &ItemId| {
            self.is_self_import(&outline[id]) && self.is_library_name(outline[id].name)
        };
        let top = outline.members(Scope::Root).iter().copied();
        let redundant: HashSet<_> = top.filter(is_redundant).collect();
        outline.remove(|id| redundant.contains(&id), &mut self.edits);
    }

    /// Whether `item` brings in a crate under the crate's own name.
    pub(super) fn is_self_import(&self, item: &Item) -> bool {
        match (item.kind, &item.path[..]) {
            (ExternCrate, _) => self.code.name(item.name_at) == item.name,
            (Use, &[only]) => self.code.name(only) == item.name,
            _ => false,
        }
    }
}
