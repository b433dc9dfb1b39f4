//! When an impl matters: once the types and traits in its header do.

use crate::names::Names;
use crate::reach::Trigger;
use crate::syntax::ItemKind;
use std::ops::Range;

/// The triggers of impl `id`, or of the impls that macro call `id` may make.
/// An impl that names nothing of the libraries' has none.
pub fn triggers(names: &Names, id: usize) -> Vec<Trigger> {
    let (outline, item) = (names.outline, &names.outline.items[id]);
    let (mut impls, mut arguments) = (vec![id], Vec::new());
    if item.kind == ItemKind::Call {
        let inner =
            names.expansion(id).into_iter().flat_map(|m| outline.within(&outline.items[m].range));
        impls = inner.filter(|&id| outline.items[id].kind == ItemKind::Impl).collect();
        arguments =
            mentions(names, outline.code.inside(outline.body(id)), item.keyword, &[], 0).concat();
    }
    let is_real = |id: &usize| outline.items[*id].kind != ItemKind::Call;
    let trigger = |header: usize| {
        let (range, parameters) = header_of(names, header);
        let mut groups = mentions(names, range, item.keyword, &parameters, 0);
        // A word that some call was given may not be a type at all, so it alone holds nothing back.
        let any = [groups.concat(), arguments.clone()].concat();
        groups.push(arguments.clone());
        groups.retain(|group| group.iter().any(is_real));
        groups.push(any);
        Trigger { groups, member: None }
    };
    impls
        .into_iter()
        .map(trigger)
        .filter(|trigger| trigger.groups.iter().all(|group| !group.is_empty()))
        .collect()
}

/// Whether impl `id` is of a trait.
pub fn is_of_trait(names: &Names, id: usize) -> bool {
    header_of(names, id).0.any(|at| names.outline.code.text(at) == "for")
}

/// The `Trait for Type` of an impl, and the names of its generic parameters.
fn header_of<'a>(names: &Names<'a>, id: usize) -> (Range<usize>, Vec<&'a str>) {
    let (code, body) = (names.outline.code, names.outline.body(id));
    let (mut start, mut depth, mut parameters) =
        (names.outline.items[id].keyword + 1, 0, Vec::new());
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
    let (outline, mut groups) = (names.outline, Vec::new());
    let paths = range.map(|at| outline.code.path_at(at)).filter(|path| !path.is_empty());
    for path in paths.filter(|path| !parameters.contains(&outline.code.name(path[0]))) {
        let mut group = Vec::new();
        for id in names.resolve(&path, site).items() {
            let item = &outline.items[id];
            match item.kind {
                ItemKind::Type | ItemKind::Trait | ItemKind::Call => group.push(id),
                ItemKind::Alias if depth < 4 => {
                    let aliased = item.keyword + 2..item.range.end;
                    let inner = mentions(names, aliased, item.keyword, &[], depth + 1).concat();
                    group.extend(if inner.is_empty() { inner } else { [inner, vec![id]].concat() });
                }
                _ => {}
            }
        }
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}
