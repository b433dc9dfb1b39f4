//! The words that the macros of left-out crates may put into a program.

use super::Crate;
use super::cargo::target;
use crate::support::syntax::{ItemKind, Tree, is_word_char};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Those of each exported macro, and all of a proc macro's source.
pub fn foreign_words(crates: &[Crate]) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for krate in crates.iter().filter(|it| it.is_linked) {
        let is_procedural = target(&krate.package, &["proc-macro"]).is_some();
        let files = sources_in(&krate.root.with_file_name("")).into_iter();
        let texts = files.flat_map(std::fs::read_to_string);
        for text in texts.filter(|text| is_procedural || text.contains("macro_export")) {
            // What cannot be parsed is no part of a crate that builds.
            let Ok(tree) = Tree::parse(&text) else { continue };
            let macros =
                tree.of_kind(ItemKind::Macro).flat_map(|id| tree[id].keyword..tree[id].span.end);
            let tokens: Vec<_> =
                if is_procedural { tree.all().collect() } else { macros.collect() };
            let code = tokens.into_iter().filter(|&at| tree.attribute_end(at) != Some(at + 1));
            words.extend(
                code.flat_map(|at| tree.text(at).split(|c| !is_word_char(c))).map(String::from),
            );
        }
    }
    words
}

fn sources_in(folder: &Path) -> Vec<PathBuf> {
    let found = |entry: std::fs::DirEntry| match entry.path() {
        path if entry.file_type().is_ok_and(|it| it.is_dir()) => sources_in(&path),
        path => Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then_some(path)),
    };
    folder.read_dir().into_iter().flatten().flatten().flat_map(found).collect()
}
