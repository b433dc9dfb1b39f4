//! Drops the library modules that a solution does not need.

use super::impls;
use super::reach::Reach;
use crate::error::Result;
use crate::syntax::ItemKind::{Call, Impl, Module, Trait, Use};
use crate::syntax::{Code, ItemId, Names, Outline, Resolution, Scope};
use std::collections::BTreeSet;

/// Attributes by which an item works without being named.
const ALWAYS_NEEDED: [&str; 4] = ["global_allocator", "no_mangle", "unsafe", "used"];

pub fn drop_modules(code: &Code) -> Result<Code> {
    let outline = &Outline::new(code);
    let names = &Names::new(outline);
    let is_optional = |&id: &ItemId| {
        let item = &outline[id];
        let is_choice = item.kind == Module || item.kind == Use && item.is_public;
        is_choice && item.krate.is_library() && !code.in_macro(item.keyword)
    };
    let mut reach = Reach::new(names, outline.ids().filter(is_optional));
    for id in outline.ids().filter(|&id| !code.in_macro_body(outline[id].keyword)) {
        if matches!(outline[id].kind, Impl | Call) {
            reach.watch(id, impls::triggers(names, id).into_iter().flatten());
        } else if ALWAYS_NEEDED.iter().any(|name| outline.attribute(id, name).is_some()) {
            reach.wake(id);
        }
    }
    settle_with_traits(names, &mut reach);
    reach.sweep()
}

/// A trait works by being in scope, so code needs every one that its imports bring.
fn settle_with_traits(names: &Names, reach: &mut Reach) {
    let outline = names.outline;
    let candidates = outline.all(Trait).chain(outline.all(Use)).map(|(_, item)| item.name);
    let candidates = BTreeSet::from_iter(candidates);
    let imports = outline.ids().filter(|&id| outline[id].kind == Use || names.is_glob(id));
    let mut waiting = BTreeSet::from_iter(imports.map(|id| outline[id].scope));
    waiting.retain(|&scope| has_code(outline, scope));
    let site_in = |scope| outline[outline.members(scope)[0]].keyword;
    loop {
        reach.settle();
        let is_live = |&&scope: &&Scope| {
            outline.owner(outline.module_of(site_in(scope))).is_none_or(|id| reach.is_live(id))
        };
        let Some(&scope) = waiting.iter().find(is_live) else { return };
        waiting.remove(&scope);
        for name in &candidates {
            let mut found = Resolution::default();
            names.look_in(scope, name, site_in(scope), &mut found);
            if names.may_be_trait(&found) {
                found.trail.into_iter().for_each(|id| reach.wake(id));
            }
        }
    }
}

/// Whether `scope` does more than pass names on.
fn has_code(outline: &Outline, scope: Scope) -> bool {
    let mut members = outline.members(scope).iter();
    !outline.is_module(scope) || members.any(|&id| !matches!(outline[id].kind, Use | Module))
}
