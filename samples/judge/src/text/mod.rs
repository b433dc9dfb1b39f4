//! Pure functions on text.

mod new_syntax;
mod order;
mod saved;
mod shown;

use bundler::support::syntax::Tree;
pub use bundler::support::text::{is_hidden, nearest, suggestion};
pub use new_syntax::{new_syntax, NewSyntax};
pub use order::natural_order;
pub use saved::{decode, trim_end, with_line_feeds};
pub use shown::{columns, counted, printable, printable_within, spelt_out, WIDTH};

/// Source that is not Rust has no tokens.
pub fn parse(source: &str) -> Tree<'_> {
    let parsed = Tree::parse(source.trim_start_matches('\u{feff}')).or_else(|_| Tree::parse(""));
    parsed.expect("an empty source is Rust")
}

/// In lower case, and without blanks, hyphens, dashes or other marks.
pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// What two spellings of one name share: `UnionFind` and `union-find` have the same.
pub fn letters(text: &str) -> String {
    words(text).concat()
}

/// `stem`, `stem-2`, `stem-3` and so on.
pub fn numbered(stem: &str, number: u32) -> String {
    if number == 1 {
        stem.into()
    } else {
        format!("{stem}-{number}")
    }
}

/// `text` with each `marker` rewritten. `rewrite` is given what follows one, up to the next, and
/// gives what is to stand for both; or nothing, to keep them.
pub fn rewritten(text: &str, marker: &str, rewrite: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = text.split(marker);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, it| text + &rewrite(it).unwrap_or_else(|| [marker, it].concat()))
}

/// Its host, the names in its path, and all that follows them.
pub fn url_parts(url: &str) -> (&str, Vec<&str>, &str) {
    let url = url.split_once("://").map_or(url, |(_, rest)| rest).trim();
    let (address, query) = url.split_once(['?', '#']).unwrap_or((url, ""));
    let (host, path) = address.split_once('/').unwrap_or((address, ""));
    let path = path.split('/').filter(|name| !name.is_empty()).collect();
    (host.split(':').next().unwrap_or(host), path, query)
}
