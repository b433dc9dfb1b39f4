//! Chooses the library modules that a solution needs.

use crate::code::{Code, SOLUTION};
use crate::error::{Result, suggestion};
use crate::names::{Names, Resolution, Target};
use crate::outline::Outline;
use crate::reach::Reach;
use crate::syntax::ItemKind;
use std::collections::{BTreeSet, HashSet};

pub fn select(code: &Code) -> Result<Code> {
    let outline = &Outline::new(code);
    let names = &Names::new(outline);
    refuse_misspellings(names)?;
    let is_optional = outline.items.iter().enumerate().map(|(id, item)| {
        let is_choice =
            item.kind == ItemKind::Module || item.kind == ItemKind::Use && item.is_public;
        is_choice && outline.krate(id) != SOLUTION && !code.in_macro(item.keyword)
    });
    let mut reach = Reach::new(names, is_optional.collect());
    for (id, item) in outline.items.iter().enumerate() {
        if matches!(item.kind, ItemKind::Impl | ItemKind::Call)
            && !code.groups_round(item.keyword).any(|open| code.is_macro_body(open))
        {
            reach
                .triggers
                .extend(crate::impls::triggers(names, id).into_iter().map(|trigger| (id, trigger)));
        } else if outline.attribute(id, "global_allocator").is_some() {
            reach.wake(id);
        }
    }

    // A trait works by being in scope, so code needs every one that it can see.
    let may_be_traits = outline.all(ItemKind::Trait).chain(outline.all(ItemKind::Use));
    let may_be_traits: BTreeSet<_> = may_be_traits.map(|(_, item)| &*item.name).collect();
    let mut searched = HashSet::new();
    loop {
        reach.settle();
        let imports = outline.all(ItemKind::Use).filter(|(_, import)| {
            let is_code =
                |&id: &usize| !matches!(outline.items[id].kind, ItemKind::Use | ItemKind::Module);
            let has_code = !outline.is_module(import.scope)
                || outline.members(import.scope).iter().any(is_code);
            has_code
                && outline
                    .owner(outline.module_of(import.keyword))
                    .is_none_or(|id| reach.is_live(id))
        });
        let fresh: Vec<_> = imports.filter(|(_, import)| searched.insert(import.scope)).collect();
        if fresh.is_empty() {
            return reach.sweep();
        }
        for (name, (_, import)) in
            may_be_traits.iter().flat_map(|name| fresh.iter().map(move |import| (name, import)))
        {
            let mut found = Resolution::default();
            names.look_in(import.scope, name, import.keyword, &mut Vec::new(), &mut found);
            let is_trait = found
                .items()
                .any(|id| matches!(outline.items[id].kind, ItemKind::Trait | ItemKind::Call));
            if is_trait || found.targets.contains(&Target::Outside) {
                found.trail.into_iter().for_each(|id| reach.wake(id));
            }
        }
    }
}

/// Refuses a path of the solution's that asks a library for a name that it does not have.
fn refuse_misspellings(names: &Names) -> Result<()> {
    let (outline, code) = (names.outline, names.outline.code);
    let imports = outline.all(ItemKind::Use).map(|(_, import)| import.path.clone());
    let in_solution = (0..code.end()).take_while(|&at| code.tokens[at].krate == SOLUTION);
    let paths = imports.chain(in_solution.map(|at| code.path_at(at))).filter(|path| path.len() > 1);
    for path in
        paths.filter(|path| code.tokens[path[0]].krate == SOLUTION && !code.in_macro(path[0]))
    {
        let Some((segment, scope)) = names.resolve(&path, path[0]).miss else { continue };
        if outline.owner(scope).is_some_and(|id| outline.krate(id) != SOLUTION) {
            let members = outline.members(scope).iter().map(|&id| &outline.items[id]);
            let hint = suggestion(
                code.name(segment),
                members.filter(|item| item.is_public).map(|item| &item.name),
            );
            let cause =
                format!("`{}` has no public `{}`{hint}", code.back(scope, 1), code.text(segment));
            return Err(code.tokens[segment].place.error(cause));
        }
    }
    Ok(())
}
