//! A library's `idioms.md`: what to write for a call that it lacks on purpose.

use crate::text::letters;

/// The code of the paragraph that starts with a comment which lists `name`.
pub fn find(page: &str, name: &str) -> Option<String> {
    // One with a capital is a type's, and no call's.
    let is_it = |own: &str| {
        own == name || !own.starts_with(char::is_uppercase) && letters(own) == letters(name)
    };
    let lines = Vec::from_iter(page.lines().map(str::trim_end));
    lines.split(|line| line.is_empty() || line.starts_with("```")).find_map(|paragraph| {
        let mut names = paragraph.first()?.strip_prefix("// ")?.split(',').map(str::trim);
        names.any(is_it).then(|| paragraph[1..].join("\n"))
    })
}
