//! The library's `lib.rs`: which modules are public, where they are, and under which heading.

use crate::text::tokens::{self, Token};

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
    let (tokens, headings) = (tokens::of(source), headings(source));
    let module = |at: usize| {
        let (name, before) = (tokens.get(at + 2)?, &tokens[..at]);
        let attributes = before.rsplit(|token| matches!(token.text, ";" | "}")).next()?;
        let heading = headings.iter().rfind(|&&(line, _)| line < name.line);
        tokens::open_brackets(before).next().is_none().then(|| Module {
            name: name.text.into(),
            path: path(attributes),
            is_hidden: super::items::is_hidden(attributes),
            subject: heading.map_or("", |&(_, subject)| subject).into(),
        })
    };
    tokens::places(&tokens, &["pub", "mod"]).filter_map(module).collect()
}

fn path(attributes: &[Token]) -> Option<String> {
    let at = tokens::places(attributes, &["[", "path", "="]).next()?;
    Some(attributes.get(at + 3)?.text.split('"').nth(1)?.into())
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
