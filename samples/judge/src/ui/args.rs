//! Command-line arguments: a command takes out its options, then the names that remain.

use crate::{Error, Result};
use std::ffi::OsString;
use std::str::FromStr;

pub struct Args {
    words: Vec<OsString>,
    usage: &'static str,
}

impl Args {
    pub fn new(words: impl Iterator<Item = OsString>, usage: &'static str) -> Self {
        Self { words: words.collect(), usage }
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let count = self.words.len();
        self.words.retain(|word| word != name);
        self.words.len() < count
    }

    /// The value of `--name VALUE` or `--name=VALUE`. Only the first may be other than Unicode.
    pub fn value(&mut self, name: &str) -> Result<Option<OsString>> {
        let prefix = format!("{name}=");
        let attached = |word: &OsString| Some(word.to_str()?.strip_prefix(&prefix)?.into());
        let is_option = |word: &OsString| word == name || attached(word).is_some();
        let Some(at) = self.words.iter().position(is_option) else { return Ok(None) };
        let value = match attached(&self.words.remove(at)) {
            Some(value) => value,
            None if at < self.words.len() => self.words.remove(at),
            None => return Err(self.misuse(&format!("{name} needs a value"))),
        };
        if self.words.iter().any(is_option) {
            return Err(self.misuse(&format!("{name} is given twice")));
        }
        Ok(Some(value))
    }

    /// An option's value as a `T`, which `expected` describes.
    pub fn parsed<T: FromStr>(&mut self, name: &str, expected: &str) -> Result<Option<T>> {
        let Some(value) = self.value(name)? else { return Ok(None) };
        let value = value.to_string_lossy();
        let complain = |_| self.misuse(&format!("{name} takes {expected}, not `{value}`"));
        value.parse().map(Some).map_err(complain)
    }

    pub fn names(&self) -> Result<Vec<String>> {
        let name = |word: &OsString| match word.to_string_lossy().into_owned() {
            word if word.starts_with('-') => Err(self.misuse(&format!("unknown option `{word}`"))),
            word => Ok(word),
        };
        self.words.iter().map(name).collect()
    }

    /// Takes out the last name.
    pub fn last(&mut self) -> Result<String> {
        let last = self.names()?.pop().ok_or_else(|| self.misuse("an argument is missing"));
        last.inspect(|_| _ = self.words.pop())
    }

    pub fn exactly<const N: usize>(&self) -> Result<[String; N]> {
        self.names()?.try_into().map_err(|names: Vec<String>| match names.get(N) {
            Some(extra) => self.misuse(&format!("unexpected argument `{extra}`")),
            None => self.misuse("an argument is missing"),
        })
    }

    pub fn misuse(&self, complaint: &str) -> Error {
        Error::Other(format!("{complaint}\nusage: cp-judge {}", self.usage))
    }
}
