//! The one error type.

use crate::support::paths::shown;
use std::fmt;
use std::path::Path;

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
