//! When an impl matters: once the types and traits in its header do.

use crate::syntax::grammar::ItemKind::{Alias, Call, Impl, Trait, Type};
use crate::syntax::names::Names;
use crate::trim::reach::Trigger;
use std::ops::Range;

/// A trigger for impl `id`, or for each impl that macro call `id` may make. It is `None` for an
/// impl that names nothing in the bundle.
pub fn triggers(names: &Names, id: usize) -> Vec<Option<Trigger>> {
    let (outline, code, site) = (names.outline, names.outline.code, names.outline[id].keyword);
    let macros = if outline[id].kind == Call { names.expansion(id) } else { Vec::new() };
    let ranges = macros.iter().chain([&id]).map(|&id| outline[id].range.clone());
    let calls = ranges.clone().flatten().filter(|&at| !macros.is_empty() && code.is_macro_call(at));
    let given: Vec<_> =
        calls.flat_map(|at| mentions(names, code.inside(at), site, &[], 0)).collect();

    let impls = ranges
        .flat_map(|range| outline.within(&range))
        .filter(|&inner| outline[inner].kind == Impl && (inner == id || outline[id].kind == Call));
    let trigger = |inner: usize| {
        let (header, parameters) = header_of(names, inner);
        let mut named = mentions(names, header, site, &parameters, 0);
        if !is_of_trait(names, inner) {
            // A call to one of its methods may be all that decides the type's arguments.
            named.truncate(1);
        }
        // A word that some call was given may be no type at all, so it holds nothing back.
        let is_certain = |group: &&Vec<usize>| group.iter().any(|&id| outline[id].kind != Call);
        let mut groups: Vec<_> = named.iter().filter(is_certain).cloned().collect();
        if groups.is_empty() {
            groups.push(named.iter().chain(&given).flatten().copied().collect());
        }
        (!groups[0].is_empty()).then_some(Trigger { groups, member: None })
    };
    impls.map(trigger).collect()
}

pub fn is_of_trait(names: &Names, id: usize) -> bool {
    header_of(names, id).0.any(|at| names.outline.code.text(at) == "for")
}

/// The `Trait for Type` of an impl, and the names of its generic parameters.
fn header_of<'a>(names: &Names<'a>, id: usize) -> (Range<usize>, Vec<&'a str>) {
    let (code, body) = (names.outline.code, names.outline.body(id));
    let (mut start, mut depth, mut parameters) = (names.outline[id].keyword + 1, 0, Vec::new());
    while start < body && (depth > 0 || code.text(start) == "<") {
        depth += i32::from(code.text(start) == "<") - i32::from(code.text(start) == ">");
        if depth == 1 && matches!(code.text(start), "<" | "," | "const") {
            parameters.push(code.name(start + 1));
        }
        start = code.skip(start);
    }
    (start..(start..body).find(|&at| code.text(at) == "where").unwrap_or(body), parameters)
}

/// For each path in `range` that names a type or trait of ours, what it may be, behind aliases.
fn mentions(
    names: &Names,
    range: Range<usize>,
    site: usize,
    parameters: &[&str],
    depth: usize,
) -> Vec<Vec<usize>> {
    let outline = names.outline;
    let meanings = |id: usize| match outline[id].kind {
        Type | Trait | Call => vec![id],
        Alias if depth < 4 => {
            let (keyword, end) = (outline[id].keyword, outline[id].range.end);
            let aliased = mentions(names, keyword + 2..end, keyword, &[], depth + 1).concat();
            if aliased.is_empty() { aliased } else { [aliased, vec![id]].concat() }
        }
        _ => Vec::new(),
    };
    let paths = range.map(|at| outline.code.path_at(at));
    paths
        .filter(|path| path.first().is_some_and(|&at| !parameters.contains(&outline.code.name(at))))
        .map(|path| names.resolve(&path, site).items().flat_map(meanings).collect::<Vec<_>>())
        .filter(|group| !group.is_empty())
        .collect()
}
