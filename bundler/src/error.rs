//! The one error type, and the places that it points at.

use crate::support::paths::shown;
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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub file: Arc<Path>,
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn start_of(file: &Path) -> Self {
        Self { file: file.into(), line: 1, column: 1 }
    }

    /// Moves past `text`.
    pub fn advance(&mut self, text: &str) {
        for c in text.chars() {
            self.line += usize::from(c == '\n');
            self.column = if c == '\n' { 1 } else { self.column + 1 };
        }
    }

    pub fn error(&self, cause: impl fmt::Display) -> Error {
        Error(format!("{}:{}:{}: {cause}", shown(&self.file), self.line, self.column))
    }
}
