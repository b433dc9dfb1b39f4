//! Chooses the library modules that a solution needs.

use crate::error::Result;
use crate::support::text::suggestion;
use crate::syntax::code::{Code, SOLUTION};
use crate::syntax::grammar::ItemKind::{Call, Impl, Module, Trait, Use};
use crate::syntax::names::{Names, Resolution};
use crate::syntax::outline::{Outline, Scope};
use crate::trim::reach::Reach;
use std::collections::BTreeSet;

/// Attributes by which an item works without being named.
const ALWAYS_NEEDED: [&str; 4] = ["global_allocator", "no_mangle", "unsafe", "used"];

pub fn select(code: &Code) -> Result<Code> {
    let outline = &Outline::new(code);
    let names = &Names::new(outline);
    refuse_misspellings(names)?;
    let is_optional = |id: usize| {
        let is_choice =
            outline[id].kind == Module || outline[id].kind == Use && outline[id].is_public;
        is_choice && outline.krate(id) != SOLUTION && !code.in_macro(outline[id].keyword)
    };
    let mut reach = Reach::new(names, outline.ids().map(is_optional).collect());
    for id in outline.ids().filter(|&id| !code.in_macro_body(outline[id].keyword)) {
        if matches!(outline[id].kind, Impl | Call) {
            reach.watch(id, crate::trim::impls::triggers(names, id).into_iter().flatten());
        } else if ALWAYS_NEEDED.iter().any(|name| outline.attribute(id, name).is_some()) {
            reach.wake(id);
        }
    }

    // A trait works by being in scope, so code needs every one that its imports bring.
    let candidates = outline.all(Trait).chain(outline.all(Use)).map(|(_, item)| &*item.name);
    let candidates = BTreeSet::from_iter(candidates);
    let mut waiting = BTreeSet::from_iter(outline.all(Use).map(|(_, import)| import.scope));
    waiting.retain(|&scope| has_code(outline, scope));
    loop {
        reach.settle();
        let Some(&scope) = waiting.iter().find(|&&scope| reach.is_scope_live(scope)) else {
            return reach.sweep();
        };
        waiting.remove(&scope);
        for name in &candidates {
            let mut found = Resolution::default();
            let site = outline[outline.members(scope)[0]].keyword;
            names.look_in(scope, name, site, &mut found);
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

/// Refuses a path of the solution's that asks a library for a name that it does not have.
fn refuse_misspellings(names: &Names) -> Result<()> {
    let (outline, code) = (names.outline, names.outline.code);
    let imports = outline.all(Use).map(|(_, import)| import.path.clone());
    for path in imports.chain((0..code.end()).map(|at| code.path_at(at))) {
        if path.len() > 1
            && code.tokens[path[0]].krate == SOLUTION
            && !code.in_macro(path[0])
            && let Some((segment, scope)) = names.resolve(&path, path[0]).miss
            && outline.owner(scope).is_some_and(|id| outline.krate(id) != SOLUTION)
        {
            let public = outline.members(scope).iter().filter(|&&id| outline[id].is_public);
            let hint = suggestion(code.name(segment), public.map(|&id| &outline[id].name));
            let (module, name) = (code.back(scope, 1), code.text(segment));
            let cause = format!("`{module}` has no public `{name}`{hint}");
            return Err(code.tokens[segment].place.error(cause));
        }
    }
    Ok(())
}
