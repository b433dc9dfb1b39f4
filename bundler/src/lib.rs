//! Turns a Rust solution and its libraries into one file for an online judge.
//!
//! The stages are: read → assemble → link → select modules → prune → check.

#![warn(missing_docs)]

mod assemble;
mod cargo;
mod cfg;
mod code;
mod edit;
mod error;
mod extent;
mod impls;
#[doc(hidden)]
pub mod json;
mod lexer;
mod link;
mod locate;
mod names;
mod outline;
mod prune;
mod reach;
mod read;
mod rustc;
mod select;
mod syntax;

#[doc(hidden)]
pub use assemble::LIBRARY_MARK;
use code::{Code, SOLUTION};
pub use error::Error;
use error::{Place, Result};
pub use locate::find_solution;
use prune::Trust;
use rustc::{Rustc, Unused};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The smallest limit on source size among the big judges.
const JUDGE_LIMIT: usize = 64_000;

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
}

/// How much rustc is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// Drop unused library items, and check the result.
    #[default]
    Prune,
    /// Keep whole modules, and check the result.
    NoPrune,
    /// Keep whole modules, and do not run rustc.
    NoCheck,
}

/// A submission.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bundle {
    /// The file to submit.
    pub text: String,
    /// The edition that it is meant for.
    pub edition: String,
    /// What its author should know before submitting it.
    pub warnings: Vec<String>,
    /// The source files and manifests that it was made from.
    pub sources: Vec<PathBuf>,
    origins: BTreeMap<usize, Place>,
}

impl Bundle {
    /// The user's file and line that `line` of the bundle came from. Lines count from 1.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        let (start, place) = self.origins.range(..=line).next_back()?;
        Some((&place.file, place.line + line - start))
    }
}

/// Bundles the program whose root file is `solution`.
pub fn bundle(solution: &Path, options: &Options) -> Result<Bundle> {
    let mut crates = cargo::crates(solution, options.lib.as_deref())?;
    let manifests = crates
        .iter()
        .flat_map(|krate| &krate.manifest)
        .flat_map(|path| cargo::manifests_above(path));
    let mut sources = Vec::from_iter(BTreeSet::from_iter(manifests));
    let features = &crates[SOLUTION].features;
    let own = read::Reader { krate: SOLUTION, features, files: &mut sources, bytes: 0 }
        .read_crate(solution)?;
    let (code, libraries) = assemble::assemble(own, &mut crates, &mut sources)?;
    let (whole, refusals) = link::link(&code, &crates, &libraries)?;
    let mut code = select::select(&whole)?;
    let refusal = |code: &Code| {
        refusals.iter().find(|(place, _)| code.tokens.iter().any(|token| token.place == *place))
    };
    if let Some((_, error)) = refusal(&code) {
        return Err(error.clone());
    }

    let edition = options.edition.clone().unwrap_or(crates[SOLUTION].edition.clone());
    let mut warnings = Vec::new();
    if options.effort != Effort::NoCheck {
        let program = options
            .rustc
            .clone()
            .unwrap_or(std::env::var_os("RUSTC").unwrap_or("rustc".into()).into());
        let rustc = Rustc { program: &program, edition: &edition };
        let whole = refusal(&whole).is_none().then_some(whole);
        code = checked(code, whole, rustc, options.effort, &mut warnings)?;
        for krate in BTreeSet::from_iter(code.tokens.iter().map(|token| token.krate)) {
            warnings.extend(rustc.edition_warnings(&code, krate, &crates[krate].edition));
        }
    }
    let (text, offsets) = code.render();
    warnings.extend(location_warnings(&code));
    if text.len() > JUDGE_LIMIT {
        warnings.push(format!("the bundle has {} bytes; some judges take only 64 KB", text.len()));
    }
    Ok(Bundle { origins: origins(&code, &text, &offsets), text, edition, warnings, sources })
}

/// The smallest form of the program that passes rustc.
fn checked(
    selected: Code,
    whole: Option<Code>,
    rustc: Rustc,
    effort: Effort,
    warnings: &mut Vec<String>,
) -> Result<Code> {
    let (code, unused) = match check(&selected, rustc) {
        Ok(unused) => (selected, unused),
        // A macro may have built a path to a module that no written path leads to.
        Err(error) => {
            let whole = whole.filter(|whole| whole.end() > selected.end()).ok_or(error.clone())?;
            let unused = check(&whole, rustc).map_err(|_| error)?;
            warnings.push("the chosen modules did not compile alone, so all were kept".into());
            return Ok(if effort == Effort::Prune {
                pruned(&whole, &unused, rustc, Trust::Wary).unwrap_or(whole)
            } else {
                whole
            });
        }
    };
    if effort != Effort::Prune {
        return Ok(code);
    }
    let trust = prune::trust_for(&code);
    let attempt = pruned(&code, &unused, rustc, trust).or_else(|error| match trust {
        Trust::Full => pruned(&code, &unused, rustc, Trust::Wary),
        Trust::Wary => Err(error),
    });
    Ok(attempt.unwrap_or_else(|error| {
        let first_line = error.0.lines().next().unwrap_or_default();
        warnings.push(format!(
            "the pruned bundle did not compile, so whole modules were kept ({first_line})"
        ));
        code
    }))
}

/// Prunes until rustc finds nothing more: what goes in one round leaves imports unused in the next.
fn pruned(code: &Code, unused: &Unused, rustc: Rustc, trust: Trust) -> Result<Code> {
    let smaller = prune::prune(code, unused, trust)?;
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

/// Warns where a program asks for its own file, module or line, which bundling changes.
fn location_warnings(code: &Code) -> impl Iterator<Item = String> {
    let moves = |at: usize| match code.text(at) {
        "file" | "module_path" => true,
        "line" | "column" => {
            code.tokens[at].krate != SOLUTION
                && !code.groups_round(at).any(|open| code.is_macro_body(open))
        }
        _ => false,
    };
    let calls = (0..code.end()).filter(move |&at| code.is_bare_call(at) && moves(at));
    calls.map(|at| {
        code.tokens[at].place.error(format!("`{}!` has another value in a bundle", code.text(at))).0
    })
}

/// For each line of the bundle that a token starts on, where the first such token came from.
fn origins(code: &Code, text: &str, offsets: &[usize]) -> BTreeMap<usize, Place> {
    let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let line = |&offset: &usize| 1 + line_ends.partition_point(|&end| end < offset);
    offsets
        .iter()
        .map(line)
        .zip(code.tokens.iter().map(|token| token.place.clone()))
        .rev()
        .collect()
}
