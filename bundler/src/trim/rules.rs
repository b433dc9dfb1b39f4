//! Which items may go, and what brings one back besides a path to it.

use super::impls::Condition;
use super::{Names, Unused};
use crate::support::syntax::ItemId;
use crate::support::syntax::ItemKind::{
    Call, Constant, Function, Impl, Import, Macro, Module, Trait,
};

/// Words in an attribute by which an item works without being named.
const MARKERS: &[&str] = &["export_name", "global_allocator", "link_section", "no_mangle", "used"];

/// How much of the libraries stays.
#[derive(Clone, Copy)]
pub enum Keep<'a> {
    /// These snippets and macros, and whole modules with their re-exports.
    Pasted(&'a [ItemId]),
    /// Whole modules, but for the re-exports that nothing names.
    Modules,
    /// Of what rustc has no use for, only what the rest names.
    Used(&'a Unused),
}

/// A word that needed code must have where it may name a member.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cue<'a> {
    Anywhere(&'a str),
    InDoubtedCode(&'a str),
}

impl Keep<'_> {
    pub fn is_dead(self, id: ItemId) -> bool {
        matches!(self, Keep::Used(unused) if unused.dead.contains(&id))
    }

    /// Whether item `id` may go while what holds it stays.
    pub fn is_optional(self, names: &Names, id: ItemId) -> bool {
        let (code, item) = (names.code, &names.code[id]);
        match (item.kind, self) {
            _ if !code.in_library(item.keyword) || code.is_local(id) => false,
            (Module, _) => true,
            _ if (item.kind == Import || self.is_dead(id)) && hides_trait(names, id) => false,
            (Import, Keep::Pasted(_)) if !code.at_library_root(id) => false,
            (Import, Keep::Used(unused)) if !unused.has_branches && self.is_dead(id) => true,
            (Import, Keep::Used(_)) => serves_by_name(names, id),
            (Import, _) => item.is_public && serves_by_name(names, id),
            (Macro | Impl, Keep::Used(_)) => true,
            (Call, Keep::Used(_)) => code[item.parent].kind == Module && !names.macros.declares(id),
            _ => self.is_dead(id),
        }
    }

    /// Item `id` is needed once any of these conditions is met, with its cue.
    pub fn triggers<'a>(self, names: &Names<'a>, id: ItemId) -> Vec<(Condition, Option<Cue<'a>>)> {
        let (code, item) = (names.code, &names.code[id]);
        let (site, holder) = (code.module_of(id), item.parent);
        let is_marker = |at| {
            MARKERS.contains(&code.text(at))
                && (!code.is_local(id) || code.groups_round(at).any(|it| code.before(it) == "#"))
        };
        let has_unseen_members = item.children.iter().any(|&it| code[it].kind == Call);
        let subjects = |id| names.conditions(id).concat();
        match (item.kind, code[holder].kind) {
            _ if !code.in_library(item.keyword) || code.in_macro(item.keyword) => Vec::new(),
            _ if (item.span.start..item.keyword).any(is_marker) => vec![(Vec::new(), None)],
            (Call, _) if names.macros.words(id).any(is_marker) => vec![(Vec::new(), None)],
            (Call, _) => names.conditions(id).into_iter().map(|it| (it, None)).collect(),
            (Impl, _) if names.is_trait_impl(id) || has_unseen_members => {
                vec![(subjects(id), None)]
            }
            // A pasted snippet has its methods for the types of others, called or not.
            (Impl, _) if matches!(self, Keep::Pasted(_)) => {
                let snippet = vec![code.module_of(code[site].parent)];
                vec![([subjects(id), vec![snippet]].concat(), None)]
            }
            (_, Impl) if !names.is_trait_impl(holder) => {
                let cue = if self.is_dead(id) { Cue::InDoubtedCode } else { Cue::Anywhere };
                vec![(subjects(holder), Some(cue(item.name)))]
            }
            (_, Impl | Trait) if self.is_dead(id) => {
                vec![(vec![vec![holder]], Some(Cue::InDoubtedCode(item.name)))]
            }
            _ => Vec::new(),
        }
    }
}

/// Whether item `id` may keep a glob's trait of its name out of scope, and so that trait's methods.
fn hides_trait(names: &Names, id: ItemId) -> bool {
    let (code, item) = (names.code, &names.code[id]);
    let is_other = |it: &ItemId| {
        (code[*it].kind == Trait || names.is_open(*it)) && !names.meanings[id].contains(it)
    };
    let may_be_trait = |it: ItemId| match &names.meanings[it][..] {
        [] => it != id && item.name.starts_with(char::is_uppercase),
        meanings => meanings.iter().any(is_other),
    };
    !matches!(item.kind, Function | Constant)
        && names.look_up(code.module_of(id), item.name, item.name_at).into_iter().any(may_be_trait)
}

/// Whether code that uses import `id` must have its name, or that of a member of its trait.
fn serves_by_name(names: &Names, id: ItemId) -> bool {
    let (code, name, meanings) = (names.code, names.code[id].name, &names.meanings[id]);
    // `write!` calls a method that it does not name, and a macro may declare any.
    let is_unseen = |&it: &ItemId| code[it].kind == Call || code[it].name == "write_fmt";
    let is_plain = |it: ItemId| code[it].name == name && !code[it].children.iter().any(is_unseen);
    if meanings.is_empty() {
        // What is not ours may be a trait.
        let start = code[id].path.iter().map(|&at| code.text(at)).take(2);
        return name.starts_with(char::is_lowercase)
            || name != "*" && start.eq(["std", "collections"]);
    }
    // A trait of std's may have come through an import of ours.
    let mut is_ours = true;
    names.walk(&code[id].path, code.module_of(id), &mut |it| {
        is_ours &= !names.meanings[it].is_empty() || name.starts_with(char::is_lowercase);
        true
    });
    let serves = |&it: &ItemId| match code[it].kind {
        Trait => is_plain(it),
        Call => !names.is_open(it) && !names.macros.has(it, "trait"),
        _ => true,
    };
    name != "*" && is_ours && meanings.iter().all(serves)
}
