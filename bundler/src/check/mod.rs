//! Finds what is wrong with a program or may surprise its author.

mod reflection;
mod rustc;

pub use reflection::{moved_place, printed_type, warnings};
pub use rustc::{Rustc, means_the_same_in_2021};

use crate::error::{Error, Result};
use crate::listing::Code;
use crate::support::syntax::ItemKind::{Impl, Import, Module};
use crate::support::syntax::{At, ItemId};
use crate::support::text::suggestion;
use crate::trim::Names;

/// Macros that need our machine. Nothing else has the names of the last three, however they are called.
const NEEDS_OUR_FILES: [&str; 5] = ["env", "include", "include_bytes", "include_str", "option_env"];

/// Refuses what cannot be in a bundle, and is in `code`.
pub fn refuse(code: &Code) -> Result<()> {
    for at in code.all() {
        let name = code.name(at);
        if NEEDS_OUR_FILES.contains(&name) && (code.is_call(at) || name.contains('_')) {
            return Err(needs_our_files(code, at));
        } else if name == "macro_export" && code.in_library(at) {
            let cause =
                "cannot bundle a macro that is exported from a function, a macro or a `cfg_attr`";
            return Err(code.error(at, cause));
        }
    }
    Ok(())
}

/// The refusal of the call at `at`.
pub fn needs_our_files(code: &Code, at: At) -> Error {
    let why = "since a judge has only the one file; write its value here";
    code.error(at, format!("`{}!` cannot be bundled, {why}", code.name(at)))
}

/// Each place where the solution seems to ask a library's module for a name that it lacks, by its
/// byte offset. Macros can hide a name from us, so rustc has the last word.
pub fn misspellings(names: &Names) -> Vec<(usize, Error)> {
    let code = names.code;
    let is_public = |&id: &ItemId| code[id].is_public && code[id].kind != Impl;
    let misspelling = |pair: &[At]| {
        let (owner, name) = (code.name(pair[0]), code.name(pair[1]));
        let is_module = |&id: &ItemId| code[id].kind == Module && code.in_library(code[id].keyword);
        let module = names.named(owner).find(is_module)?;
        let members = code.within(module).filter(|&id| id != module && code.holder(id) == module);
        let members = Vec::from_iter(members.filter(is_public).map(|id| code[id].name));
        let is_missing = name != "self" && !members.contains(&name) && !members.contains(&"*");
        let cause = || format!("`{owner}` has no public `{name}`{}", suggestion(name, &members));
        is_missing.then(|| (code.tokens[pair[1]].start, code.error(pair[1], cause())))
    };
    let path = |at| match &code[code.owners[at]] {
        import if import.kind == Import => import.path.clone(),
        _ => code.path_at(at),
    };
    let paths = code.all().take_while(|&at| !code.in_library(at)).map(path);
    paths.filter_map(|path| path.windows(2).find_map(misspelling)).collect()
}
