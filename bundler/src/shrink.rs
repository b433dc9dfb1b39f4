//! Takes turns between rustc and the pruner, and falls back to a form that compiles.

use crate::Effort;
use crate::code::Code;
use crate::error::Result;
use crate::prune::{Trust, prune};
use crate::rustc::{Rustc, Unused};

/// The smallest form of the program that passes rustc. `whole` has the modules that `selected` lacks.
pub fn shrink(
    selected: Code,
    whole: Option<Code>,
    rustc: Rustc,
    effort: Effort,
    warnings: &mut Vec<String>,
) -> Result<Code> {
    let (unused, code) = match check(&selected, rustc) {
        Ok(unused) => (unused, selected),
        // A macro may have built a path to a module that no written path leads to.
        Err(error) => {
            let whole = whole.filter(|whole| whole.end() > selected.end()).ok_or(error.clone())?;
            warnings.push("the chosen modules did not compile alone, so all were tried".into());
            (check(&whole, rustc).map_err(|_| error)?, whole)
        }
    };
    if effort != Effort::Prune {
        return Ok(code);
    }
    let wary = || pruned(&code, &unused, rustc, Trust::Wary);
    // A judge may take other `cfg` branches than the check did.
    let has_branches =
        (0..code.end()).any(|at| code.reads(at, "[ cfg (") || code.text(at) == "cfg_select");
    let attempt = if has_branches {
        wary()
    } else {
        pruned(&code, &unused, rustc, Trust::Full).or_else(|_| wary())
    };
    Ok(attempt.unwrap_or_else(|error| {
        let cause = error.0.lines().next().unwrap_or_default();
        warnings.push(format!("pruning broke the bundle, so whole modules were kept ({cause})"));
        code
    }))
}

/// Prunes until rustc finds nothing more: what goes in one round leaves imports unused in the next.
fn pruned(code: &Code, unused: &Unused, rustc: Rustc, trust: Trust) -> Result<Code> {
    let smaller = prune(code, unused, trust)?;
    if smaller.end() == code.end() {
        return Ok(smaller);
    }
    pruned(&smaller, &check(&smaller, rustc)?, rustc, trust)
}

/// Checks `code` as Cargo builds it and, where that differs, as a judge does.
fn check(code: &Code, rustc: Rustc) -> Result<Unused> {
    let unused = rustc.check(code, &[])?;
    if code.tokens.iter().any(|token| matches!(&*token.text, "ONLINE_JUDGE" | "debug_assertions")) {
        rustc.check(code, &["--cfg=ONLINE_JUDGE", "-Cdebug-assertions=no"])?;
    }
    Ok(unused)
}
