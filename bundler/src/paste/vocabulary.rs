//! The types that a snippet takes from others for its signatures, which its user has to name.

use crate::syntax::ItemKind::{Alias, Constant, Function, Impl, Module, Trait, Type, Use};
use crate::syntax::{ItemId, Names, Outline, Scope, Span};
use std::collections::{BTreeMap, BTreeSet};

/// The types from other modules of `block` in the signatures of `snippets`, and those modules.
/// A trait gives only its module, since bringing it into scope could change what a call means.
pub fn vocabulary(names: &Names, block: ItemId, snippets: &[ItemId]) -> Vec<String> {
    let outline = names.outline;
    let mut paths_by_name = BTreeMap::<_, BTreeSet<_>>::new();
    for &snippet in snippets {
        let tokens = signatures(outline, snippet).into_iter().flat_map(Span::iter);
        for path in tokens.map(|at| outline.code.path_at(at)).filter(|path| !path.is_empty()) {
            for id in names.resolve(&path, path[0]).items() {
                if matches!(outline[id].kind, Type | Alias | Trait)
                    && let Some((home, Module)) = outline.holder(id)
                    && home != snippet
                    && outline.holder(home) == Some((block, Module))
                    && [id, home].iter().all(|&id| is_exported(outline, id))
                {
                    let (module, name) = (outline[home].name, outline[id].name);
                    paths_by_name.entry(module).or_default().insert(module.to_owned());
                    if outline[id].kind != Trait {
                        paths_by_name.entry(name).or_default().insert(format!("{module}::{name}"));
                    }
                }
            }
        }
    }
    // A name that two modules have is left to its path.
    let mut paths =
        Vec::from_iter(paths_by_name.into_values().filter(|it| it.len() == 1).flatten());
    paths.sort();
    paths
}

/// What users of module, impl or trait `holder` see of its members.
fn signatures(outline: &Outline, holder: ItemId) -> Vec<Span> {
    let code = outline.code;
    let members = outline.members(Scope::Block(outline.body(holder))).iter().copied();
    let is_seen = |&id: &ItemId| {
        is_exported(outline, id) || outline[id].kind == Impl || outline[holder].kind == Trait
    };
    let mut seen = Vec::new();
    for id in members.filter(is_seen) {
        let (item, body) = (&outline[id], outline.body(id));
        let header = item.keyword.to(body);
        match item.kind {
            Use | Alias | Constant => seen.push(item.keyword.to(item.span.end)),
            Type if code.text(item.keyword) == "enum" => seen.push(item.span),
            Type => {
                seen.push(header);
                seen.extend(code.list(body).filter(|field| code.text(field.start) == "pub"));
            }
            Function if code.text(body) == "{" => seen.push(header),
            Function => seen.push(item.span),
            Impl | Trait | Module => {
                seen.extend(signatures(outline, id).into_iter().chain([header]))
            }
            _ => {}
        }
    }
    seen
}

/// Whether item `id` is `pub` with no restriction.
fn is_exported(outline: &Outline, id: ItemId) -> bool {
    let start = outline.code.qualifiers_start(outline[id].keyword);
    outline[id].is_public && !outline.code.reads(start, &["pub", "("])
}
