//! The one error type.

use crate::support::diagnostic::Diagnostic;
use crate::support::paths::shown;
use std::fmt;
use std::path::{Path, PathBuf};

pub type Result<T> = std::result::Result<T, Error>;

/// Why there is no bundle. Its text names the file at fault, and the line where there is one.
#[derive(Clone, Debug, Default)]
pub struct Error {
    pub(crate) message: String,
    /// rustc's errors, if it is rustc that refused.
    #[doc(hidden)]
    pub diagnostics: Vec<Diagnostic>,
    /// The files of the program that rustc refused.
    #[doc(hidden)]
    pub bundled_files: Vec<PathBuf>,
}

impl Error {
    pub(crate) fn in_file(path: &Path, cause: impl fmt::Display) -> Self {
        Self { message: format!("{}: {cause}", shown(path)), ..Self::default() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
