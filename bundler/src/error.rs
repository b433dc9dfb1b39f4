//! The one error type, and the places that it points at.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

pub type Result<T> = std::result::Result<T, Error>;

/// Why there is no bundle. Its text names the file at fault, and the line where there is one.
#[derive(Clone, Debug)]
pub struct Error(pub(crate) String);

impl Error {
    pub(crate) fn in_file(path: &Path, cause: impl fmt::Display) -> Self {
        Self(format!("{}: {cause}", shown(path)))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// A position in one of the user's files, counted from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: Arc<Path>,
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn error(&self, cause: impl fmt::Display) -> Error {
        Error(format!("{}:{}:{}: {cause}", shown(&self.file), self.line, self.column))
    }
}

fn shown(path: &Path) -> std::path::Display<'_> {
    path.strip_prefix(std::env::current_dir().unwrap_or_default()).unwrap_or(path).display()
}

/// "; did you mean `x`?" for the candidate within a few slips of `name`, or nothing.
pub fn suggestion(name: &str, candidates: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let distance = |other: &str| {
        let mut row: Vec<_> = (0..=other.chars().count()).collect();
        for a in name.chars().take(64) {
            let mut diagonal = row[0];
            row[0] += 1;
            for (j, b) in other.chars().enumerate() {
                let replaced = diagonal + usize::from(!a.eq_ignore_ascii_case(&b));
                diagonal = row[j + 1];
                row[j + 1] = replaced.min(diagonal.min(row[j]) + 1);
            }
        }
        row[row.len() - 1]
    };
    let scored = candidates.into_iter().map(|c| (distance(c.as_ref()), c.as_ref().to_owned()));
    let best =
        scored.min().filter(|(slips, best)| *slips <= 1 + best.len() / 4 && *slips < best.len());
    best.map(|(_, best)| format!("; did you mean `{best}`?")).unwrap_or_default()
}
