//! Drops what no judge would read: code that is switched off, and a library's docs and lint levels.
//!
//! Dropping only saves bytes. So where a macro may see the tokens, or their end is in doubt, they stay.

use crate::listing::{Code, Edits};
use crate::macros::STD_MACROS;
use crate::support::syntax::{At, ItemId, ItemKind, Kind};

/// What a crate has on, besides what its judge does.
#[derive(Clone, Copy, Default)]
pub struct Switches<'a> {
    pub features: &'a [String],
    pub judge_tape: bool,
    /// A left-out crate's derive may read them.
    pub keeps_docs: bool,
}

/// Whether the token `name` after `feature =` is one of `features`, or a macro may make it so.
pub fn may_be_on(name: &str, features: &[String]) -> bool {
    features.iter().any(|feature| name.split('"').nth(1).is_none_or(|name| feature == name))
}

/// Drops what starts at `at`, if it can go, and gives its end.
pub fn drop_at(code: &Code, at: At, switches: Switches, edits: &mut Edits) -> Option<At> {
    let drops_docs = || code.in_library(at) && !switches.keeps_docs;
    if code.is(at, Kind::Doc) && drops_docs() && code.callees(at).next().is_none() {
        edits.lift(at..at + 1);
        return None;
    }
    let open = at + 1 + usize::from(code.text(at + 1) == "!");
    if code.text(at) != "#" || code.text(open) != "[" || code.in_macro(at) {
        return None;
    }
    let (end, is_inner) = (code.skip(open), open > at + 1);
    let holds = || truth(code, open + 3, switches);
    let goes = match code.text(open + 1) {
        "test" => return drop_attached(code, at, edits),
        "cfg" if is_inner => false,
        "cfg" if !holds()? => return drop_attached(code, at, edits),
        "cfg" => true,
        "cfg_attr" => !holds()?,
        "doc" => drops_docs() || is_inner && code.in_library(at),
        "path" | "deny" | "warn" | "forbid" => code.in_library(at),
        _ => false,
    };
    goes.then(|| edits.lift(at..end)).map(|()| end)
}

/// Whether `at` starts a condition that may be true on one judge and false on another.
pub fn is_open_condition(code: &Code, at: At) -> bool {
    let is_settled =
        |open| code.is(open, Kind::Open) && truth(code, open + 1, Switches::default()).is_some();
    match code.name(at) {
        // Both sides of a `cfg!` are compiled in any build, unless it chooses a type's argument.
        "cfg" if code.text(at + 1) == "!" => {
            is_constant(code, at) && code.text(at + 3) != "single_threaded" && !is_settled(at + 2)
        }
        "cfg" | "cfg_attr" => !is_settled(at + 1),
        word => word == "cfg_select",
    }
}

/// Whether the value at `at` may choose a type: it is in an array's length, in braces among a type's
/// arguments, given to a macro, or in anything but a plain function or a macro.
pub fn is_constant(code: &Code, at: At) -> bool {
    let mut items = [code.owners[at]].into_iter().chain(code.holders(code.owners[at]));
    let is_plain = |id: ItemId| match code[id].kind {
        ItemKind::Function => {
            (code[id].span.start..code[id].keyword).all(|at| code.text(at) != "const")
        }
        kind => kind == ItemKind::Macro,
    };
    let is_in_type = |open| match code.text(open) {
        "{" => {
            code.before(open) == "<"
                || matches!(code.text(code.skip(open)), ">" | ",") && code.before(open) == ","
        }
        "[" => {
            !code.is_call(open.wrapping_sub(2))
                && code.siblings(open + 1..at).any(|it| code.text(it) == ";")
        }
        _ => false,
    };
    !items.find(|&id| code[id].kind != ItemKind::Call).is_some_and(is_plain)
        || code.groups_round(at).any(is_in_type)
        || code.callees(at).any(|name| !STD_MACROS.contains(&code.name(name)))
}

/// The value of the predicate at `at`, if it is the same on every judge.
fn truth(code: &Code, at: At, switches: Switches) -> Option<bool> {
    let decided_by = |value| {
        let parts =
            Vec::from_iter(code.list(at + 1).iter().map(|it| truth(code, it.start, switches)));
        parts.contains(&Some(value)).then_some(value).or((!parts.contains(&None)).then_some(!value))
    };
    match code.text(at) {
        "test" | "doc" | "doctest" => Some(false),
        "judge_tape" if !switches.judge_tape => Some(false),
        "feature" if code.text(at + 2).starts_with('"') => {
            Some(switches.features.iter().any(|it| it == code.text(at + 2).trim_matches('"')))
        }
        "not" => decided_by(true).map(|value| !value),
        "all" => decided_by(false),
        "any" => decided_by(true),
        _ => None,
    }
}

/// Drops the item, field, statement or arm that has the attribute at `at`, and gives its end.
fn drop_attached(code: &Code, at: At, edits: &mut Edits) -> Option<At> {
    let item = &code[code.owners[at]];
    let is_items = at < item.keyword && item.kind != ItemKind::Call;
    // Another attribute before this one would be left to the next thing.
    let is_first = code.before(at) != "]" && !code.is(at.wrapping_sub(1), Kind::Doc);
    let span = if is_items {
        item.span.clone()
    } else {
        at..element_end(code, at).filter(|_| is_first)?
    };
    edits.remove(span.clone());
    Some(span.end)
}

/// The end of the field, statement or arm at `start`, unless a `<` or a `|` may hide a comma in it.
fn element_end(code: &Code, start: At) -> Option<At> {
    // A tuple without one of its two elements and that one's comma is no tuple.
    let end = code.groups_round(start).next().map_or(code.tokens.len(), |open| code.skip(open) - 1);
    let mut angles = 0;
    if code.text(end) == ")" {
        return None;
    }
    if code.text(code.skip(start + 1)) == "let" {
        return code.siblings(start..end).find(|&at| code.text(at) == ";").map(|last| last + 1);
    }
    for at in code.siblings(start..end) {
        let (next, before) = (code.skip(at), code.before(at));
        let follows_type = before.starts_with(char::is_uppercase) && code.gap_before(at).is_empty();
        match (code.text(at), code.text(next)) {
            ("<", _) if before == "::" || follows_type => angles += 1,
            (">", "," | ";" | ">" | "::" | "}") if angles > 0 => angles -= 1,
            (">", "(") if angles > 0 && (start..at).any(|it| code.reads(it, &["::", "<"])) => {
                angles -= 1
            }
            ("<" | ">" | "|", _) => return None,
            (",", _) if angles > 0 => {}
            ("," | ";", _) => return (angles == 0).then_some(next),
            ("{", "," | ";" | "=>" | "=" | "else" | "}") => {}
            ("{", "as" | "in" | "if") => return None,
            ("{", _) => {
                return (code.is(next, Kind::Word) || code.text(next) == "#").then_some(next);
            }
            _ => {}
        }
    }
    (angles == 0).then_some(end)
}
