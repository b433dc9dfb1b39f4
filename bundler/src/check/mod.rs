//! Finds what is wrong with a program or may surprise its author.

mod reflection;
mod rustc;

pub use reflection::warnings;
pub use rustc::{Rustc, means_the_same_in_2021};

use crate::error::{Error, Result};
use crate::link::Objections;
use crate::listing::Code;
use crate::support::syntax::ItemKind::{Impl, Import, Module};
use crate::support::syntax::{At, ItemId};
use crate::support::text::suggestion;
use crate::trim::Names;

const NEEDS_OUR_FILES: [&str; 5] = ["env", "include", "include_bytes", "include_str", "option_env"];

/// Refuses what cannot be in a bundle, and is in `code`.
pub fn refuse(code: &Code, refusals: &Objections) -> Result<()> {
    if let Some(error) = refusals.to(code).next() {
        return Err(error.clone());
    }
    for at in code.all() {
        let cause = match code.name(at) {
            name if NEEDS_OUR_FILES.contains(&name) && code.is_call(at) => {
                format!(
                    "`{name}!` cannot be bundled, since a judge has only the one file; write its value here"
                )
            }
            "macro_export" if code.in_library(at) => {
                "cannot bundle a macro that is exported from a function, a macro or a `cfg_attr`"
                    .into()
            }
            "mod" if code.text(at + 1) == "$" && code.text(at + 3) == ";" => {
                "cannot bundle a module whose file a macro or `cfg_attr` chooses".into()
            }
            _ => continue,
        };
        return Err(code.error(at, cause));
    }
    Ok(())
}

/// Each place where the solution seems to ask a library's module for a name that it lacks, by its
/// byte offset. Macros can hide a name from us, so rustc has the last word.
pub fn misspellings(names: &Names) -> Vec<(usize, Error)> {
    let code = names.code;
    let is_public = |&id: &ItemId| code[id].is_public && code[id].kind != Impl;
    let misspelling = |at: At| {
        let (owner, site) = (&code[code.owners[at]], code.module_of(code.owners[at]));
        let path = if owner.kind == Import { owner.path.clone() } else { code.path_at(at) };
        let found = (1..path.len())
            .take_while(|&known| !names.resolve(&path[..known], site).is_empty())
            .last()?;
        let ([module], segment) =
            (<[_; 1]>::try_from(names.resolve(&path[..found], site)).ok()?, path[found]);
        let name = code.name(segment);
        let is_missing = code[module].kind == Module
            && code.in_library(code[module].keyword)
            && name != "self"
            && names.look_up(module, name, segment).is_empty();
        let members = code.within(module).filter(|&id| is_missing && code.holder(id) == module);
        let hint = suggestion(name, members.filter(is_public).map(|id| code[id].name));
        let cause = format!("`{}` has no public `{name}`{hint}", code[module].name);
        is_missing.then(|| (code.tokens[segment].start, code.error(segment, cause)))
    };
    code.all().take_while(|&at| !code.in_library(at)).filter_map(misspelling).collect()
}
