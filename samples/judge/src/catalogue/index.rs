//! The library's `lib.rs`: which modules are public, where they are, and under which heading.

use super::items::{is_hidden, is_public};
use crate::text;
use bundler::support::syntax::{ItemId, ItemKind, ROOT};

pub struct Module {
    pub name: String,
    /// What its `#[path]` says.
    pub path: Option<String>,
    pub is_hidden: bool,
    /// The heading above it; empty if there is none.
    pub subject: String,
}

/// In the order of `source`.
pub fn public_modules(source: &str) -> Vec<Module> {
    let (tree, headings) = (&text::parse(source), headings(source));
    let module = |&id: &ItemId| {
        let path = tree.attributes(id, "path").next().map(|span| tree.text(span.start + 4));
        let heading = headings.iter().rfind(|it| it.0 < tree.tokens[tree[id].keyword].line);
        Module {
            name: tree[id].name.into(),
            path: path.and_then(|literal| literal.split('"').nth(1)).map(String::from),
            is_hidden: is_hidden(tree, id),
            subject: heading.map_or("", |&(_, subject)| subject).into(),
        }
    };
    let is_wanted = |&&id: &&ItemId| tree[id].kind == ItemKind::Module && is_public(tree, id);
    tree[ROOT].children.iter().filter(is_wanted).map(module).collect()
}

/// A heading is a comment that starts a paragraph with a capital, and is no sentence.
fn headings(source: &str) -> Vec<(usize, &str)> {
    let lines = source.trim_start_matches('\u{feff}').lines().map(str::trim);
    let with_previous = lines.clone().zip([""].into_iter().chain(lines));
    let headings = (1..).zip(with_previous).filter_map(|(number, (line, previous))| {
        let text = line.strip_prefix("// ").filter(|_| previous.is_empty())?;
        let is_title = text.starts_with(char::is_uppercase) && !text.ends_with(['.', ';']);
        is_title.then_some((number, text))
    });
    headings.collect()
}
