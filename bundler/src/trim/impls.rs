//! When an impl matters: once the types and traits in its header do.

use super::reach::Trigger;
use crate::syntax::ItemKind::{Alias, Call, Impl, Trait, Type};
use crate::syntax::{ItemId, Names, Pos, Span};

const MAX_ALIAS_CHAIN: usize = 4;

/// A trigger for impl `id`, or for each impl that macro call `id` may make. It is `None` for an
/// impl that names nothing in the bundle.
pub fn triggers<'a>(names: &Names<'a>, id: ItemId) -> Vec<Option<Trigger<'a>>> {
    let (outline, code, site) = (names.outline, names.outline.code, names.outline[id].keyword);
    if outline[id].kind != Call {
        return vec![trigger(names, id, site, &[])];
    }
    let macros = names.macros.expanded_by(outline[id].span);
    let spans = macros.iter().chain([&id]).map(|&id| outline[id].span);
    let calls = spans.clone().flat_map(Span::iter).filter(|&at| code.callee(at).is_some());
    let calls = calls.filter(|_| !macros.is_empty());
    let given = calls.flat_map(|open| mentions(names, code.inside(open), site, &[], 0));
    let given = Vec::from_iter(given.flatten());
    let impls = spans.flat_map(|span| outline.within(span)).filter(|&id| outline[id].kind == Impl);
    impls.map(|id| trigger(names, id, site, &given)).collect()
}

/// For impl `id` as it is at `site`, where a macro may have been `given` types to fill in.
fn trigger<'a>(names: &Names, id: ItemId, site: Pos, given: &[ItemId]) -> Option<Trigger<'a>> {
    let (header, parameters) = header_of(names, id);
    let mut named = mentions(names, header, site, &parameters, 0);
    if !is_of_trait(names, id) {
        // A call to one of its methods may be all that decides the type's arguments.
        named.truncate(1);
    }
    // A word that some call was given may be no type at all, so it holds nothing back.
    let is_certain = |group: &&Vec<ItemId>| group.iter().any(|&id| names.outline[id].kind != Call);
    let mut groups = Vec::from_iter(named.iter().filter(is_certain).cloned());
    if groups.is_empty() {
        groups.push(named.iter().flatten().chain(given).copied().collect());
    }
    (!groups[0].is_empty()).then_some(Trigger { groups, member: None })
}

pub fn is_of_trait(names: &Names, id: ItemId) -> bool {
    header_of(names, id).0.iter().any(|at| names.outline.code.text(at) == "for")
}

/// The `Trait for Type` of an impl, and the names of its generic parameters.
fn header_of<'a>(names: &Names<'a>, id: ItemId) -> (Span, Vec<&'a str>) {
    let (code, body) = (names.outline.code, names.outline.body(id));
    let (mut start, mut depth, mut parameters) = (names.outline[id].keyword + 1, 0, Vec::new());
    while start < body && (depth > 0 || code.text(start) == "<") {
        depth += i32::from(code.text(start) == "<") - i32::from(code.text(start) == ">");
        if depth == 1 && matches!(code.text(start), "<" | "," | "const") {
            parameters.push(code.name(start + 1));
        }
        start = code.skip(start);
    }
    let bounds = start.to(body).iter().find(|&at| code.text(at) == "where");
    (start.to(bounds.unwrap_or(body)), parameters)
}

/// For each path in `span` that names a type or trait of ours, what it may be, behind aliases.
fn mentions(
    names: &Names,
    span: Span,
    site: Pos,
    parameters: &[&str],
    aliases_passed: usize,
) -> Vec<Vec<ItemId>> {
    let outline = names.outline;
    let meanings = |id: ItemId| match outline[id].kind {
        Type | Trait | Call => vec![id],
        Alias if aliases_passed < MAX_ALIAS_CHAIN => {
            let definition = (outline[id].name_at + 1).to(outline[id].span.end);
            let aliased =
                mentions(names, definition, outline[id].keyword, &[], aliases_passed + 1).concat();
            if aliased.is_empty() { aliased } else { [aliased, vec![id]].concat() }
        }
        _ => Vec::new(),
    };
    let paths = span.iter().map(|at| outline.code.path_at(at));
    paths
        .filter(|path| path.first().is_some_and(|&at| !parameters.contains(&outline.code.name(at))))
        .map(|path| Vec::from_iter(names.resolve(&path, site).items().flat_map(meanings)))
        .filter(|group| !group.is_empty())
        .collect()
}
