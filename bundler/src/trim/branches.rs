//! Where a judge may compile other code than rustc did here.

use crate::syntax::ItemKind::{Function, Use};
use crate::syntax::{Code, Names, Outline, Pos, Scope, Span};

/// Each condition that is left for the judge.
pub fn branches(code: &Code) -> impl Iterator<Item = Pos> {
    let is_settled = |at| {
        ["all", "any"].iter().any(|operator| code.reads(at, &["cfg", "(", operator, "(", ")"]))
    };
    code.positions().filter(move |&at| {
        code.reads(at, &["cfg", "("]) && !is_settled(at) || code.text(at) == "cfg_select"
    })
}

/// The bodies of the functions that hold the conditions. Outside them, names mean the same on every judge.
/// It is `None` if a condition stands anywhere else.
pub fn branching_functions(outline: &Outline) -> Option<Vec<Span>> {
    let function_round = |at| {
        let is_body =
            |&scope: &Scope| outline.owner(scope).is_some_and(|id| outline[id].kind == Function);
        let body = outline.scopes_round(at).find(is_body)?;
        (!outline.code.in_macro_body(at)).then(|| outline.span_of(body))
    };
    branches(outline.code).map(function_round).collect()
}

/// A text with every name that code may look up on another judge, although it did not here.
pub fn doubtful_text(names: &Names) -> Option<String> {
    let (outline, functions) = (names.outline, branching_functions(names.outline)?);
    let macros = functions.iter().flat_map(|&span| names.macros.expanded_by(span));
    let imports = outline.all(Use).map(|(_, import)| import.span);
    let aliases = imports.filter(|span| outline.code.text(span.last() - 1) == "as");
    let spans = macros.map(|id| outline[id].span).chain(aliases).chain(functions.iter().copied());
    Some(spans.map(|span| outline.code.joined(span)).collect())
}
