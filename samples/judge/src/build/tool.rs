//! Finds a compiler or an interpreter that the user may or may not have.

use crate::files::At;
use crate::Result;
use bundler::support::cargo::output;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

pub struct Tool {
    /// What it is, for the user.
    pub kind: &'static str,
    /// The environment variable that may name it.
    pub variable: &'static str,
    pub usual_names: &'static [&'static str],
    /// Arguments that it answers at once, if it works.
    pub question: &'static [&'static str],
}

impl Tool {
    /// The first program that answers the question, and its answer.
    pub fn find(&self, needed_by: &Path) -> Result<(OsString, String)> {
        let names = match std::env::var_os(self.variable).filter(|name| !name.is_empty()) {
            Some(name) => vec![name],
            None => self.usual_names.iter().map(OsString::from).collect(),
        };
        let ask = |name: &OsString| {
            Some((name.clone(), output(Command::new(name).args(self.question)).ok()?))
        };
        let tried =
            Vec::from_iter(names.iter().map(|name| format!("`{}`", name.display()))).join(" or ");
        let Self { kind, variable, .. } = self;
        let complaint = format!(
            "it needs {kind}, but there is no {tried}; install one, or name it in {variable}"
        );
        names.iter().find_map(ask).ok_or(complaint).at(needed_by)
    }
}
