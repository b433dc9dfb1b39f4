//! Whether a bundle compiles, and what it has no use for.

use super::diagnostic::Diagnostic;
use super::editions::edition_note;
use super::rustc::Rustc;
use crate::error::{Error, Result};
use crate::syntax::{Code, Pos};
use std::collections::{BTreeSet, HashSet};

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

impl Rustc<'_> {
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
        // Both sides of a `cfg!` are compiled in any build.
        let differs = |at| {
            matches!(code.text(at), "ONLINE_JUDGE" | "debug_assertions")
                && code.callees_round(at).next() != Some("cfg")
        };
        if code.positions().any(differs) {
            self.check(code).and_then(|unused| self.run(code, &AS_A_JUDGE).map(|_| unused))
        } else if self.vouched.is_some_and(|program| program == code.render().0) {
            Ok(Unused::default())
        } else {
            self.check(code)
        }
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
}
