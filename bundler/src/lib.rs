//! Turns a Rust solution and its libraries into one file for an online judge.
//!
//! Each stage of [`bundle`] edits a text whose lines know where they came from. So the solution
//! comes out as it went in, and rustc's errors map back to the sources.

#![warn(missing_docs)]

mod check;
mod error;
mod link;
mod listing;
mod load;
mod output;
mod paste;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod support;
mod trim;

pub use error::Error;
pub use load::{LeftOut, Reason, find_solution, inputs::ENVIRONMENT};
pub use output::Bundle;
#[doc(hidden)]
pub use output::forecast;
pub use paste::paste;

use check::Rustc;
use error::Result;
use listing::{Code, Edits, Listing};
use load::inputs::Inputs;
use std::path::{Path, PathBuf};
use support::syntax::ROOT;
use trim::Names;

/// How a bundle is made.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// A folder with a `lib.rs`, to use as the crate `snippets` instead of asking Cargo.
    pub lib: Option<PathBuf>,
    /// The edition to check with, instead of the solution's own.
    pub edition: Option<String>,
    /// The compiler to check with, instead of `$RUSTC` or `rustc`.
    pub rustc: Option<PathBuf>,
    /// How much rustc is asked.
    pub effort: Effort,
    /// Crates not to inline, besides those in the package's `leave-out` setting.
    pub leave_out: Vec<String>,
    /// Whether to inline no crate from a registry, for a judge that has them.
    pub leave_out_registry: bool,
    /// Whether to keep what is under `cfg(judge_tape)`, which is otherwise off.
    #[doc(hidden)]
    pub judge_tape: bool,
    /// A [`forecast`] that the caller compiles. If the bundle turns out to be that text, the last
    /// check is left to the caller, who bundles again without this if the text does not compile.
    #[doc(hidden)]
    pub vouched: Option<String>,
}

/// How much rustc is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// Drop unused library items, and check the result.
    #[default]
    Prune,
    /// Keep whole modules, and check the result.
    NoPrune,
    /// Keep whole modules, and run rustc only to confirm that a name is misspelt.
    NoCheck,
}

/// Bundles the program whose root file is `solution`.
pub fn bundle(solution: &Path, options: &Options) -> Result<Bundle> {
    let mut inputs = Inputs::default();
    let (mut crates, edition) = load::crates(solution, options, &mut inputs)?;
    let assembly = load::assemble(&mut crates, None, options, &mut inputs)?;
    let (linked, refusals) = link::link(&assembly, &crates)?;
    let all = &linked.parse()?;
    let all = Names::new(all)?;
    let modules = trim::trim(&all, None, &[])?;
    let modules = &modules.parse()?;
    check::refuse(modules, &refusals)?;

    let program =
        options.rustc.clone().unwrap_or(std::env::var_os("RUSTC").unwrap_or("rustc".into()).into());
    let link_flags = load::link_flags(&load::left_out(modules, &crates), &crates, &program)?;
    let vouched = options.vouched.as_deref().and_then(output::program_of);
    let rustc = Rustc { program, edition: &edition, link_flags: &link_flags, vouched };
    let (listing, mut warnings) = finish(modules, &all, options.effort, &rustc)?;
    let code = &listing.parse()?;
    warnings.extend(check::warnings(code));
    let left_out = load::left_out(code, &crates);
    Ok(Bundle::new(listing, edition, warnings, left_out, link_flags, inputs))
}

/// `modules`, pruned and checked as far as `effort` goes, and a warning if pruning failed.
fn finish(
    modules: &Code,
    all: &Names,
    effort: Effort,
    rustc: &Rustc,
) -> Result<(Listing, Vec<String>)> {
    let misspellings = check::misspellings(all);
    let misspelling_in = |error: &Error| {
        let marks = error.diagnostics.iter().filter_map(|it| it.marks.first());
        let mut blamed =
            marks.flat_map(|mark| misspellings.iter().filter(|it| mark.bytes.contains(&it.0)));
        blamed.next().map(|(_, error)| error.clone())
    };
    let explain = |error| misspelling_in(&error).unwrap_or(error);
    let checked = |code: &Code| {
        let listing = settle_threads(code, rustc);
        rustc.check(&listing.parse()?).map(|()| listing)
    };
    let mut warnings = Vec::new();
    if effort == Effort::NoCheck {
        let verdict = (!misspellings.is_empty()).then(|| rustc.check(modules).err()).flatten();
        return verdict
            .and_then(|it| misspelling_in(&it))
            .map_or(Ok((settle_threads(modules, rustc), warnings)), Err);
    } else if effort == Effort::Prune && modules.all().any(|at| modules.in_library(at)) {
        let names = &Names::new(modules)?;
        let mut unused = rustc.unused(names).map_err(explain)?;
        let pruned = |unused: &_| checked(&trim::trim(names, Some(unused), &[])?.parse()?);
        // The second try doubts all the code.
        match pruned(&unused)
            .or_else(|error| if unused.doubted.insert(ROOT) { pruned(&unused) } else { Err(error) })
        {
            Ok(listing) => return Ok((listing, warnings)),
            Err(error) => {
                let cause = error.message.lines().next().unwrap_or_default();
                warnings.push(format!(
                    "pruning broke the bundle, so whole modules were kept ({cause})"
                ));
            }
        }
    }
    Ok((checked(modules).map_err(explain)?, warnings))
}

/// Makes a library's `cfg!(single_threaded)` true, if nothing in the program can start a thread.
fn settle_threads(code: &Code, rustc: &Rustc) -> Listing {
    const STARTERS: [&str; 6] =
        ["spawn", "spawn_scoped", "spawn_unchecked", "extern", "asm", "global_asm"];
    let mut edits = Edits::new(code);
    if rustc.link_flags.is_empty() && code.all().all(|at| !STARTERS.contains(&code.name(at))) {
        let is_question = |&at: &usize| {
            code.in_library(at) && code.reads(at, &["cfg", "!", "(", "single_threaded", ")"])
        };
        code.all().filter(is_question).for_each(|at| edits.replace(at..at + 5, "true"));
    }
    edits.apply()
}
