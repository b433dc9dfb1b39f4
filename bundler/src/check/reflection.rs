//! Warnings where a program can tell that it has been bundled.

use crate::listing::Code;
use crate::macros::Macros;
use crate::support::syntax::ItemKind::Import;
use crate::support::syntax::{At, Kind};

/// Each gives a place or a name.
const FUNCTIONS: &[&str] =
    &["Backtrace", "caller", "set_hook", "type_id", "type_name", "type_name_of_val", "TypeId"];
const MACROS: &[&str] = &["column", "file", "line", "module_path"];

pub fn warnings(code: &Code) -> Vec<String> {
    let macros = &Macros::new(code);
    let tells = |&at: &At| differs(code, macros, at) && !is_complaint(code, macros, at);
    let warning =
        |at| code.error(at, format!("`{}` has another value in a bundle", code.name(at))).message;
    code.all().filter(tells).map(warning).collect()
}

/// A call by which a bundle's code differs from its source's, if only in what it says on stderr.
pub fn moved_place(code: &Code) -> Option<At> {
    let macros = &Macros::new(code);
    let tells = |at| match code.name(at) {
        "stringify" => is_complaint(code, macros, at),
        name => name == "dbg" || MACROS.contains(&name),
    };
    code.all().find(|&at| tells(at) && macros.may_call(at) && has_moved(code, macros, at))
}

fn differs(code: &Code, macros: &Macros, at: At) -> bool {
    let (name, owner) = (code.name(at), &code[code.owners[at]]);
    if !FUNCTIONS.contains(&name) && !MACROS.contains(&name) {
        return false;
    }
    if owner.kind == Import {
        let start = owner.path.first().map(|&it| code.text(it));
        return code.text(at + 1) == "as" && matches!(start, Some("std" | "core"));
    }
    match name {
        "line" => macros.may_call(at) && has_moved(code, macros, at),
        _ if MACROS.contains(&name) => macros.may_call(at),
        "caller" => code.before(at) == "::" && code.all().any(|it| code.text(it) == "Location"),
        _ => code.before(at) == "::" || matches!(code.text(at + 1), "::" | "(") || macros.holds(at),
    }
}

/// Whether the outermost call that comes to `at`, whose place `line!` gives, is elsewhere in a bundle.
fn has_moved(code: &Code, macros: &Macros, at: At) -> bool {
    let holds_it = |&part: &_| code[part].span.contains(&at);
    let calls = (0..code.items.len()).filter(|&id| macros.parts(id).iter().any(holds_it));
    let mut calls = calls.map(|id| code[id].keyword).chain([at]);
    calls.any(|at| {
        code.definition_round(at).is_none()
            && (code.in_library(at) || code.origin(at).line != code.line(at))
    })
}

/// Whether `at` is in the message of a panic or in a line for stderr, which are no part of the output.
fn is_complaint(code: &Code, macros: &Macros, at: At) -> bool {
    let is_format = |it| code.is(it, Kind::Literal) && code.text(it).contains('{');
    // A function or a block in there could print it.
    let callees = code.groups_round(at).map(|open| open.wrapping_sub(2));
    callees
        .take_while(|&name| {
            code.is_call(name) && !macros.is_ours(name) && !code.text(name).starts_with("print")
        })
        .any(|name| match code.name(name) {
            "eprint" | "eprintln" | "panic" => true,
            other => other.contains("assert") && code.siblings(name + 3..at).any(is_format),
        })
}
