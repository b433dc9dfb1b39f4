//! Which items may go, and what brings one back besides its name.

use super::impls::Condition;
use super::{Names, Unused};
use crate::support::syntax::ItemId;
use crate::support::syntax::ItemKind::{Call, Impl, Import, Macro, Module, Trait};

/// Words in an attribute by which an item works without being named.
const MARKERS: &[&str] =
    &["export_name", "global_allocator", "global_asm", "link_section", "no_mangle", "used"];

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

/// An item is needed once the condition is met, with its cue.
pub type Trigger<'a> = (Condition, Option<Cue<'a>>);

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
            _ if (item.kind == Import || self.is_dead(id)) && hides_namesake(names, id) => false,
            (Import, Keep::Pasted(_)) if !code.at_library_root(id) => false,
            (Import, Keep::Used(unused)) if !unused.has_branches && self.is_dead(id) => true,
            (Import, Keep::Used(_)) => serves_by_name(names, id),
            (Import, _) => item.is_public && serves_by_name(names, id),
            (Macro | Impl, Keep::Used(_)) => true,
            (Call, Keep::Used(_)) => code[item.parent].kind == Module && !names.macros.declares(id),
            (Trait, _) if has_unseen_members(names, id) => false,
            _ => self.is_dead(id),
        }
    }

    pub fn triggers<'a>(self, names: &Names<'a>, id: ItemId) -> Vec<Trigger<'a>> {
        let (code, item) = (names.code, &names.code[id]);
        let (site, holder) = (code.module_of(id), item.parent);
        let is_marker = |at| {
            MARKERS.contains(&code.text(at))
                && (!code.is_local(id) || code.groups_round(at).any(|it| code.before(it) == "#"))
        };
        let subjects = |id| names.conditions(id).concat();
        match (item.kind, code[holder].kind) {
            _ if !code.in_library(item.keyword) || names.macros.holds(item.keyword) => Vec::new(),
            _ if (item.span.start..item.keyword).any(is_marker) => vec![(Vec::new(), None)],
            (Import, _) if MARKERS.contains(&code.original(id)) => vec![(Vec::new(), None)],
            (Module, _) if links(names, id) => vec![(Vec::new(), None)],
            (Call, _) if names.macros.words(id).any(is_marker) => vec![(Vec::new(), None)],
            (Call, _) => names.conditions(id).into_iter().map(|it| (it, None)).collect(),
            (Impl, _) if names.is_trait_impl(id) || has_unseen_members(names, id) => {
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

/// Whether `module` asks the linker for a native library, which any other module may call.
fn links(names: &Names, module: ItemId) -> bool {
    let code = names.code;
    let mut inside =
        code[module].body.into_iter().flat_map(|open| code.siblings(code.inside(open)));
    inside.any(|at| code.reads(at, &["#", "[", "link"]))
}

/// Whether item `id` may hide a namesake that a glob brings, which would then take its place.
fn hides_namesake(names: &Names, id: ItemId) -> bool {
    let (code, name, site) = (names.code, names.code[id].name, names.code.module_of(id));
    let declared = || {
        names.visible(name, site).filter(|&it| !matches!(code[it].kind, Import | Module | Macro))
    };
    names.named("*").any(|glob| code.module_of(glob) == site)
        && (declared().count() > 1 || names.is_borrowed(name, site) || names.is_borrowed("*", site))
}

/// Whether a macro writes members of the impl or trait `id`.
fn has_unseen_members(names: &Names, id: ItemId) -> bool {
    names.code[id].children.iter().any(|&it| names.code[it].kind == Call)
}

/// Whether code that uses import `id` must have its name, or that of a member of its trait.
fn serves_by_name(names: &Names, id: ItemId) -> bool {
    let (code, item, original) = (names.code, &names.code[id], names.code.original(id));
    let is_plain = |it: ItemId| match code[it].kind {
        Trait => original == item.name && !has_unseen_members(names, it),
        Import => it == id || code.original(it) == original,
        _ => !names.macros.has(it, "trait") && !names.macros.imports(it),
    };
    let is_collection =
        item.path.iter().map(|&at| code.text(at)).take(2).eq(["std", "collections"]);
    // What is not ours may be a trait.
    let is_known =
        original.starts_with(char::is_lowercase) || names.is_ours(&item.path, code.module_of(id));
    item.name != "*" && (is_collection || is_known && names.named(original).all(is_plain))
}
