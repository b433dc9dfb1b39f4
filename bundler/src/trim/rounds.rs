//! Takes turns between rustc and pruning, and falls back to a form that compiles.

use super::branches::{branches, branching_functions};
use super::items::{Trust, prune};
use super::modules::{drop_modules, segments_in_macros};
use crate::Effort;
use crate::check::{Rustc, Unused};
use crate::error::Result;
use crate::link::Refusals;
use crate::syntax::{Code, Item, Names, Outline};
use std::collections::HashSet;

const WIDENED: &str =
    "the chosen modules did not compile alone, so of those named in macros, all were tried";

/// A form of the program that rustc accepts, and warnings of why it is larger than it should be.
type Checked = (Code, Vec<String>);

/// The `needed` modules of `all`, checked and without their dead items as far as `effort` goes.
pub fn drop_items(
    needed: &Code,
    all: &Names,
    refusals: &Refusals,
    effort: Effort,
    rustc: &Rustc,
) -> Result<Checked> {
    let attempt = |code: &Code, spared: &dyn Fn(&Item) -> bool| match effort {
        Effort::Prune => pruned_or_whole(code, spared, rustc),
        Effort::NoPrune => whole(code, rustc),
        Effort::NoCheck => Ok((code.clone(), Vec::new())),
    };
    attempt(needed, &|_| false).or_else(|error| {
        // A macro may build a path to a module that no written path leads to. Every compile error
        // leads here, so to try the whole of a large library would take too long.
        let segments = segments_in_macros(needed);
        let spared = |item: &Item| segments.contains(item.name);
        let wider = drop_modules(all, spared)?;
        let is_worth_trying = wider.end() > needed.end() && refusals.check(&wider).is_ok();
        let (code, mut warnings) =
            is_worth_trying.then(|| attempt(&wider, &spared).ok()).flatten().ok_or(error)?;
        warnings.insert(0, WIDENED.into());
        Ok((code, warnings))
    })
}

fn whole(code: &Code, rustc: &Rustc) -> Result<Checked> {
    rustc.check_every_way(code)?;
    Ok((code.clone(), Vec::new()))
}

fn pruned_or_whole(code: &Code, spared: &dyn Fn(&Item) -> bool, rustc: &Rustc) -> Result<Checked> {
    if !code.crates().iter().any(|krate| krate.is_library()) {
        return whole(code, rustc);
    }
    let unused = rustc.check(&exposed(code)?).or_else(|_| rustc.check_every_way(code))?;
    // What goes in one round leaves imports unused in the next.
    let with = |trust| -> Result<Code> {
        let mut code = round(code, &unused, spared, trust)?;
        loop {
            let smaller = round(&code, &rustc.check_every_way(&code)?, spared, trust)?;
            if smaller.end() == code.end() {
                return Ok(code);
            }
            code = smaller;
        }
    };
    match with(Trust::Full).or_else(|_| with(Trust::Wary)) {
        Ok(code) => Ok((code, Vec::new())),
        Err(error) => {
            let cause = error.0.lines().next().unwrap_or_default();
            let warning = format!("pruning broke the bundle, so whole modules were kept ({cause})");
            whole(code, rustc).map(|(code, _)| (code, vec![warning]))
        }
    }
}

/// Prunes once, and warily if a judge may compile other code than rustc did here.
fn round(
    code: &Code,
    unused: &Unused,
    spared: &dyn Fn(&Item) -> bool,
    trust: Trust,
) -> Result<Code> {
    let outline = Outline::new(code);
    // A module that only dead code led to goes whole, with what rustc cannot call dead in it.
    let with =
        |trust| drop_modules(&Names::new(&Outline::new(&prune(&outline, unused, trust)?)), spared);
    // A branch in a function that goes gives no cause for doubt.
    let sure = branching_functions(&outline).map(|_| with(trust)).transpose()?;
    sure.filter(|it| branches(it).next().is_none()).map_or_else(|| with(Trust::Wary), Ok)
}

/// A copy for rustc to search for dead code, without the two things that hide it: `pub`, on a type
/// that some impl for a std type mentions, and a name's leading underscore. Tokens keep their places.
fn exposed(code: &Code) -> Result<Code> {
    let names = code.positions().filter_map(|at| code.item_at(at)).map(|(_, name)| code.text(name));
    let hidden: HashSet<_> = names.filter(|&name| name != "_" && name.starts_with('_')).collect();
    let mut tokens = code.tokens().clone();
    for (at, token) in code.positions().zip(&mut tokens) {
        if token.text() == "pub" && code.text(at + 1) != "(" {
            *token = token.with_text("pub(crate)");
        } else if hidden.contains(token.text()) {
            *token = token.with_text(&format!("exposed{}", token.text()));
        }
    }
    Code::new(tokens)
}
