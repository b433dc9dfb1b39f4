//! What can go wrong, as the user is told it.

use crate::files::shown;
use std::fmt::{self, Display};
use std::path::PathBuf;

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// The command line is wrong.
    Usage { complaint: String, usage: String },
    /// A file cannot be read or written, or holds the wrong thing.
    File { path: PathBuf, cause: String },
    /// The bundler or a compiler refuses the user's code. Only this is a CE.
    Compile(String),
    /// Anything else, in words that name its cause.
    Other(String),
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Usage { complaint, usage } => write!(f, "{complaint}\nusage: {usage}"),
            Error::File { path, cause } => write!(f, "{}: {cause}", shown(path)),
            Error::Compile(message) | Error::Other(message) => f.write_str(message),
        }
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Error::Other(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Error::Other(message.into())
    }
}
