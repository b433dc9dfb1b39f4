//! Runs rustc on a bundle.

use super::diagnostic::Diagnostic;
use super::editions::edition_note;
use crate::error::{Error, Result};
use crate::load::Crates;
use crate::support::scratch::Scratch;
use crate::syntax::{Code, CrateId, Pos};
use std::collections::{BTreeSet, HashSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const MAX_ERRORS: usize = 10;

/// How a judge's build differs from Cargo's.
const AS_A_JUDGE: [&str; 2] = ["--cfg=ONLINE_JUDGE", "-Cdebug-assertions=no"];

/// What rustc found no use for.
#[derive(Default)]
pub struct Unused {
    /// The names of items.
    pub dead: HashSet<Pos>,
    /// Every token of an import.
    pub imports: HashSet<Pos>,
}

#[derive(Clone)]
pub struct Rustc<'a> {
    pub(super) program: PathBuf,
    pub edition: &'a str,
    /// Those that the code is made of.
    pub(super) crates: &'a Crates,
}

impl<'a> Rustc<'a> {
    /// By default, the compiler that Cargo would run, with the solution's edition.
    pub fn new(program: Option<&Path>, edition: Option<&'a str>, crates: &'a Crates) -> Self {
        let usual = || std::env::var_os("RUSTC").unwrap_or("rustc".into()).into();
        let edition = edition.unwrap_or(&crates[CrateId::SOLUTION].edition);
        Self { program: program.map_or_else(usual, PathBuf::from), edition, crates }
    }

    /// What `code` does not use as Cargo builds it, or the errors in it.
    pub fn check(&self, code: &Code) -> Result<Unused> {
        let mut unused = Unused::default();
        for found in self.run(code, &["--force-warn=dead_code", "--force-warn=unused_imports"])? {
            match found.code() {
                "dead_code" => unused.dead.extend(found.positions()),
                "unused_imports" => unused.imports.extend(found.positions()),
                _ => {}
            }
        }
        Ok(unused)
    }

    /// Also checks `code` as a judge builds it, where that differs.
    pub fn check_every_way(&self, code: &Code) -> Result<Unused> {
        let unused = self.check(code)?;
        // Both sides of a `cfg!` are compiled in any build.
        let differs = |at| {
            matches!(code.text(at), "ONLINE_JUDGE" | "debug_assertions")
                && code.callees_round(at).next() != Some("cfg")
        };
        if code.positions().any(differs) {
            self.run(code, &AS_A_JUDGE)?;
        }
        Ok(unused)
    }

    /// The warnings about `code`, or the errors in it.
    fn run(&self, code: &Code, flags: &[&str]) -> Result<Vec<Diagnostic>> {
        let diagnostics = self.diagnose(code, flags)?;
        let errors = Vec::from_iter(diagnostics.iter().filter(|it| it.is_error()).take(MAX_ERRORS));
        if errors.is_empty() {
            return Ok(diagnostics);
        }
        let places = errors.iter().flat_map(|error| error.positions());
        let at_fault = BTreeSet::from_iter(places.map(|at| code[at].krate));
        let notes = at_fault.into_iter().filter_map(|krate| edition_note(code, krate, self));
        let paragraphs = errors.iter().map(|error| error.describe(code)).chain(notes);
        Err(Error(Vec::from_iter(paragraphs).join("\n\n")))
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
