//! Warnings where a program can tell that it has been bundled.

use crate::listing::Code;
use crate::load::is_open_condition;
use crate::macros::Macros;
use crate::support::syntax::ItemKind::{Import, Trait};
use crate::support::syntax::{At, Kind};
use std::ops::RangeInclusive;

/// Each gives a place or a name.
const FUNCTIONS: &[&str] = &["Backtrace", "caller", "set_hook", "type_name", "type_name_of_val"];
const MACROS: &[&str] = &["column", "file", "line", "module_path"];

/// Latin, Greek, Cyrillic, kana, Han and Hangul, as keyboards write them.
const COMPOSED: [RangeInclusive<char>; 7] =
    ['#'..='ɏ', 'Α'..='ω', 'Ѐ'..='џ', 'ぁ'..='ゖ', 'ァ'..='ー', '一'..='鿿', '가'..='힣'];

pub fn warnings(code: &Code) -> Vec<String> {
    let macros = &Macros::new(code);
    let in_solution = || code.all().take_while(|&at| !code.in_library(at));
    let warning = |at| {
        let is_its_own = |id| code.origin(code[id].keyword).krate == code.origin(at).krate;
        let cause = match code.name(at) {
            "no_std" if code.in_library(at) && code.of_kind(Trait).any(is_its_own) => {
                "a bundle has std, whose methods come before those of this library's traits"
            }
            "global_allocator"
                if code.in_library(at) && in_solution().any(|it| is_open_condition(code, it)) =>
            {
                "a bundle has this allocator even where a `cfg` leaves its library unnamed"
            }
            name if differs(code, macros, at) && !is_complaint(code, macros, at) => {
                &format!("`{name}` has another value in a bundle")
            }
            _ => return None,
        };
        Some(code.error(at, cause).message)
    };
    code.all().filter_map(warning).collect()
}

/// rustc takes two spellings of a letter for one, and we have no tables for that.
pub fn odd_spelling(code: &Code) -> Option<String> {
    let has_one_form = |letter| COMPOSED.iter().any(|range| range.contains(&letter));
    let at = code
        .all()
        .find(|&at| code.is(at, Kind::Word) && !code.text(at).chars().all(has_one_form))?;
    Some(code.error(at, "if this name has two spellings in Unicode, pruning may lose it").message)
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
    let has_moved = |at: At| code.in_library(at) || code.origin(at).line != code.line(at);
    // In a macro, `line!` gives the line of the outermost call.
    let holds_it = |&part: &_| code[part].span.contains(&at);
    let calls = (0..code.items.len()).filter(|&id| macros.parts(id).iter().any(holds_it));
    let is_outermost = |&at: &At| code.definition_round(at).is_none();
    match name {
        "line" if macros.may_call(at) => {
            calls.map(|id| code[id].keyword).chain([at]).filter(is_outermost).any(has_moved)
        }
        _ if MACROS.contains(&name) => macros.may_call(at),
        "caller" => code.before(at) == "::" && code.all().any(|it| code.text(it) == "Location"),
        _ => code.before(at) == "::" || matches!(code.text(at + 1), "::" | "(") || macros.holds(at),
    }
}

/// Whether `at` is in the message of a panic or in a line for stderr, which are no part of the output.
fn is_complaint(code: &Code, macros: &Macros, at: At) -> bool {
    let is_format = |it| code.is(it, Kind::Literal) && code.text(it).contains('{');
    code.callees(at).filter(|&name| !macros.is_ours(name)).any(|name| match code.name(name) {
        "eprint" | "eprintln" | "panic" => true,
        other => other.contains("assert") && code.siblings(name + 3..at).any(is_format),
    })
}
