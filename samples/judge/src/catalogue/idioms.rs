//! A library's `idioms.md`: what to write for a call that it lacks on purpose.

use crate::text::words;

pub struct Idiom {
    /// One with a capital is a type's, and no call's.
    names: Vec<String>,
    pub code: String,
}

/// Each paragraph that starts with a comment, which lists its names.
pub fn all(page: &str) -> Vec<Idiom> {
    let lines = Vec::from_iter(page.lines().map(str::trim_end));
    let paragraphs = lines.split(|line| line.is_empty() || line.starts_with("```"));
    let idiom = |paragraph: &[&str]| {
        let names = paragraph.first()?.strip_prefix("// ")?.split(',');
        let names = names.map(|name| name.trim().into()).collect();
        Some(Idiom { names, code: paragraph[1..].join("\n") })
    };
    paragraphs.filter_map(idiom).collect()
}

impl Idiom {
    pub fn goes_by(&self, name: &str) -> bool {
        let is_call = |own: &str| !own.starts_with(char::is_uppercase);
        let is_alike = |own: &str| words(own).concat() == words(name).concat();
        self.names.iter().any(|own| own == name || is_call(own) && is_alike(own))
    }
}
