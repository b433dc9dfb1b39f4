//! What rustc has no use for, and where its word cannot be taken.
//!
//! rustc follows calls only from live code, and sees one side of each `cfg`. Code that it did not
//! follow is *doubted*: if that stays, it keeps whatever has a name that it mentions.

use super::{Keep, Names, needed};
use crate::load::{is_constant, is_open_condition};
use crate::support::syntax::ItemKind::{Call, Impl, Import, Trait};
use crate::support::syntax::{At, ItemId, Kind, ROOT};
use std::collections::HashSet;

#[derive(Default)]
pub struct Unused {
    /// Items and imports.
    pub dead: HashSet<ItemId>,
    /// With all that they hold, and the macros that they call.
    pub doubted: HashSet<ItemId>,
    /// Whether a judge may compile other code than rustc did here.
    pub has_branches: bool,
}

impl Unused {
    /// From the tokens that rustc's lints mark: as `dead` code, and as unused `imports`.
    pub fn new(names: &Names, dead: &[At], imports: &[At]) -> Self {
        let (code, mut unused) = (names.code, Self::default());
        // What a macro makes may be dead in one expansion and not in another.
        let (mut made, written): (Vec<At>, Vec<At>) =
            dead.iter().partition(|&&at| code.in_macro(at));
        let named = written.into_iter().filter(|&at| code[code.owners[at]].name_at == at);
        unused.dead.extend(named.map(|at| code.owners[at]));
        made.extend(unused.add_trait_members(names));
        unused.doubted.extend(&unused.dead);
        // A trait object's table has every method, and the comparison would miss one.
        if code.all().any(|at| code.text(at) == "dyn" && has_our_trait(names, at)) {
            let is_member = |id| code[id].kind == Trait || names.is_trait_impl(id);
            unused.dead.retain(|&id| !is_member(code[id].parent));
        }
        // rustc keeps quiet about a dead item whose name starts with `_`, or that std's macro makes.
        let is_hushed = |at: At| code.name(at).len() > 1 && code.name(at).starts_with('_');
        let is_name = |at: At| code[code.owners[at]].name_at == at || may_be_declared(names, at);
        made.extend(
            code.all()
                .filter(|&at| is_hushed(at) && is_name(at) || code.text(at) == "thread_local"),
        );
        unused.doubt_calls_with(&made, names);
        let in_header = |id: ItemId| {
            let parent = &code[code[id].parent];
            parent.kind == Impl && Some(code[id].keyword) < parent.body
        };
        unused
            .doubted
            .extend(code.of_kind(Call).filter(|&id| names.macros.is_foreign(id) || in_header(id)));
        unused.doubt_impls(names);
        let imports = imports.iter().filter(|&&at| !code.in_macro(at)).map(|&at| code.owners[at]);
        unused.dead.extend(imports.filter(|&id| code[id].kind == Import));
        unused.doubt_branches(names);
        unused
    }

    /// rustc lists neither the members of a dead trait, nor the impls of a dead member. Gives the
    /// tokens from which a macro may make such an impl.
    fn add_trait_members(&mut self, names: &Names) -> Vec<At> {
        let (code, mut dead) = (names.code, HashSet::new());
        for &id in code.of_kind(Trait).flat_map(|id| &code[id].children) {
            if self.dead.contains(&id) || self.dead.contains(&code[id].parent) {
                self.dead.insert(id);
                dead.insert((code[id].parent, code[id].name));
            }
        }
        let dead_names = HashSet::<_>::from_iter(dead.iter().map(|&(_, name)| name));
        let mut given = Vec::new();
        for at in code.all().filter(|&at| dead_names.contains(code.name(at))) {
            let (id, item) = (code.owners[at], &code[code.owners[at]]);
            if item.name_at != at || item.kind == Call {
                given.extend(may_be_declared(names, at).then_some(at));
            } else if code.in_macro(at) {
                self.doubted.insert(id);
            } else if names.is_trait_impl(item.parent) {
                let is_dead = |&it: &ItemId| dead.contains(&(it, item.name));
                match names.trait_of(item.parent) {
                    Some(traits) if traits.iter().all(is_dead) => self.dead.insert(id),
                    Some(traits) if !traits.iter().any(is_dead) => false,
                    _ => self.doubted.insert(id),
                };
            }
        }
        given
    }

    /// Doubts the calls that may make something dead from one of `tokens`.
    fn doubt_calls_with(&mut self, tokens: &[At], names: &Names) {
        let (code, macros) = (names.code, &names.macros);
        self.doubted.extend(tokens.iter().map(|&at| code.owners[at]));
        let holds = |&part: &ItemId| tokens.iter().any(|at| code[part].span.contains(at));
        for call in code.of_kind(Call).filter(|&call| macros.parts(call).iter().any(holds)) {
            // The impls of a trait that a macro makes may be anywhere.
            self.doubted.insert(if macros.has(call, "trait") { ROOT } else { call });
        }
    }

    /// rustc follows an impl only if its type and its trait are live.
    fn doubt_impls(&mut self, names: &Names) {
        let code = names.code;
        let is_followed = |id: ItemId| {
            names
                .types_of_impls(id)
                .is_some_and(|it| it.iter().all(|it| !self.doubted.contains(it)))
        };
        let makers = code.of_kind(Call).chain(code.of_kind(Impl));
        let makers = makers.filter(|&id| code.definition_round(code[id].keyword).is_none());
        self.doubted.extend(Vec::from_iter(makers.filter(|&id| !is_followed(id))));
    }

    /// Any condition that stays puts all in doubt, but for a plain function's test of the processor.
    fn doubt_branches(&mut self, names: &Names) {
        let (code, macros) = (names.code, &names.macros);
        let calls = code.of_kind(Call).filter(|&id| macros.has(id, "cfg"));
        let choose_types = calls.map(|id| code[id].keyword).filter(|&at| is_constant(code, at));
        let mut holders = Vec::new();
        for at in code.all().filter(|&at| is_open_condition(code, at)).chain(choose_types) {
            let owner = code.owners[at];
            let is_confined = code.reads(at, &["cfg", "(", "target_arch"])
                && !(is_constant(code, at) || code.in_macro(at) || at < code[owner].keyword)
                && code
                    .within(owner)
                    .all(|it| code[it].kind != Impl && macros.parts(it).is_empty());
            self.doubted.insert(owner);
            holders.extend((!is_confined).then_some(owner));
            self.has_branches = true;
        }
        let needed = needed(names, Keep::Used(self)).items;
        self.doubted.extend(holders.into_iter().any(|id| needed[id]).then_some(ROOT));
    }
}

/// Whether any bound of the `dyn` at `at` may be a trait of ours.
fn has_our_trait(names: &Names, at: At) -> bool {
    let code = names.code;
    let goes_on = |&at: &At| code.is(at, Kind::Word) || matches!(code.text(at), "::" | "+");
    let is_it = |id: ItemId| {
        code[id].kind == Trait || code[id].kind == Import && code.original(id) != code[id].name
    };
    (at..).take_while(goes_on).any(|at| names.named(code.name(at)).any(is_it))
}

/// Whether a macro is given the word at `at`, and may make it an item's name.
fn may_be_declared(names: &Names, at: At) -> bool {
    let declares = |call| names.macros.has(call, "fn") || names.macros.declares(call);
    !matches!(names.code.before(at), "." | "::") && names.macros.takers(at).any(declares)
}
