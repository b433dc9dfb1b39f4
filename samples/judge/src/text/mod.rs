//! Pure functions on text.

mod new_syntax;
mod order;
mod saved;
mod shown;
pub mod tokens;

pub use bundler::support::text::{is_hidden, nearest, suggestion};
pub use new_syntax::{new_syntax, NewSyntax};
pub use order::natural_order;
pub use saved::{decode, trim_end, with_line_feeds};
pub use shown::{columns, counted, printable, printable_within, spelt_out, WIDTH};

/// In lower case, and without blanks, hyphens, dashes or other marks.
pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}
