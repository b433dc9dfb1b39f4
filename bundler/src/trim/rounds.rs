//! Takes turns between rustc and the pruner, and falls back to a form that compiles.

use crate::Effort;
use crate::check::rustc::{Rustc, Unused};
use crate::error::Result;
use crate::syntax::code::{Code, SOLUTION};
use crate::trim::items::{Trust, prune};
use std::collections::HashSet;
use std::rc::Rc;

/// The smallest form of the program that passes rustc. `whole` has the modules that `selected` lacks.
pub fn shrink(
    selected: Code,
    whole: Option<Code>,
    rustc: Rustc,
    effort: Effort,
    warnings: &mut Vec<String>,
) -> Result<Code> {
    let attempt = |code: &Code, warnings: &mut Vec<String>| {
        if effort != Effort::Prune || code.tokens.iter().all(|token| token.krate == SOLUTION) {
            return check(code, rustc).map(|_| code.clone());
        }
        let unused = rustc.check(&exposed(code), &[]).or_else(|_| check(code, rustc))?;
        let with = |trust| pruned(prune(code, &unused, trust)?, rustc, trust);
        // A judge may take other `cfg` branches than the check did.
        let has_branches =
            (0..code.end()).any(|at| code.reads(at, "cfg (") || code.text(at) == "cfg_select");
        let smallest = if has_branches {
            with(Trust::Wary)
        } else {
            with(Trust::Full).or_else(|_| with(Trust::Wary))
        };
        smallest.or_else(|error| {
            check(code, rustc)?;
            let cause = error.0.lines().next().unwrap_or_default();
            warnings
                .push(format!("pruning broke the bundle, so whole modules were kept ({cause})"));
            Ok(code.clone())
        })
    };
    attempt(&selected, warnings).or_else(|error| {
        // A macro may have built a path to a module that no written path leads to.
        let whole = whole.filter(|whole| whole.end() > selected.end()).ok_or(error.clone())?;
        warnings.push("the chosen modules did not compile alone, so all were tried".into());
        attempt(&whole, warnings).map_err(|_| error)
    })
}

/// A copy for rustc to search for dead code, without the two things that hide it: `pub`, on a type
/// that some impl for a std type mentions, and a name's leading underscore.
fn exposed(code: &Code) -> Code {
    let names = (0..code.end()).filter_map(|at| code.item_at(at)).map(|(_, name)| code.text(name));
    let hidden: HashSet<_> = names.filter(|name| name.len() > 1 && name.starts_with('_')).collect();
    let mut copy = code.clone();
    for (at, token) in copy.tokens.iter_mut().enumerate() {
        if token.text == "pub" && code.text(at + 1) != "(" {
            Rc::make_mut(token).text += "(crate)";
        } else if hidden.contains(&*token.text) {
            Rc::make_mut(token).text.insert_str(0, "exposed");
        }
    }
    copy
}

/// Checks and prunes until nothing changes: what goes in one round leaves imports unused in the next.
fn pruned(mut code: Code, rustc: Rustc, trust: Trust) -> Result<Code> {
    loop {
        let smaller = prune(&code, &check(&code, rustc)?, trust)?;
        if smaller.end() == code.end() {
            return Ok(code);
        }
        code = smaller;
    }
}

/// Checks `code` as Cargo builds it and, where that differs, as a judge does.
fn check(code: &Code, rustc: Rustc) -> Result<Unused> {
    let unused = rustc.check(code, &[])?;
    if code.tokens.iter().any(|token| matches!(&*token.text, "ONLINE_JUDGE" | "debug_assertions")) {
        rustc.check(code, &["--cfg=ONLINE_JUDGE", "-Cdebug-assertions=no"])?;
    }
    Ok(unused)
}
