//! Warnings where a program can tell that it has been bundled.

use crate::listing::Code;
use crate::support::syntax::ItemKind::{Import, Trait};
use crate::support::syntax::{At, Kind};

/// Each gives a place or a name.
const FUNCTIONS: &[&str] = &["Backtrace", "caller", "set_hook", "type_name", "type_name_of_val"];
const MACROS: &[&str] = &["column", "file", "line", "module_path"];

/// What these print is no part of a program's output.
const COMPLAINTS: &[&str] =
    &["assert", "assert_eq", "assert_ne", "debug_assert", "eprint", "eprintln", "panic"];

pub fn warnings(code: &Code) -> Vec<String> {
    let warning = |at| {
        let cause = match code.name(at) {
            "no_std" if may_hide_own_method(code, at) => {
                "a bundle has std, whose methods come before those of this library's traits".into()
            }
            name if differs(code, at) && !is_complaint(code, at) => {
                format!("`{name}` has another value in a bundle")
            }
            _ => return None,
        };
        Some(code.error(at, cause).message)
    };
    code.all().filter_map(warning).collect()
}

fn differs(code: &Code, at: At) -> bool {
    let (name, owner) = (code.name(at), &code[code.owners[at]]);
    if !FUNCTIONS.contains(&name) && !MACROS.contains(&name) {
        return false;
    }
    if owner.kind == Import {
        let start = owner.path.first().map(|&it| code.text(it));
        return code.text(at + 1) == "as" && matches!(start, Some("std" | "core"));
    }
    let has_moved = |at: At| code.in_library(at) || code.origin(at).line != code.line(at);
    // In a macro, `line!` gives the line of the outermost call, which may be of another macro.
    let may_be_called_from_moved = |name: At| {
        let mut calls = code.all().filter(|&at| at != name && code.name(at) == code.name(name));
        calls.any(|at| code.is_call(at) && has_moved(at) || code.definition_round(at).is_some())
    };
    match name {
        "line" if code.is_call(at) => {
            code.definition_round(at).map_or(has_moved(at), may_be_called_from_moved)
        }
        "caller" => code.before(at) == "::",
        _ if MACROS.contains(&name) => code.is_call(at),
        _ => !matches!(code.before(at), "." | "fn"),
    }
}

/// Whether `at` follows the format string of a panic or of a line for stderr.
fn is_complaint(code: &Code, at: At) -> bool {
    code.callees(at).filter(|&name| COMPLAINTS.contains(&code.name(name))).any(|name| {
        let is_format = |it| code.is(it, Kind::Literal) && code.text(it).contains('{');
        code.siblings(name + 3..at).any(is_format)
    })
}

/// A library without std may give floats, slices or strings a method that std has too.
fn may_hide_own_method(code: &Code, no_std: At) -> bool {
    let is_its_own = |id| code.origin(code[id].keyword).krate == code.origin(no_std).krate;
    code.in_library(no_std) && code.of_kind(Trait).any(is_its_own)
}
