//! From whole modules to the program to submit: pruned, checked, and told about its threads.

use crate::Effort;
use crate::check::{self, Rustc};
use crate::compare::Reference;
use crate::error::{Error, Result};
use crate::listing::{Code, Edits, Listing};
use crate::support::diagnostic::{Diagnostic, Mark};
use crate::support::syntax::{ItemKind::Call, ROOT};
use crate::trim::{Keep, Names, Unused, needed, trim};
use std::collections::BTreeSet;

/// Without one of these words or another crate, a program can start no thread.
const THREAD_STARTERS: &str = "spawn spawn_scoped spawn_unchecked extern asm global_asm";

/// A program to submit, and the warnings about it.
type Finished = (Listing, Vec<String>);

pub struct Finisher<'a> {
    /// Of all modules, needed or not.
    pub all: &'a Names<'a>,
    pub effort: Effort,
    pub rustc: &'a Rustc<'a>,
    /// Waits for what a bundle must be the same as, unless the program is plain.
    pub reference: Option<&'a dyn Fn() -> &'a Result<Reference>>,
}

impl Finisher<'_> {
    /// The needed `modules`, pruned and checked as far as the effort goes.
    pub fn finish(&self, modules: &Code) -> Result<Finished> {
        self.attempt(modules).or_else(|error| self.attempt(&spare_macros(modules, error)?.parse()?))
    }

    fn attempt(&self, modules: &Code) -> Result<Finished> {
        let suspects = check::misspellings(self.all);
        let misspelling = |error: &Error| {
            let mut marks = error.diagnostics.iter().filter_map(|it| it.marks.first());
            let blamed =
                marks.find_map(|mark| suspects.iter().find(|it| mark.bytes.contains(&it.0)));
            blamed.map(|(_, error)| error.clone())
        };
        let outcome = match self.effort {
            Effort::NoCheck => {
                let refusal =
                    if suspects.is_empty() { None } else { self.rustc.check(modules).err() };
                let misspelt = refusal.as_ref().and_then(misspelling);
                misspelt.map_or_else(|| Ok((self.settle_threads(modules), Vec::new())), Err)
            }
            Effort::Prune if modules.libraries().next().is_some() => self.pruned_or_whole(modules),
            _ => self.checked(modules),
        };
        outcome.map_err(|error| misspelling(&error).unwrap_or(error))
    }

    fn pruned_or_whole(&self, modules: &Code) -> Result<Finished> {
        let names = &Names::new(modules, self.all.foreign)?;
        let mut unused = self.rustc.unused(names)?;
        let mut outcome = self.pruned(names, &unused);
        if outcome.is_err() && unused.doubted.insert(ROOT) {
            outcome = self.pruned(names, &unused);
        }
        outcome.or_else(|error| {
            let (whole, mut warnings) = self.checked(modules)?;
            let cause = error.message.lines().next().unwrap_or_default();
            warnings
                .push(format!("pruning broke the bundle, so whole modules were kept ({cause})"));
            Ok((whole, warnings))
        })
    }

    fn pruned(&self, names: &Names, unused: &Unused) -> Result<Finished> {
        let (modules, needed) = (names.code, needed(names, Keep::Used(unused)));
        let listing = trim(modules, &needed.items)?;
        let code = &listing.parse()?;
        // To find what is dead, rustc was told to refuse none of it.
        let denies = modules.all().any(|at| matches!(modules.text(at), "deny" | "forbid"));
        if needed.has_doubts || unused.has_branches || denies || self.reference.is_some() {
            return self.checked(code);
        }
        // rustc has just compiled what is left, and found that it uses nothing which went.
        Ok((self.settle_threads(code), Vec::new()))
    }

    fn checked(&self, code: &Code) -> Result<Finished> {
        let warning = match self.reference.map(|wait| wait()) {
            Some(Ok(reference)) => reference.compare(code, self.rustc)?,
            // The bundle's own errors come first, since they have their lines.
            Some(Err(error)) => return self.rustc.check(code).and(Err(error.clone())),
            None => self.rustc.check(code).map(|()| None)?,
        };
        Ok((self.settle_threads(code), Vec::from_iter(warning)))
    }

    /// Makes a library's `cfg!(single_threaded)` true, if it is.
    fn settle_threads(&self, code: &Code) -> Listing {
        let mut edits = Edits::new(code);
        let may_start = |at| THREAD_STARTERS.split(' ').any(|word| word == code.name(at));
        if self.rustc.link_flags.is_empty() && !code.all().any(may_start) {
            let asks = |&at: &_| code.reads(at, &["cfg", "!", "(", "single_threaded", ")"]);
            for at in code.all().filter(asks).filter(|&at| code.in_library(at)) {
                edits.replace(at..at + 5, "true");
            }
        }
        edits.apply()
    }
}

/// `code` with the lints in `error` allowed, if all its faults are in what a library's macro makes.
/// rustc would have spared another crate's.
fn spare_macros(code: &Code, error: Error) -> Result<Listing> {
    let is_call = |mark: &Mark| {
        code.of_kind(Call).any(|id| code.bytes(code[id].span.clone()).start == mark.bytes.start)
    };
    let is_spared = |it: &Diagnostic| {
        it.code.starts_with(char::is_lowercase) && it.marks.first().is_some_and(is_call)
    };
    if error.diagnostics.is_empty() || !error.diagnostics.iter().all(is_spared) {
        return Err(error);
    }
    let lints = Vec::from_iter(BTreeSet::from_iter(error.diagnostics.iter().map(|it| &*it.code)));
    // After the solution's own lint levels, and where no line moves.
    let first_item = code.gap_before(code[code[ROOT].children[0]].span.start).end;
    let mut edits = Edits::new(code);
    edits.insert(first_item, &format!("#![allow(unknown_lints, {})] ", lints.join(", ")));
    Ok(edits.apply())
}
