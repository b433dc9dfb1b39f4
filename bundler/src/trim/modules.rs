//! Drops the library modules that a solution does not need.

use super::reach::Reach;
use super::{impls, traits};
use crate::error::Result;
use crate::syntax::ItemKind::{Call, Impl, Module, Use};
use crate::syntax::{Code, Item, ItemId, Names, Pos, is_std_macro};
use std::collections::HashSet;

/// Attributes by which an item works without being named.
const ALWAYS_NEEDED: [&str; 4] = ["global_allocator", "no_mangle", "unsafe", "used"];

/// The modules and imports that `is_spared` accepts stay in any case.
pub fn drop_modules(names: &Names, is_spared: impl Fn(&Item) -> bool) -> Result<Code> {
    let (outline, code) = (names.outline, names.outline.code);
    let is_optional = |&id: &ItemId| {
        let item = &outline[id];
        let is_choice = item.kind == Module || item.kind == Use && item.is_public;
        is_choice && item.krate.is_library() && !code.in_macro(item.keyword)
    };
    let mut reach = Reach::new(names, outline.ids().filter(is_optional));
    for id in outline.ids().filter(|&id| !code.in_macro_body(outline[id].keyword)) {
        if matches!(outline[id].kind, Impl | Call) {
            reach.watch(id, impls::triggers(names, id).into_iter().flatten());
        } else if is_optional(&id) && is_spared(&outline[id])
            || code
                .attributes_of(outline[id].keyword)
                .any(|it| ALWAYS_NEEDED.contains(&code.text(it.name)))
        {
            reach.wake(id);
        }
    }
    traits::settle(names, &mut reach);
    reach.sweep()
}

/// The words that a macro in `code` may build a path from.
pub fn segments_in_macros(code: &Code) -> HashSet<&str> {
    let may_be_segment = |&at: &Pos| {
        code.callees_round(at).any(|name| !is_std_macro(name))
            || code.text(at - 1) == "::" && code.in_macro_body(at)
    };
    code.words().filter(may_be_segment).map(|at| code.name(at)).collect()
}
