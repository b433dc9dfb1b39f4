//! Lets a crate be re-exported and handed to macros, although it is now a module.

use super::Linker;
use crate::syntax::{Item, Pos, Scope};

impl Linker<'_> {
    /// For a `use` or an `extern crate` whose first word now stands for `path`.
    pub(super) fn publish_if_reexported(&mut self, import: &Item, path: &str) {
        let is_whole_crate = import.path.len() <= 1 && import.name != "*";
        if is_whole_crate && (import.is_public || self.code.in_macro(import.keyword)) {
            self.publish(path);
        }
    }

    /// Only a `pub` module can be re-exported. The others stay private, so that rustc still tells us
    /// what is dead in them.
    fn publish(&mut self, path: &str) {
        let name = path.strip_prefix("crate::");
        if let Some(library) = self.libraries.values().find(|it| name == Some(&it.name)) {
            self.edits.replace(library.keyword, "pub mod");
        }
    }

    /// If the word at `at` may hand a crate to a macro, makes it mean that crate there.
    ///
    /// The macro may want one word, so no path can take its place. And it may import the crate under
    /// that name, so the name comes by a glob, which gives way.
    pub(super) fn supply_handed_crate(&mut self, at: Pos) {
        let (code, macros, name) = (self.code, &self.names.macros, self.code.name(at));
        let Some(Ok(path)) = self.externs.get(&(code[at].krate, name)).cloned() else { return };
        let Some(arguments) = code.groups_round(at).find(|&open| macros.is_given(open)) else {
            return;
        };
        if self.edits.is_changed(at) || !self.may_be_crate(at) {
            return;
        }
        let call = code.callee(arguments).unwrap_or(arguments).to(code.skip(arguments));
        let is_reexported = macros.may_import(call);
        if is_reexported {
            self.publish(&path);
        }
        let module = self.outline.module_of(at);
        let end = match module {
            Scope::Block(open) => Some(code.partner(open)),
            Scope::Root if path == format!("crate::{name}") => None,
            Scope::Root => self.libraries.values().map(|library| library.start).min(),
        };
        if let Some(end) = end.filter(|_| self.handed.insert((module, name))) {
            let (outer, inner) = if is_reexported { ("pub ", "pub") } else { ("", "pub(crate)") };
            let glob = format!("#[allow(unused_imports)] {outer}use self::crate_{name}::*;");
            let holder = format!(
                "#[allow(unused_imports)] mod crate_{name} {{ {inner} use {path} as {name}; }}"
            );
            self.edits.prepend(end, &format!("{glob} {holder} "));
        }
    }
}
