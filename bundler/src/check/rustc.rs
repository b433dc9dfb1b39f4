//! Runs rustc on a bundle.

use super::diagnostic::Diagnostic;
use crate::error::{Error, Result};
use crate::load::Crates;
use crate::support::scratch::Scratch;
use crate::syntax::{Code, CrateId};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

#[derive(Clone)]
pub struct Rustc<'a> {
    pub(super) program: PathBuf,
    pub edition: &'a str,
    /// Those that the code is made of.
    pub(super) crates: &'a Crates,
    /// A program that somebody else compiles, so that it needs no check.
    pub vouched: Option<&'a str>,
}

impl<'a> Rustc<'a> {
    /// By default, the compiler that Cargo would run, with the solution's edition.
    pub fn new(program: Option<&Path>, edition: Option<&'a str>, crates: &'a Crates) -> Self {
        let usual = || std::env::var_os("RUSTC").unwrap_or("rustc".into()).into();
        let edition = edition.unwrap_or(&crates[CrateId::SOLUTION].edition);
        Self { program: program.map_or_else(usual, PathBuf::from), edition, crates, vouched: None }
    }

    /// All that rustc says of `code`. It is an error only if rustc itself fails.
    pub(super) fn diagnose(&self, code: &Code, flags: &[&str]) -> Result<Vec<Diagnostic>> {
        let (text, offsets) = code.render();
        let cannot_run = |error| Error::in_file(&self.program, format!("cannot run it: {error}"));
        let output = self.spawn(&text, flags).map_err(cannot_run)?;
        let said = String::from_utf8_lossy(&output.stderr);
        let diagnostics =
            Vec::from_iter(said.lines().filter_map(|line| Diagnostic::parse(line, &offsets)));
        if output.status.success() || diagnostics.iter().any(Diagnostic::is_error) {
            return Ok(diagnostics);
        }
        Err(Error::in_file(&self.program, format!("{}\n{said}", output.status)))
    }

    fn spawn(&self, source: &str, flags: &[&str]) -> io::Result<Output> {
        let scratch = Scratch::inside(&std::env::temp_dir())?;
        let mut rustc = Command::new(&self.program);
        rustc.args(["-", "--crate-name=main", "--emit=metadata", "--error-format=json"]);
        // The rendered text is not used, and the short form is quicker to make.
        rustc.arg("--json=diagnostic-short");
        rustc.args(["--edition", self.edition]).args(flags).arg("--out-dir").arg(scratch.path());
        let mut child =
            rustc.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
        // If rustc stops reading, its own complaint says why.
        _ = child.stdin.take().unwrap().write_all(source.as_bytes());
        child.wait_with_output()
    }
}
