//! What rustc has no use for, and where its word cannot be taken.
//!
//! rustc follows calls only from live code, and sees one side of each `cfg`. Code that it did not
//! follow is *doubted*: if that stays, it keeps whatever has a name that it mentions.

use super::Names;
use crate::listing::Code;
use crate::load::is_open_condition;
use crate::support::syntax::ItemKind::{Call, Function, Impl, Import, Macro, Trait};
use crate::support::syntax::{At, Item, ItemId, Kind, ROOT};
use std::collections::HashSet;

#[derive(Default)]
pub struct Unused {
    /// Items and imports.
    pub dead: HashSet<ItemId>,
    /// With all that they hold, and the macros that they call.
    pub doubted: HashSet<ItemId>,
    /// Whether a judge may compile other code than rustc did here.
    pub has_branches: bool,
    /// Whether a left-out crate's macro may call a method that no word of the bundle names.
    pub has_unseen_calls: bool,
}

impl Unused {
    /// From the tokens that rustc's lints mark: as `dead` code, and as unused `imports`.
    pub fn new(names: &Names, dead: &[At], imports: &[At]) -> Self {
        let (code, mut unused) = (names.code, Self::default());
        // What a macro makes may be dead in one expansion and not in another.
        let (made, written): (Vec<At>, Vec<At>) = dead.iter().partition(|&&at| code.in_macro(at));
        let named = written.into_iter().filter(|&at| code[code.owners[at]].name_at == at);
        unused.dead.extend(named.map(|at| code.owners[at]));
        unused.add_trait_members(names);
        unused.doubted.extend(made.iter().map(|&at| code.owners[at]).chain(unused.dead.clone()));
        // rustc keeps quiet about a dead item whose name starts with `_`.
        let is_hushed = |it: &&Item| it.name.len() > 1 && it.name.starts_with('_');
        let hushed = Vec::from_iter(
            code.items
                .iter()
                .filter(is_hushed)
                .filter(|it| !matches!(it.kind, Call | Macro))
                .map(|it| it.name_at),
        );
        unused.doubted.extend(hushed.iter().map(|&at| code.owners[at]));
        unused.doubt_impls_of(&[dead, &hushed].concat(), code);
        unused.doubt_branches(code);
        let imports = imports.iter().filter(|&&at| !code.in_macro(at)).map(|&at| code.owners[at]);
        unused.dead.extend(imports.filter(|&id| code[id].kind == Import));
        unused
    }

    /// rustc lists neither the members of a dead trait, nor the impls of a dead member.
    fn add_trait_members(&mut self, names: &Names) {
        let (code, mut dead) = (names.code, HashSet::new());
        for &id in code.of_kind(Trait).flat_map(|id| &code[id].children) {
            if self.dead.contains(&id) || self.dead.contains(&code[id].parent) {
                self.dead.insert(id);
                dead.insert((code[id].parent, code[id].name));
            }
        }
        let dead_names = HashSet::<_>::from_iter(dead.iter().map(|&(_, name)| name));
        for (id, item) in code.items.iter().enumerate() {
            let (in_macro, in_impl) =
                (|| code.in_macro(item.keyword), || names.is_trait_impl(item.parent));
            if item.kind != Call && dead_names.contains(item.name) && (in_macro() || in_impl()) {
                let traits = if in_macro() { Vec::new() } else { names.trait_of(item.parent) };
                if traits.iter().all(|&it| dead.contains(&(it, item.name))) {
                    if traits.is_empty() { &mut self.doubted } else { &mut self.dead }.insert(id);
                }
            }
        }
    }

    /// Doubts the impls that may be for the types and traits among the `dead` tokens.
    fn doubt_impls_of(&mut self, dead: &[At], code: &Code) {
        let is_type = |&&at: &&At| {
            let item = &code[code.owners[at]];
            item.kind != Function
                && (item.name_at == at || code.in_macro(at) && code.is(at, Kind::Word))
        };
        let mut dead =
            HashSet::<_>::from_iter(dead.iter().filter(is_type).map(|&at| code.name(at)));
        for import in code.of_kind(Import).map(|id| &code[id]) {
            let is_dead = import.path.last().is_some_and(|&at| dead.contains(code.name(at)));
            dead.extend((is_dead && import.name != "_").then_some(import.name));
        }
        let holders =
            code.all().filter(|&at| dead.contains(code.name(at))).map(|at| code.owners[at]);
        let makes_items = |id: ItemId| code[id].kind == Call && !code.is_local(id);
        self.doubted.extend(holders.filter(|&id| code[id].kind == Impl || makes_items(id)));
    }

    /// A condition in a function changes nothing outside it, unless the function holds an impl.
    fn doubt_branches(&mut self, code: &Code) {
        // rustc counts no call from an impl that seems derived.
        let is_unfollowed = |at| code.text(at) == "automatically_derived";
        for at in code.all().filter(|&at| is_open_condition(code, at) || is_unfollowed(at)) {
            let is_round = |&id: &ItemId| code[id].kind == Function && code[id].body < Some(at);
            let is_closed = |&id: &ItemId| {
                !code.in_macro(code[id].keyword) && code.within(id).all(|it| code[it].kind != Impl)
            };
            let holders = [code.owners[at]].into_iter().chain(code.holders(code.owners[at]));
            let function = holders.filter(|&id| code[id].body.is_some()).filter(is_round).last();
            self.doubted.insert(function.filter(is_closed).unwrap_or(ROOT));
            self.has_branches = true;
        }
    }
}
