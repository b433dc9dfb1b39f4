//! From whole modules to the program to submit: pruned, checked, and told about its threads.

use crate::Effort;
use crate::check::{self, Rustc};
use crate::error::{Error, Result};
use crate::listing::{Code, Edits, Listing};
use crate::support::diagnostic::{Diagnostic, Mark};
use crate::support::syntax::{ItemKind::Call, ROOT};
use crate::trim::{Keep, Names, Unused, needed, trim};
use std::collections::BTreeSet;

/// Without one of these words or another crate, a program can start no thread.
const THREAD_STARTERS: &str = "spawn spawn_scoped spawn_unchecked extern asm global_asm";

/// The `modules` that were chosen from `all`, pruned and checked as far as `effort` goes. Why pruning
/// failed, if it did, is added to `warnings`.
pub fn finish(
    modules: &Code,
    all: &Names,
    effort: Effort,
    rustc: &Rustc,
    warnings: &mut Vec<String>,
) -> Result<Listing> {
    let suspects = check::misspellings(all);
    let misspelling = |error: &Error| {
        let mut marks = error.diagnostics.iter().filter_map(|it| it.marks.first());
        let blamed = marks.find_map(|mark| suspects.iter().find(|it| mark.bytes.contains(&it.0)));
        blamed.map(|(_, error)| error.clone())
    };
    let explain = |error| misspelling(&error).unwrap_or(error);
    if effort == Effort::NoCheck {
        let refusal = if suspects.is_empty() { None } else { rustc.check(modules).err() };
        let misspelt = refusal.as_ref().and_then(misspelling);
        return misspelt.map_or_else(|| Ok(settle_threads(modules, rustc)), Err);
    }
    if effort == Effort::Prune && modules.all().any(|at| modules.in_library(at)) {
        let names = &Names::new(modules, all.foreign)?;
        let mut unused = rustc.unused(names).map_err(explain)?;
        // To find what is dead, rustc was told to refuse none of it.
        let denies = modules.all().any(|at| matches!(modules.text(at), "deny" | "forbid"));
        let pruned = |unused: &Unused| {
            let needed = needed(names, Keep::Used(unused));
            let listing = trim(names, &needed)?;
            let code = &listing.parse()?;
            // rustc has just compiled what is left, and found that it uses nothing which went.
            let is_proved =
                !needed.has_doubts && !unused.has_branches && all.foreign.is_empty() && !denies;
            if is_proved { Ok(settle_threads(code, rustc)) } else { checked(code, rustc) }
        };
        let mut outcome = pruned(&unused);
        if outcome.is_err() && unused.doubted.insert(ROOT) {
            outcome = pruned(&unused);
        }
        let Err(error) = outcome else { return outcome };
        let whole = checked(modules, rustc).map_err(explain)?;
        let cause = error.message.lines().next().unwrap_or_default();
        warnings.push(format!("pruning broke the bundle, so whole modules were kept ({cause})"));
        return Ok(whole);
    }
    checked(modules, rustc).map_err(explain)
}

/// `code` with the lints in `error` allowed, if all its faults are in what a library's macro makes.
/// rustc would have spared another crate's.
pub fn spare_macros(code: &Code, error: Error) -> Result<Listing> {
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

fn checked(code: &Code, rustc: &Rustc) -> Result<Listing> {
    let listing = settle_threads(code, rustc);
    rustc.check(&listing.parse()?).map(|()| listing)
}

/// Makes a library's `cfg!(single_threaded)` true, if it is.
fn settle_threads(code: &Code, rustc: &Rustc) -> Listing {
    let mut edits = Edits::new(code);
    let may_start = |at| THREAD_STARTERS.split(' ').any(|word| word == code.name(at));
    if rustc.link_flags.is_empty() && !code.all().any(may_start) {
        let asks = |&at: &_| code.reads(at, &["cfg", "!", "(", "single_threaded", ")"]);
        for at in code.all().filter(asks).filter(|&at| code.in_library(at)) {
            edits.replace(at..at + 5, "true");
        }
    }
    edits.apply()
}
