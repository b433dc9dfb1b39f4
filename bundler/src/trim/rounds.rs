//! Takes turns between rustc and pruning, and falls back to a form that compiles.

use super::items::{Trust, prune};
use super::modules::drop_modules;
use crate::check::{Rustc, Unused};
use crate::error::Result;
use crate::syntax::Code;
use std::collections::HashSet;
use std::rc::Rc;

/// A form of the program that rustc accepts, and warnings of why it is larger than it should be.
type Checked = (Code, Vec<String>);

/// Which of the library's modules an attempt starts from.
#[derive(Clone, Copy, PartialEq)]
enum Modules {
    /// Those that a path leads to.
    Needed,
    /// A macro may build a path to a module that no written path leads to, so these are a second try.
    All,
}

/// The `needed` modules without their dead items.
pub fn drop_items(needed: &Code, all: Option<&Code>, rustc: &Rustc) -> Result<Checked> {
    needed_or_all(needed, all, |code, modules| pruned_or_whole(code, modules, rustc))
}

/// The `needed` modules, whole.
pub fn keep_items(needed: &Code, all: Option<&Code>, rustc: &Rustc) -> Result<Checked> {
    needed_or_all(needed, all, |code, _| whole(code, rustc))
}

fn needed_or_all(
    needed: &Code,
    all: Option<&Code>,
    attempt: impl Fn(&Code, Modules) -> Result<Checked>,
) -> Result<Checked> {
    attempt(needed, Modules::Needed).or_else(|error| {
        let all = all.filter(|all| all.end() > needed.end());
        let (code, mut warnings) =
            all.and_then(|all| attempt(all, Modules::All).ok()).ok_or(error)?;
        warnings.insert(0, "the chosen modules did not compile alone, so all were tried".into());
        Ok((code, warnings))
    })
}

fn whole(code: &Code, rustc: &Rustc) -> Result<Checked> {
    rustc.check_every_way(code)?;
    Ok((code.clone(), Vec::new()))
}

fn pruned_or_whole(code: &Code, modules: Modules, rustc: &Rustc) -> Result<Checked> {
    if !code.crates().iter().any(|krate| krate.is_library()) {
        return whole(code, rustc);
    }
    let unused = rustc.check(&exposed(code)?).or_else(|_| rustc.check_every_way(code))?;
    let with = |trust| pruned(code, &unused, modules, trust, rustc);
    let smallest = if has_branches(code) {
        with(Trust::Wary)
    } else {
        with(Trust::Full).or_else(|_| with(Trust::Wary))
    };
    match smallest {
        Ok(code) => Ok((code, Vec::new())),
        Err(error) => {
            let cause = error.0.lines().next().unwrap_or_default();
            let warning = format!("pruning broke the bundle, so whole modules were kept ({cause})");
            whole(code, rustc).map(|(code, _)| (code, vec![warning]))
        }
    }
}

/// Whether a judge may compile other code than rustc did here.
fn has_branches(code: &Code) -> bool {
    let is_settled = |at| {
        ["all", "any"].iter().any(|operator| code.reads(at, &["cfg", "(", operator, "(", ")"]))
    };
    code.positions()
        .any(|at| code.reads(at, &["cfg", "("]) && !is_settled(at) || code.text(at) == "cfg_select")
}

/// Prunes and checks until nothing changes: what goes in one round leaves imports unused in the next.
fn pruned(
    code: &Code,
    unused: &Unused,
    modules: Modules,
    trust: Trust,
    rustc: &Rustc,
) -> Result<Code> {
    // A module that only dead code led to goes whole, with what rustc cannot call dead in it.
    let round = |code: &Code, unused: &Unused| match modules {
        Modules::Needed => drop_modules(&prune(code, unused, trust)?),
        Modules::All => prune(code, unused, trust),
    };
    let mut code = round(code, unused)?;
    loop {
        let smaller = round(&code, &rustc.check_every_way(&code)?)?;
        if smaller.end() == code.end() {
            return Ok(code);
        }
        code = smaller;
    }
}

/// A copy for rustc to search for dead code, without the two things that hide it: `pub`, on a type
/// that some impl for a std type mentions, and a name's leading underscore. Tokens keep their places.
fn exposed(code: &Code) -> Result<Code> {
    let names = code.positions().filter_map(|at| code.item_at(at)).map(|(_, name)| code.text(name));
    let hidden: HashSet<_> = names.filter(|&name| name != "_" && name.starts_with('_')).collect();
    let mut tokens = code.tokens().clone();
    for (at, token) in code.positions().zip(&mut tokens) {
        if token.text == "pub" && code.text(at + 1) != "(" {
            Rc::make_mut(token).text += "(crate)";
        } else if hidden.contains(&*token.text) {
            Rc::make_mut(token).text.insert_str(0, "exposed");
        }
    }
    Code::new(tokens)
}
