//! A bundle has one edition. Warns where that changes the meaning of a crate from another.

use super::diagnostic::Diagnostic;
use super::rustc::Rustc;
use crate::syntax::ItemKind::Macro;
use crate::syntax::{Code, CrateId, ItemId, Macros, Outline, Pos};
use std::collections::BTreeSet;

/// What means one thing before an edition and another from it on.
struct Change {
    since: &'static str,
    /// rustc's lints for it.
    lints: &'static [&'static str],
    /// A macro fragment that takes more since then. Its lint fires on every use, harmless or not.
    fragment: &'static str,
    /// Whether the token at a position is among what it takes besides.
    is_newly_taken: fn(&Code, Pos) -> bool,
}

const CHANGES: [Change; 2] = [
    Change {
        since: "2021",
        lints: &[
            "array_into_iter",
            "non_fmt_panics",
            "rust_2021_prelude_collisions",
            "rust_2021_incompatible_closure_captures",
        ],
        fragment: "pat",
        is_newly_taken: |code, at| code.text(at) == "|",
    },
    Change {
        since: "2024",
        lints: &[
            "boxed_slice_into_iter",
            "if_let_rescope",
            "rust_2024_prelude_collisions",
            "tail_expr_drop_order",
        ],
        fragment: "expr",
        is_newly_taken: |code, at| code.reads(at, &["const", "{"]) || is_lone_underscore(code, at),
    },
];

/// Not the `_` of a type, a closure or a `let`.
fn is_lone_underscore(code: &Code, at: Pos) -> bool {
    code.text(at) == "_"
        && !matches!(code.text(at - 1), "<" | "|" | "&" | "as" | "for" | "let")
        && !matches!(code.text(at + 1), ">" | "|")
}

/// `unpruned` still has what only the other edition would call.
pub fn edition_warnings(code: &Code, unpruned: &Code, rustc: &Rustc) -> Vec<String> {
    let mut warnings = Vec::new();
    for krate in code.crates() {
        let own = &*rustc.crates[krate].edition;
        let (older, newer) = (own.min(rustc.edition), own.max(rustc.edition));
        let changes =
            Vec::from_iter(CHANGES.iter().filter(|it| older < it.since && it.since <= newer));
        if !changes.is_empty() {
            warnings.extend(lint_warnings(code, unpruned, krate, &changes, rustc));
            warnings
                .extend(changes.iter().flat_map(|it| fragment_warnings(code, krate, it, rustc)));
        }
    }
    warnings
}

/// What to add to errors in the part of `code` from `krate`, if its edition may be their cause.
pub fn edition_note(code: &Code, krate: CrateId, rustc: &Rustc) -> Option<String> {
    let (name, own, edition) =
        (&rustc.crates[krate].name, &rustc.crates[krate].edition, rustc.edition);
    if own == edition {
        return None;
    }
    // Its own edition may not suit the other crates, while one in between suits them all.
    let compiles = |other: &&str| {
        let found = Rustc { edition: other, ..rustc.clone() }.diagnose(code, &[]);
        found.is_ok_and(|found| !found.iter().any(Diagnostic::is_error))
    };
    let cure = match ["2024", "2021", "2018"].into_iter().filter(|&it| it != edition).find(compiles)
    {
        Some(other) => format!(
            "it compiles with `--edition {other}`, or that edition in the solution's Cargo.toml"
        ),
        None => "no other `--edition` compiles all of it either".into(),
    };
    let whose = if krate.is_library() { format!("`{name}`") } else { "the solution".into() };
    Some(format!(
        "note: {whose} is written for edition {own}, and the bundle is edition {edition}; {cure}"
    ))
}

/// What rustc's migration lints see in what is `kept` of `krate`. They run in the older of the two editions.
fn lint_warnings(
    kept: &Code,
    code: &Code,
    krate: CrateId,
    changes: &[&Change],
    rustc: &Rustc,
) -> Vec<String> {
    let (own, edition) = (&*rustc.crates[krate].edition, rustc.edition);
    let lints = Vec::from_iter(changes.iter().flat_map(|change| change.lints.iter().copied()));
    let flags = Vec::from_iter(lints.iter().flat_map(|lint| ["--force-warn", lint]));
    let found = Rustc { edition: own.min(edition), ..rustc.clone() }
        .diagnose(code, &flags)
        .unwrap_or_default();
    let warnings = found.iter().filter(|it| lints.contains(&it.code())).filter_map(|found| {
        let token = found.positions().next().map(|at| &code[at]).filter(|it| it.krate == krate)?;
        let lint = found.code();
        let cause = format!(
            "this may behave differently in edition {edition} than in its own, {own} ({lint})"
        );
        kept.has_place(&token.place()).then(|| token.place().error(cause).0)
    });
    warnings.collect()
}

/// Warns of each call that may now take another rule of one of `krate`'s macros.
fn fragment_warnings(code: &Code, krate: CrateId, change: &Change, rustc: &Rustc) -> Vec<String> {
    let outline = &Outline::new(code);
    let macros = Macros::new(outline);
    let is_affected = |&id: &ItemId| {
        let body = outline.body(id);
        let rules = code.siblings(body + 1).filter(|&at| code.text(at) == "=>");
        outline[id].krate == krate
            && rules.count() > 1
            && code.inside(body).iter().any(|at| code.reads(at, &[":", change.fragment]))
    };
    let affected = Vec::from_iter(outline.all(Macro).map(|(id, _)| id).filter(is_affected));
    let suspects = code.positions().filter(|&at| (change.is_newly_taken)(code, at));
    let calls = suspects.flat_map(|at| code.groups_round(at).filter_map(|open| code.callee(open)));
    let reaches_affected =
        |name: &Pos| macros.expanded_by(name.alone()).iter().any(|id| affected.contains(id));
    let (own, edition) = (&rustc.crates[krate].edition, rustc.edition);
    let cause = format!(
        "this call may take another rule of a macro: `{}` matches other things in the bundle's edition, \
         {edition}, than in the macro's own, {own}; try `--edition {own}`",
        change.fragment
    );
    BTreeSet::from_iter(calls)
        .into_iter()
        .filter(reaches_affected)
        .map(|name| code[name].place().error(&cause).0)
        .collect()
}
