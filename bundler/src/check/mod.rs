//! Finds what is wrong with a program or may surprise its author.

mod rustc;

pub use rustc::{Rustc, means_the_same_in_2021};

use crate::error::{Error, Result};
use crate::link::Refusals;
use crate::listing::Code;
use crate::support::syntax::ItemKind::{Impl, Import, Macro, Module};
use crate::support::syntax::{At, ItemId};
use crate::support::text::suggestion;
use crate::trim::Names;

const NEEDS_OUR_FILES: [&str; 5] = ["env", "include", "include_bytes", "include_str", "option_env"];

/// Refuses what cannot be in a bundle, and is in `code`.
pub fn refuse(code: &Code, refusals: &Refusals) -> Result<()> {
    if let Some((_, error)) = refusals.iter().find(|(line, _)| code.listing.origins.contains(line))
    {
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

/// Warns where a program asks for a place or a name that bundling changes.
pub fn warnings(code: &Code) -> Vec<String> {
    let has_moved = |at: At| code.in_library(at) || code.origin(at).line != code.tokens[at].line;
    // In a macro, `line!` gives the line of the outermost call.
    let is_called_from_moved = |name: At| {
        code.all().any(|at| code.is_call(at) && code.text(at) == code.text(name) && has_moved(at))
    };
    let prints_arguments = |call: At| {
        let definitions = code.of_kind(Macro).filter(|&id| code[id].name == code.name(call));
        definitions.flat_map(|id| code[id].span.clone()).any(|at| code.text(at) == "stringify")
    };
    let is_renamed = |at: At| {
        let start = code[code.owners[at]].path.first().map(|&it| code.text(it));
        code.text(at + 1) == "as" && matches!(start, Some("std" | "core"))
    };
    let differs = |&at: &At| match code.text(at) {
        "file" | "module_path" | "column" | "line" if is_renamed(at) => true,
        "file" | "module_path" | "column" => code.is_call(at),
        "line" if code.is_call(at) => {
            code.definition_round(at).map_or(has_moved(at), is_called_from_moved)
        }
        "crate" if code.in_library(at) && code.before(at) != "$" => {
            code.callees(at).any(prints_arguments)
        }
        "type_name" | "type_name_of_val" => {
            !code.in_library(at) && (code[code.owners[at]].kind != Import || is_renamed(at))
        }
        _ => false,
    };
    let warning =
        |at| code.error(at, format!("`{}` has another value in a bundle", code.text(at))).message;
    code.all().filter(differs).map(warning).collect()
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
