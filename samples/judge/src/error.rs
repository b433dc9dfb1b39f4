//! What can go wrong, as the user is told it.

use crate::files::shown;
use std::fmt::{self, Display};
use std::path::Path;

pub type Result<T = ()> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// The bundler or a compiler refuses the user's code. Only this is a CE.
    Compile(String),
    /// Anything else, in words that name its cause.
    Other(String),
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Error::Compile(message) | Error::Other(message)) = self;
        f.write_str(message)
    }
}

impl<T: Into<String>> From<T> for Error {
    fn from(message: T) -> Self {
        Error::Other(message.into())
    }
}

pub trait At<T> {
    /// Puts the path at fault before the error.
    fn at(self, path: &Path) -> Result<T>;
}

impl<T, E: Display> At<T> for std::result::Result<T, E> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|error| Error::Other(format!("{}: {error}", shown(path))))
    }
}
