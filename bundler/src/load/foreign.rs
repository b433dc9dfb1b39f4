//! What the macros of left-out crates may put into a program.

use super::{CrateId, Program, SOLUTION, cfg};
use crate::error::{Error, Result};
use crate::support::syntax::{At, ItemKind::Macro, Tree, is_word_char};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

impl Program<'_> {
    /// The words of each exported macro, and all of a proc macro's source.
    pub fn foreign_words(&self) -> Result<BTreeSet<String>> {
        let mut words = BTreeSet::new();
        for &id in &self.linked {
            let is_whole = self.crates[id].is_proc_macro();
            for file in sources_in(&self.crates[id].root.with_file_name("")) {
                // What cannot be read or parsed is no part of a crate that builds.
                let text = std::fs::read_to_string(&file).unwrap_or_default();
                let has_macros = is_whole || text.contains("macro_export");
                let Some(Ok(tree)) = has_macros.then(|| Tree::parse(&text)) else { continue };
                let macros = tree.of_kind(Macro).map(|id| tree[id].keyword..tree[id].span.end);
                let tokens = macros.chain(is_whole.then(|| tree.all())).flatten();
                for at in tokens.filter(|&at| tree.attribute_end(at) != Some(at + 1)) {
                    if let Some(cause) = self.misreads_caller(&tree, at, id) {
                        return Err(Error::in_file(&file, cause));
                    }
                    words.extend(tree.text(at).split(|c| !is_word_char(c)).map(String::from));
                }
            }
        }
        Ok(words)
    }

    /// Why the token at `at` of the crate `id` would mean something else to a caller in a bundle.
    fn misreads_caller(&self, tree: &Tree, at: At, id: CrateId) -> Option<&'static str> {
        let libraries = || self.named.difference(&self.linked).map(|&it| &self.crates[it]);
        let is_exported = |name: At| tree.attributes(tree.owners[name], "macro_export").count() > 0;
        let is_callers_crate = tree.reads(at, &["crate", "::"]) && tree.before(at) != "$"
            || tree.reads(at, &["crate", ")", "fn"]);
        if tree.reads(at, &["feature", "="]) {
            let mut callers = libraries().chain([&self.crates[SOLUTION]]);
            callers
                .any(|it| cfg::may_be_on(tree.text(at + 2), &it.features))
                .then_some(cfg::CALLERS_FEATURE)
        } else if is_callers_crate {
            let is_called = libraries().any(|it| it.dependencies.values().any(|&used| used == id));
            (is_called && tree.definition_round(at).is_some_and(is_exported))
                .then_some("`crate` in a macro here may mean an inlined library; write `$crate`")
        } else {
            None
        }
    }
}

fn sources_in(folder: &Path) -> Vec<PathBuf> {
    let found = |entry: std::fs::DirEntry| match entry.path() {
        path if entry.file_type().is_ok_and(|it| it.is_dir()) => sources_in(&path),
        path => Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then_some(path)),
    };
    folder.read_dir().into_iter().flatten().flatten().flat_map(found).collect()
}
