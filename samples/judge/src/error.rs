//! What can go wrong, as the user is told it.

use std::fmt::{self, Display};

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
