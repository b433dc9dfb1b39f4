//! Keeps each macro call on the macro that it had when the crates were apart.

use super::Linker;
use crate::code::SOLUTION;
use crate::syntax::ItemKind::{Macro, Use};
use std::collections::HashSet;

/// Macros that read what a judge does not have.
const UNBUNDLEABLE: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

impl Linker<'_> {
    /// `#[macro_export]` would put a macro in the solution's root. Instead it stays where it is,
    /// and imports under a name of their own carry it up to its library's root.
    pub(super) fn export_macro(&mut self, id: usize) {
        let (code, outline, krate) = (self.code, self.outline, self.outline.krate(id));
        let Some((_, root)) = self.modules.get(&krate) else { return };
        let Some(export) = outline.attribute(id, "macro_export") else { return };
        if outline[id].kind != Macro || !code.in_modules_only(outline[id].keyword) {
            return;
        }
        self.edits.lift(export);
        self.macros.insert((krate, &outline[id].name), krate);
        let (name, alias) =
            (code.text(outline[id].keyword + 2), format!("{}_macro", outline[id].name));
        let (mut holder, mut source, mut conditions) = (id, name.to_owned(), String::new());
        loop {
            let cfgs = outline.attributes(holder).filter(|cfg| code.text(cfg.start + 2) == "cfg");
            conditions.extend(cfgs.map(|cfg| code.joined(cfg) + "\n"));
            let module = outline.holder(holder).filter(|_| outline[holder].scope != *root);
            let target = if module.is_some() { &alias } else { name };
            let renaming = if source == target { source } else { format!("{source} as {target}") };
            let import = format!("\n{conditions}pub(crate) use {renaming};");
            self.edits.append(outline[holder].range.end - 1, &import);
            let Some((module, _)) = module else { break };
            (holder, source) =
                (module, format!("{}::{alias}", code.text(outline[module].keyword + 1)));
        }
    }

    /// Stands in for the `#[macro_use]` on `extern crate` item `id`, which names the crate `from`.
    pub(super) fn take_macros(&mut self, id: usize, from: Option<usize>) {
        let Some(attribute) = self.outline.attribute(id, "macro_use") else { return };
        let takes_all = self.code.text(attribute.start + 3) == "]";
        for ((owner, name), home) in self.macros.clone() {
            let is_taken = takes_all || attribute.clone().any(|at| self.code.name(at) == name);
            if is_taken && owner == home && from == Some(home) {
                self.macros.entry((self.outline.krate(id), name)).or_insert(home);
            }
        }
        self.edits.lift(attribute);
    }

    /// Gives a bare macro call a path where it would lose its macro, or catch the solution's.
    pub(super) fn rewrite_call(&mut self, at: usize) {
        let (outline, names) = (self.outline, self.names);
        let (krate, name) = (self.code.tokens[at].krate, self.code.name(at));
        let home = self.macros.get(&(krate, name)).copied();
        let is_defined_above = |by: usize| {
            names.macros_named(name).any(|id| outline.krate(id) == by && names.is_in_reach(id, at))
        };
        let needs_path = if let Some(id) = self.exported_macro_round(at) {
            // It expands in its caller, who may have had this macro by `#[macro_use]`.
            let mut export = outline.attribute(id, "macro_export").unwrap_or_default();
            let is_local = export.any(|at| self.code.text(at) == "local_inner_macros");
            let mut takers = self.macros.iter().filter(|((user, _), home)| user != *home);
            home.is_some() && (is_local || takers.any(|((_, taken), _)| *taken == name))
        } else if is_defined_above(krate) {
            false
        } else if self.seen_from(at, name).any(|item| item.kind == Use) {
            return self.edits.prepend(at, if is_defined_above(SOLUTION) { "self::" } else { "" });
        } else {
            home.is_some_and(|home| home != krate) || is_defined_above(SOLUTION)
        };
        if needs_path {
            self.edits
                .prepend(at, &(home.map_or("::std".into(), |home| self.path_to(home)) + "::"));
        }
    }

    /// Whether the `crate` at `at` is in an exported macro that another crate calls, with no `$`.
    pub(super) fn means_callers_crate(&mut self, at: usize) -> bool {
        let (code, krate) = (self.code, self.code.tokens[at].krate);
        let Some(id) = self.exported_macro_round(at).filter(|_| code.back(at, 1) != "$") else {
            return false;
        };
        let calls = (0..code.end()).filter(|&call| {
            let is_call = code.text(call + 1) == "!" && code.name(call) == self.outline[id].name;
            is_call && self.exported_macro_round(call).is_none()
        });
        let callers: HashSet<_> = calls.map(|call| code.tokens[call].krate).collect();
        if callers.len() > 1 && callers.contains(&krate) && code.text(at + 1) == "::" {
            self.refuse(at, "`crate` here means two crates, which a bundle joins; write `$crate`");
        }
        callers != HashSet::from([krate])
    }

    pub(super) fn refuse_unbundleable(&mut self, at: usize) {
        let (code, name) = (self.code, self.code.text(at));
        let is_std = UNBUNDLEABLE.contains(&name) && self.names.macros_named(name).next().is_none();
        if is_std && code.is_macro_call(at + 2) {
            let cause =
                "cannot be bundled, since a judge has only the one file; write its value here";
            self.refuse(at, format!("`{name}!` {cause}"));
        } else if code.reads(at, "mod $") && code.text(at + 3) == ";" {
            self.refuse(
                at,
                "cannot bundle a module file that a macro names; declare it with `mod`",
            );
        }
    }

    /// The library's exported macro whose body holds `at`.
    fn exported_macro_round(&self, at: usize) -> Option<usize> {
        let body =
            self.code.groups_round(at).filter(|&open| self.code.is_macro_body(open)).last()?;
        let id = self.outline.within(&(body - 3..body)).next()?;
        self.outline
            .attribute(id, "macro_export")
            .and(self.modules.get(&self.outline.krate(id)))
            .map(|_| id)
    }
}
