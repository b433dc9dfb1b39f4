//! Warnings where a program can tell that it has been bundled.

use crate::listing::Code;
use crate::macros::Macros;
use crate::support::syntax::{At, ItemKind::Import, Span};

/// Each gives a place.
const VALUES: &[&str] = &["Backtrace", "set_hook"];
const MACROS: &[&str] = &["column", "file", "line", "module_path"];

pub fn warnings(code: &Code) -> Vec<String> {
    let macros = &Macros::new(code);
    let tells = |&at: &At| differs(code, macros, at) && !is_complaint(code, macros, at);
    let warning = |at| {
        code.error(at, format!("`{}` tells of another place in a bundle", code.name(at))).message
    };
    code.all().filter(tells).map(warning).collect()
}

/// A call by which a bundle's code differs from its source's, if only in what it says on stderr.
pub fn moved_place(code: &Code) -> Option<At> {
    let macros = &Macros::new(code);
    let tells = |at| match code.name(at) {
        "stringify" => is_complaint(code, macros, at),
        name => name == "dbg" || MACROS.contains(&name),
    };
    code.all().find(|&at| tells(at) && calls_std(code, macros, at) && has_moved(code, macros, at))
}

/// The first token by which the name of a type may reach the output.
pub fn printed_type(code: &Code) -> Option<At> {
    let macros = &Macros::new(code);
    let tells = |at| matches!(code.name(at), "type_name" | "type_name_of_val") && is_used(code, at);
    code.all().find(|&at| tells(at) && !is_complaint(code, macros, at))
}

fn differs(code: &Code, macros: &Macros, at: At) -> bool {
    match code.name(at) {
        "line" if code.is_call(at) => calls_std(code, macros, at) && has_moved(code, macros, at),
        "caller" => code.all().any(|it| code.name(it) == "Location"),
        name if MACROS.contains(&name) => calls_std(code, macros, at),
        name => VALUES.contains(&name) && is_used(code, at),
    }
}

/// An import is no use of a name, unless it hides the uses under another.
fn is_used(code: &Code, at: At) -> bool {
    code[code.owners[at]].kind != Import || code.text(at + 1) == "as"
}

fn calls_std(code: &Code, macros: &Macros, at: At) -> bool {
    let is_renamed = code[code.owners[at]].kind == Import && code.text(at + 1) == "as";
    (code.is_call(at) || is_renamed) && (code.before(at) == "::" || !macros.is_ours(at))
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
    // A function or a block in there could print it, and so could a method or an operator.
    let callees = code.groups_round(at).map(|open| open.wrapping_sub(2));
    let mut callees = callees.take_while(|&name| {
        code.is_call(name) && !macros.is_ours(name) && !code.text(name).starts_with("print")
    });
    let passes_on = |it| match code.text(it) {
        "." => !MACROS.contains(&code.text(it + 1)),
        mark => "+-*/%|^={".contains(mark),
    };
    callees.any(|name| {
        let arguments = code.list(name + 2);
        let own = arguments.iter().find(|it| it.contains(&at)).cloned().unwrap_or_default();
        let is_format = |it: &Span| it.len() == 1 && code.text(it.start).contains('{');
        let follows = |nth| arguments.iter().skip(nth).any(|it| is_format(it) && it.start <= at);
        !code.siblings(own).any(passes_on)
            && match code.name(name).trim_start_matches("debug_") {
                "eprint" | "eprintln" | "panic" | "unreachable" => true,
                "write" | "writeln" => {
                    code.siblings(name + 3..at).any(|it| code.reads(it, &["stderr", "("]))
                }
                "assert" => follows(1),
                "assert_eq" | "assert_ne" => follows(2),
                "format" => code.reads(name.wrapping_sub(3), &["expect", "(", "&"]),
                _ => false,
            }
    })
}
