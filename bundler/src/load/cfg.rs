//! Settles `test` and `feature` conditions, and drops what only rustdoc and lints read.

use crate::error::Result;
use crate::syntax::attached::extent;
use crate::syntax::code::{Code, SOLUTION};
use crate::syntax::edits::Edits;
use crate::syntax::lexer::Kind;
use std::collections::BTreeSet;

/// Library attributes that add nothing to a bundle, or that only a crate's root may have.
const DROPPED: [&str; 9] = [
    "doc",
    "warn",
    "deny",
    "forbid",
    "no_std",
    "crate_name",
    "crate_type",
    "recursion_limit",
    "type_length_limit",
];

enum Truth {
    Known(bool),
    /// It depends on the judge, by this condition.
    Open(String),
}

pub fn settle(code: &Code, features: &BTreeSet<String>) -> Result<Code> {
    let mut edits = Edits::new(code);
    for at in 0..code.end() {
        if edits.is_changed(at) {
            continue;
        }
        if code.reads(at, "cfg ! (") {
            restate(code, at + 3, features, &mut edits);
        }
        if code.reads(at, "feature =") && code.back(at, 1) != "let" && !features.is_empty() {
            settle_loose_feature(code, at, features, &mut edits)?;
        }
        let Some(end) = code.attribute_end(at) else { continue };
        let name = code.partner(end - 1) + 1;
        let in_library = code.tokens[at].krate != SOLUTION;
        // A macro may match on attributes, or repeat over what they are attached to.
        let is_fixed = code.groups_round(at).any(|open| {
            let is_matcher = code.text(code.skip(open)) == "=>" && code.in_macro(open);
            is_matcher || code.back(open, 1) == "$" && code.in_macro(open)
        });
        let is_argument = code.groups_round(at).any(|open| {
            code.is_macro_call(open) && !matches!(code.back(open, 2), "thread_local" | "vec")
        });
        let adds_docs = code.reads(name, "cfg_attr (")
            && code.list(name + 1).skip(1).all(|part| code.text(part.start) == "doc");
        if code.is(at, Kind::Doc)
            || DROPPED.contains(&code.text(name))
            || adds_docs && in_library && !code.in_macro(at)
        {
            if in_library && !is_argument && (code.is(at, Kind::Doc) || !code.in_macro(at)) {
                edits.lift(at..end);
            }
            continue;
        }
        let truth = match code.text(name) {
            "test" | "bench" if code.text(name + 1) == "]" => Truth::Known(false),
            "cfg" | "cfg_attr" if code.text(name + 1) == "(" => {
                restate(code, name + 2, features, &mut edits)
            }
            _ => continue,
        };
        let (Truth::Known(holds), false) = (truth, is_fixed || is_argument) else { continue };
        match (code.text(name), holds) {
            ("cfg_attr", true) => unwrap_attribute(code, at, name, &mut edits),
            ("cfg_attr", false) | (_, true) => edits.lift(at..end),
            _ if code.text(at + 1) == "!" => edits.remove(at..code.end_of_first(at, |_| false)),
            _ => edits.remove(code.item_start(at)..extent(code, at)),
        }
    }
    edits.apply()
}

/// Settles a `feature = "…"` that a macro or an outer `cfg_attr` may yet make a condition of.
/// One that is off needs no help.
fn settle_loose_feature(
    code: &Code,
    at: usize,
    features: &BTreeSet<String>,
    edits: &mut Edits,
) -> Result<()> {
    let in_condition =
        code.groups_round(at).any(|open| matches!(code.back(open, 1), "cfg" | "cfg_attr"));
    if in_condition && code.text(at + 2) == "$" {
        return Err(code.tokens[at].place.error("cannot settle a feature that a macro names"));
    }
    let is_on = code.is(at + 2, Kind::Literal) && features.contains(code.unquoted(at + 2));
    if is_on && (in_condition || code.in_macro(at)) {
        edits.replace(at, "all()");
        edits.lift(at + 1..at + 3);
    }
    Ok(())
}

/// Turns `#[cfg_attr(true, a, b)]` into `#[a] #[b]`.
fn unwrap_attribute(code: &Code, at: usize, name: usize, edits: &mut Edits) {
    let close = code.partner(name + 1);
    let mut commas = code.siblings(name + 2).filter(|&at| code.text(at) == ",");
    let Some(first) = commas.next().filter(|first| first + 1 < close) else {
        return edits.lift(at..close + 2);
    };
    edits.lift(name..first + 1);
    edits.lift(close..close + 1);
    for comma in commas {
        if comma + 1 == close {
            edits.lift(comma..close);
        } else {
            edits.replace(comma, if code.text(at + 1) == "!" { "] #![" } else { "] #[" });
        }
    }
}

/// Evaluates the condition at `at`, and rewrites it so that no feature is left in it.
fn restate(code: &Code, at: usize, features: &BTreeSet<String>, edits: &mut Edits) -> Truth {
    let truth = evaluate(code, at, features);
    let end = condition_end(code, at);
    if (at..end).any(|at| code.reads(at, "feature =") || code.text(at) == "test") {
        edits.lift(at + 1..end);
        match &truth {
            Truth::Known(holds) => edits.replace(at, if *holds { "all()" } else { "any()" }),
            Truth::Open(condition) => edits.replace(at, condition),
        }
    }
    truth
}

fn condition_end(code: &Code, at: usize) -> usize {
    code.siblings(at).take_while(|&at| code.text(at) != ",").last().map_or(at, |at| code.skip(at))
}

fn evaluate(code: &Code, at: usize, features: &BTreeSet<String>) -> Truth {
    let operator = code.text(at);
    let end = condition_end(code, at);
    let is_plain = (at..end).all(|at| code.text(at) != "$");
    match (operator, code.text(at + 1)) {
        ("test" | "doctest", _) => Truth::Known(false),
        ("feature", "=") if is_plain => Truth::Known(features.contains(code.unquoted(at + 2))),
        ("not", "(") => match evaluate(code, at + 2, features) {
            Truth::Known(holds) => Truth::Known(!holds),
            Truth::Open(condition) => Truth::Open(format!("not({condition})")),
        },
        ("all" | "any", "(") if is_plain => {
            let mut open = Vec::new();
            for part in code.list(at + 1) {
                match evaluate(code, part.start, features) {
                    Truth::Known(holds) if holds == (operator == "any") => {
                        return Truth::Known(holds);
                    }
                    Truth::Known(_) => {}
                    Truth::Open(condition) => open.push(condition),
                }
            }
            match open.len() {
                0 => Truth::Known(operator == "all"),
                1 => Truth::Open(open.remove(0)),
                _ => Truth::Open(format!("{operator}({})", open.join(", "))),
            }
        }
        _ => Truth::Open(code.joined(at..end)),
    }
}
