//! Keeps each macro call on the macro that it had when the crates were apart.

use super::Linker;
use crate::syntax::code::SOLUTION;
use crate::syntax::grammar::ItemKind::Use;
use std::collections::{BTreeSet, HashSet};

/// Macros that read what a judge does not have.
const UNBUNDLEABLE: [&str; 5] = ["include", "include_str", "include_bytes", "env", "option_env"];

/// Names for which a call that misses a library's macro finds std's instead.
const IN_STD: &str = "assert assert_eq assert_ne dbg debug_assert debug_assert_eq debug_assert_ne \
    eprint eprintln format matches panic print println todo unimplemented unreachable vec write writeln";

impl Linker<'_> {
    /// `#[macro_export]` puts a macro in the bundle's root, so it goes there under a name of its
    /// own. An import at its library's root answers to the old name.
    pub(super) fn export_macro(&mut self, id: usize) {
        let (code, outline, item) = (self.code, self.outline, &self.outline[id]);
        let Some(export) = self.export_of(id) else { return };
        let (krate, name) = (outline.krate(id), code.text(item.keyword + 2));
        let attributes = outline.with_holders(id).flat_map(|id| outline.attributes(id));
        let cfgs = attributes.filter(|attribute| code.text(attribute.start + 2) == "cfg");
        let cfgs: String = cfgs.map(|cfg| code.joined(cfg) + "\n").collect();

        let path = self.macro_path(krate, &item.name);
        self.macros.insert((krate, &item.name), krate);
        self.edits.lift(export.start + 3..export.end - 1);
        self.edits.replace(item.keyword + 2, path.trim_start_matches("crate::"));
        if is_in_std(name) {
            self.edits.append(item.range.end - 1, &format!("\n{cfgs}{}", forwarder(name, &path)));
        }
        let close = code.partner(self.modules[&krate].1);
        self.edits.prepend(close, &format!("{cfgs}pub use {path} as {name};\n"));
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

    /// The solution's macros are in scope in all that follows it, so each one that a library calls
    /// by name is hidden again, just above that library.
    pub(super) fn hide_solution_macros(&mut self) {
        let (code, outline) = (self.code, self.outline);
        for (&krate, &(_, root)) in &self.modules {
            let calls = code.inside(root).filter(|&at| code.is_bare_call(at));
            for name in BTreeSet::from_iter(calls.map(|at| code.name(at))) {
                let Some(_) = self.defined_above(root, name, SOLUTION) else { continue };
                let home = self.macros.get(&(krate, name));
                let path =
                    home.map_or(format!("::std::{name}"), |&home| self.macro_path(home, name));
                let start = outline.owner(root).map_or(root, |id| outline[id].range.start);
                self.edits.prepend(start, &(forwarder(name, &path) + "\n"));
            }
        }
    }

    /// Gives a bare macro call a path where it would lose its macro.
    pub(super) fn rewrite_call(&mut self, at: usize) {
        let (krate, name) = (self.code.tokens[at].krate, self.code.name(at));
        let home = self.macros.get(&(krate, name)).copied();
        let is_shadowed = self.defined_above(at, name, SOLUTION).is_some();
        let needs_path = match (self.defined_above(at, name, krate), self.exported_macro_round(at))
        {
            (Some(definition), _) if self.export_of(definition).is_none() => false,
            // This call is looked up where its macro is called, which may be in the solution.
            (_, Some(outer)) => {
                let is_local = self.export_of(outer).is_some_and(|export| export.len() > 4);
                let is_taken =
                    self.macros.iter().any(|((user, it), home)| user != home && *it == name);
                let is_overridden = is_shadowed && self.callers(outer).contains(&SOLUTION);
                is_local || !is_overridden && (is_taken || !is_in_std(name))
            }
            (Some(_), None) => true,
            _ if self.seen_from(at, name).any(|item| item.kind == Use) => {
                return self.edits.prepend(at, if is_shadowed { "self::" } else { "" });
            }
            _ => home != Some(krate) || !is_in_std(name),
        };
        if let Some(home) = home.filter(|_| needs_path) {
            self.edits.replace(at, self.macro_path(home, name));
        }
    }

    /// Follows a renamed macro in a `use` of its bare name, and gives the new path.
    pub(super) fn rewrite_macro_import(&mut self, at: usize) -> Option<String> {
        let (krate, name) = (self.code.tokens[at].krate, self.code.name(at));
        self.export_of(
            self.defined_above(at, name, krate).filter(|_| self.code.text(at + 1) != "::")?,
        )?;
        self.edits.replace(at, self.macro_path(krate, name));
        Some(self.macro_path(krate, name))
    }

    /// Whether the `crate` at `at` is in an exported macro that another crate calls, with no `$`.
    pub(super) fn means_callers_crate(&mut self, at: usize) -> bool {
        let (code, krate) = (self.code, self.code.tokens[at].krate);
        let Some(id) = self.exported_macro_round(at).filter(|_| code.back(at, 1) != "$") else {
            return false;
        };
        let callers = self.callers(id);
        if callers.len() > 1 && callers.contains(&krate) && code.text(at + 1) == "::" {
            self.refuse(at, "`crate` here means two crates, which a bundle joins; write `$crate`");
        }
        callers != HashSet::from([krate])
    }

    pub(super) fn refuse_unbundleable(&mut self, at: usize) {
        let (code, name) = (self.code, self.code.text(at));
        let is_std = UNBUNDLEABLE.contains(&name) && !self.names.is_macro(at);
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

    fn macro_path(&self, home: usize, name: &str) -> String {
        format!("{}_{name}", self.path_to(home))
    }

    /// The `#[macro_export]` of a library's macro.
    fn export_of(&self, id: usize) -> Option<std::ops::Range<usize>> {
        let is_written_out = !self.code.in_macro(self.outline[id].keyword);
        let export = self.outline.attribute(id, "macro_export");
        export.filter(|_| is_written_out && self.outline.krate(id) != SOLUTION)
    }

    fn exported_macro_round(&self, at: usize) -> Option<usize> {
        let body =
            self.code.groups_round(at).filter(|&open| self.code.is_macro_body(open)).last()?;
        self.outline.within(&(body - 3..body)).next().filter(|&id| self.export_of(id).is_some())
    }

    /// The last macro of crate `by` that is called `name` and is in scope at `site`.
    fn defined_above(&self, site: usize, name: &str, by: usize) -> Option<usize> {
        let is_it = |&id: &usize| self.outline.krate(id) == by && self.outline[id].name == name;
        self.names
            .macros_named(name)
            .filter(is_it)
            .filter(|&id| self.names.is_in_reach(id, site))
            .last()
    }

    /// The crates that call macro `id`, other than from an exported macro.
    fn callers(&self, id: usize) -> HashSet<usize> {
        let is_call = |at: usize| {
            self.code.text(at + 1) == "!" && self.code.name(at) == self.outline[id].name
        };
        let calls = (0..self.code.end())
            .filter(|&at| is_call(at) && self.exported_macro_round(at).is_none());
        calls.map(|at| self.code.tokens[at].krate).collect()
    }
}

fn is_in_std(name: &str) -> bool {
    IN_STD.split(' ').any(|known| known == name)
}

/// A macro called `name` that passes its input on to the one at `path`.
fn forwarder(name: &str, path: &str) -> String {
    let rule = format!("($($input:tt)*) => {{ {path}! {{ $($input)* }} }};");
    format!("#[allow(unused_macros)]\nmacro_rules! {name} {{ {rule} }}")
}
