//! What rustc has no use for, and where its word cannot be taken.
//!
//! rustc follows calls only from live code, and sees one side of each `cfg`. Code that it did not
//! follow is *doubted*: if that stays, it keeps whatever has a name that it mentions.

use super::Names;
use crate::load::is_open_condition;
use crate::support::diagnostic::Diagnostic;
use crate::support::syntax::ItemKind::{Call, Function, Impl, Import, Trait, Type};
use crate::support::syntax::{At, ItemId, ROOT};
use std::collections::HashSet;

pub struct Unused {
    /// Items and imports.
    pub dead: HashSet<ItemId>,
    /// With all that they hold, and the macros that they call.
    pub doubted: HashSet<ItemId>,
    /// Whether a judge may compile other code than rustc did here.
    pub has_branches: bool,
}

impl Unused {
    /// From rustc's `warnings`, whose offsets `token_at` maps to the first token from there on.
    pub fn new(names: &Names, warnings: &[Diagnostic], token_at: impl Fn(usize) -> At) -> Self {
        let code = names.code;
        let mut unused =
            Self { dead: HashSet::new(), doubted: HashSet::new(), has_branches: false };
        for warning in warnings {
            for mark in warning.marks.iter().filter(|mark| mark.is_primary) {
                let span = token_at(mark.bytes.start)..token_at(mark.bytes.end);
                for (at, id) in span.map(|at| (at, code.owners[at])) {
                    match &*warning.code {
                        // What a macro makes may be dead in one expansion and not in another.
                        "dead_code" if code.in_macro(at) => _ = unused.doubted.insert(id),
                        "dead_code" if at == code[id].name_at && id != ROOT => {
                            _ = unused.dead.insert(id)
                        }
                        "unused_imports" if code[id].kind == Import && !code.in_macro(at) => {
                            _ = unused.dead.insert(id)
                        }
                        _ => {}
                    }
                }
            }
        }
        unused.add_trait_members(names);
        unused.doubt_impls_of_dead_types(names);
        unused.doubt_branches(names);
        unused
    }

    /// rustc lists neither the members of a dead trait, nor the impls of a dead member.
    fn add_trait_members(&mut self, names: &Names) {
        let code = names.code;
        for id in code.of_kind(Trait) {
            self.dead.extend(
                self.dead.contains(&id).then_some(&code[id].children).into_iter().flatten(),
            );
        }
        let declared = code.of_kind(Trait).flat_map(|id| &code[id].children);
        let dead = Vec::from_iter(
            declared
                .filter(|it| self.dead.contains(it))
                .map(|&it| (code[it].parent, code[it].name)),
        );
        for id in code.of_kind(Impl).filter(|&id| names.is_trait_impl(id)) {
            let traits = names.trait_of(id);
            for &member in code[id]
                .children
                .iter()
                .filter(|&&it| dead.iter().any(|dead| dead.1 == code[it].name))
            {
                if code.in_macro(code[member].keyword) || traits.is_empty() {
                    self.doubted.insert(member);
                } else if traits.iter().all(|&it| dead.contains(&(it, code[member].name))) {
                    self.dead.insert(member);
                }
            }
        }
    }

    fn doubt_impls_of_dead_types(&mut self, names: &Names) {
        let code = names.code;
        let dead = self.dead.iter().filter(|&&id| matches!(code[id].kind, Type | Trait));
        let dead = HashSet::<_>::from_iter(dead.map(|&id| code[id].name));
        for at in code.all().filter(|&at| dead.contains(code.name(at))) {
            let id = code.owners[at];
            let makes_items = code[id].kind == Call && code[id].parent == code.module_of(id);
            self.doubted.extend((makes_items || code[id].kind == Impl).then_some(id));
        }
    }

    /// A condition in a function changes nothing outside it, unless the function holds an impl.
    fn doubt_branches(&mut self, names: &Names) {
        let code = names.code;
        // rustc counts no call from an impl that seems derived.
        for at in code
            .all()
            .filter(|&at| is_open_condition(code, at) || code.text(at) == "automatically_derived")
        {
            let holds = |&id: &ItemId| {
                code[id].kind == Function && code[id].body.is_some_and(|open| open < at)
            };
            let function = [code.owners[at]]
                .into_iter()
                .chain(code.holders(code.owners[at]))
                .filter(holds)
                .last();
            let is_closed = |&id: &ItemId| {
                !code.in_macro(code[id].keyword) && code.within(id).all(|it| code[it].kind != Impl)
            };
            self.doubted.insert(function.filter(is_closed).unwrap_or(ROOT));
            self.has_branches = true;
        }
    }
}
