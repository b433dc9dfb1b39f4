//! Turns a Rust solution and its libraries into one file for an online judge.
//!
//! The stages are: read → assemble → link → select modules → prune → check.

#![warn(missing_docs)]

mod check;
mod error;
mod link;
mod load;
mod mark;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod support;
mod syntax;
mod trim;

use check::rustc::Rustc;
pub use error::Error;
use error::{Place, Result};
use load::crates::{Crate, Crates};
pub use load::inputs::ENVIRONMENT;
pub use load::locate::find_solution;
use load::{assemble, cargo, inputs, read};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
#[doc(hidden)]
pub use support::{json, text::suggestion};
use syntax::code::{self, Code, SOLUTION};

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
    /// Every file whose contents or mere existence can change it. Many of them do not exist.
    pub inputs: Vec<PathBuf>,
    origins: BTreeMap<usize, Place>,
}

impl Bundle {
    /// The user's file and line that `line` of the bundle came from. Lines count from 1.
    pub fn origin(&self, line: usize) -> Option<(&Path, usize)> {
        let (start, place) = self.origins.range(..=line).next_back()?;
        Some((&place.file, place.line + line - start))
    }

    /// Writes the bundle to `path`, where only an earlier bundle or an empty file may be.
    pub fn save(&self, path: &Path) -> Result<()> {
        if let Ok(existing) = path.canonicalize() {
            let is_source = |source: &PathBuf| source.canonicalize().is_ok_and(|it| it == existing);
            let is_ours = |old: String| mark::is_replaceable(&old, &self.text);
            if self.sources.iter().any(is_source)
                || !existing.is_file()
                || !std::fs::read_to_string(path).is_ok_and(is_ours)
            {
                let cause =
                    "it exists and is not an earlier bundle; remove it or choose another name";
                return Err(Error::in_file(path, cause));
            }
        }
        support::files::replace(path, &self.text).map_err(|error| Error::in_file(path, error))
    }
}

/// Bundles the program whose root file is `solution`.
pub fn bundle(solution: &Path, options: &Options) -> Result<Bundle> {
    let found = match &options.lib {
        Some(lib) => Crates::with_library(solution, lib, "snippets")?,
        None => cargo::crates(solution)?,
    };
    let mut sources = Vec::from_iter(inputs::manifests(&found));
    let crates = &found.all;
    let own = read::read_crate(crates, SOLUTION, &mut sources)?;
    let (mut code, whole) = join(own, crates, &mut sources)?;
    let edition = options.edition.clone().unwrap_or(crates[SOLUTION].edition.clone());
    let mut warnings = Vec::new();
    if options.effort != Effort::NoCheck {
        let program = options
            .rustc
            .clone()
            .unwrap_or(std::env::var_os("RUSTC").unwrap_or("rustc".into()).into());
        let rustc = Rustc { program: &program, edition: &edition };
        code = trim::rounds::shrink(code, whole, rustc, options.effort, &mut warnings)?;
        for krate in BTreeSet::from_iter(code.tokens.iter().map(|token| token.krate)) {
            warnings.extend(rustc.edition_warnings(&code, krate, &crates[krate].edition));
        }
    }
    let (text, offsets) = code.render();
    let origins = origins(&code, &text, &offsets);
    let text = mark::marked(&text, &edition);
    warnings.extend(location_warnings(&code));
    if text.len() > JUDGE_LIMIT {
        warnings.push(format!("the bundle has {} bytes; some judges take only 64 KB", text.len()));
    }
    let inputs = inputs::files(&found, &sources);
    Ok(Bundle { text, edition, warnings, sources, inputs, origins })
}

/// The modules `names` of the library in the folder `lib`, and all that they need, as a block to
/// paste at file level. Blocks for different names can stand in one file.
pub fn paste(lib: &Path, names: &[&str]) -> Result<String> {
    let module = format!("pasted_{}", names.join("_"));
    let crates = Crates::with_library(lib, lib, &module)?.all;
    let start = Place { file: lib.into(), line: 1, column: 1 };
    let import = format!("use {module}::{{{}}};", names.join(", "));
    let user = Code::new(code::tokenize(&import, start, SOLUTION)?)?;
    let (text, _) = join(user, &crates, &mut Vec::new())?.0.render();
    // A glob gives way to another block's name for the same snippet, where two names would clash.
    let wanted = if let [only] = names { only } else { "*" };
    Ok(text.replacen(&import, &format!("#[allow(unused_imports)]\nuse {module}::{wanted};"), 1))
}

/// `solution` with the modules that it needs and, if they can all be bundled, with every module.
fn join(
    solution: Code,
    crates: &[Crate],
    sources: &mut Vec<PathBuf>,
) -> Result<(Code, Option<Code>)> {
    let (code, names) = assemble::assemble(solution, crates, sources)?;
    let (whole, refusals) = link::link(&code, crates, &names)?;
    let selected = trim::modules::select(&whole)?;
    let is_kept = |place: &Place| selected.tokens.iter().any(|token| token.place == *place);
    match refusals.iter().find(|(place, _)| is_kept(place)) {
        Some((_, error)) => Err(error.clone()),
        None => Ok((selected, refusals.is_empty().then_some(whole))),
    }
}

/// Warns where a program asks for its own file, module or line, which bundling changes.
fn location_warnings(code: &Code) -> impl Iterator<Item = String> {
    let is_called_by_library = move |open: usize| {
        let is_call = |at| {
            code.is_macro_call(at + 2)
                && !code.in_macro_body(at)
                && code.back(open, 1).ends_with(code.text(at))
        };
        (0..code.end()).any(|at| code.tokens[at].krate != SOLUTION && is_call(at))
    };
    let moves = move |at: usize| match code.text(at) {
        "file" | "module_path" | "column" => true,
        "line" if code.tokens[at].krate != SOLUTION => code
            .groups_round(at)
            .find(|&open| code.is_macro_body(open))
            .is_none_or(is_called_by_library),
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
