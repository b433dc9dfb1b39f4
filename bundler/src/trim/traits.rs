//! When an imported trait matters: once code that sees it has the name of one of its members.

use super::reach::Reach;
use crate::syntax::ItemKind::{Module, Trait, Use};
use crate::syntax::{ItemId, Names, Outline, Resolution, Scope, Target};
use std::collections::{BTreeSet, HashSet};

/// The one method that a macro of std's calls on its argument.
const CALLED_BY_STD: &str = "write_fmt";

/// Settles `reach`, with the traits that waking code may use and the imports that bring them.
pub fn settle(names: &Names, reach: &mut Reach) {
    let outline = names.outline;
    let imports =
        outline.all(Use).filter(|&(id, _)| names.meanings(id).any(|it| names.may_be_trait(it)));
    let candidates = BTreeSet::from_iter(outline.all(Trait).chain(imports).map(|(_, it)| it.name));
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
        let words = member_words(names, scope);
        // In a macro, an import serves code that stands elsewhere.
        let serves_any = outline.code.in_macro(site_in(scope));
        let may_be_used = |target| match target {
            Target::Item(id) if outline[id].kind == Trait && !serves_any => {
                may_have_member(outline, id, &words)
            }
            _ => names.may_be_trait(target),
        };
        for name in &candidates {
            let mut found = Resolution::default();
            names.look_in(scope, name, site_in(scope), &mut found);
            if found.targets.into_iter().any(may_be_used) {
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

/// The words that may name a member in the code of `scope`, and in the macros that it calls.
fn member_words<'a>(names: &Names<'a>, scope: Scope) -> HashSet<&'a str> {
    let (outline, code, macros) = (names.outline, names.outline.code, &names.macros);
    // A module inside sees this scope's traits only by imports of its own.
    let (mut own, mut rest) = (Vec::new(), outline.span_of(scope));
    for &module in outline.members(scope).iter().filter(|&&id| outline[id].kind == Module) {
        own.push(rest.start.to(outline[module].span.start));
        rest.start = outline[module].span.end;
    }
    own.push(rest);
    let expanded = own.iter().flat_map(|&span| macros.expanded_by(span)).map(|id| outline[id].span);
    let tokens = own.iter().copied().chain(expanded).flat_map(|span| span.iter());
    let members = tokens.filter(|&at| macros.may_be_member(at));
    members.map(|at| code.name(at)).chain([CALLED_BY_STD]).collect()
}

/// Whether trait `id` may have a member called by one of `words`. A macro may declare any.
fn may_have_member(outline: &Outline, id: ItemId, words: &HashSet<&str>) -> bool {
    let (code, body) = (outline.code, outline.body(id));
    code.in_macro(body)
        || code.siblings(body + 1).any(|at| code.is_call(at))
        || outline.members(Scope::Block(body)).iter().any(|&it| words.contains(outline[it].name))
}
