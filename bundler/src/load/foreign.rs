//! What the macros of left-out crates may put into a program.

use super::Program;
use crate::support::syntax::{ItemKind::Macro, Tree, is_word_char};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

impl Program<'_> {
    /// The words of each exported macro, and all of a proc macro's source.
    pub fn foreign_words(&self) -> BTreeSet<String> {
        let mut words = BTreeSet::new();
        for krate in self.linked.iter().map(|&id| &self.crates[id]) {
            for file in sources_in(&krate.root.with_file_name("")) {
                // What cannot be read or parsed is no part of a crate that builds.
                let text = std::fs::read_to_string(&file).unwrap_or_default();
                let has_macros = krate.is_proc_macro() || text.contains("macro_export");
                let Some(Ok(tree)) = has_macros.then(|| Tree::parse(&text)) else { continue };
                let macros = tree.of_kind(Macro).map(|id| tree[id].keyword..tree[id].span.end);
                let tokens = macros.chain(krate.is_proc_macro().then(|| tree.all())).flatten();
                for at in tokens.filter(|&at| tree.attribute_end(at) != Some(at + 1)) {
                    words.extend(tree.text(at).split(|c| !is_word_char(c)).map(String::from));
                }
            }
        }
        words
    }
}

fn sources_in(folder: &Path) -> Vec<PathBuf> {
    let found = |entry: std::fs::DirEntry| match entry.path() {
        path if entry.file_type().is_ok_and(|it| it.is_dir()) => sources_in(&path),
        path => Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then_some(path)),
    };
    folder.read_dir().into_iter().flatten().flatten().flat_map(found).collect()
}
