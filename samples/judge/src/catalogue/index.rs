//! The library's `lib.rs`: which modules are public, where they are, and under which heading.

use super::items::is_offered;
use super::Snippet;
use crate::workspace::Library;
use crate::{text, At, Result};
use bundler::support::syntax::{ItemId, ItemKind, ROOT};

/// Its public modules in order, but for those that its docs hide.
pub fn snippets(Library { name: library, folder }: &Library) -> Result<Vec<Snippet>> {
    let source = std::fs::read_to_string(folder.join("lib.rs")).at(&folder.join("lib.rs"))?;
    let (tree, headings) = (&text::parse(&source), headings(&source));
    let snippet = |&id: &ItemId| {
        let name = tree[id].name;
        let literal = tree.attributes(id, "path").next().map(|span| tree.text(span.start + 4));
        let path = literal.and_then(|literal| literal.split('"').nth(1)).map(String::from);
        let paths = path.into_iter().chain([format!("{name}.rs"), format!("{name}/mod.rs")]);
        let file = paths.map(|path| folder.join(path)).find(|file| file.is_file());
        let heading = headings.iter().rfind(|it| it.0 < tree.line(tree[id].keyword));
        let subject = heading.map_or("", |&(_, subject)| subject);
        Snippet::read(library, name, subject, file.unwrap_or_default())
    };
    let is_wanted = |&&id: &&ItemId| tree[id].kind == ItemKind::Module && is_offered(tree, id);
    Ok(tree[ROOT].children.iter().filter(is_wanted).map(snippet).collect())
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
