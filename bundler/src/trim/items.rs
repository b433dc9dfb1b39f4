//! Drops library items that rustc calls dead and that no remaining path leads to.

use super::branches::doubtful_text;
use super::impls;
use super::reach::{Reach, Trigger};
use crate::check::Unused;
use crate::error::Result;
use crate::syntax::ItemKind::{Alias, Call, Impl, Macro, Module, Trait, Use};
use crate::syntax::{Code, ItemId, Names, Outline, Scope, Target};

/// How far rustc's word on methods is taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    Full,
    /// Code that rustc did not count may call them, so a name keeps a method.
    Wary,
}

/// What wakes an item, besides a path to it; `None` if it stays in any case.
type Wakers<'a> = Option<Vec<Trigger<'a>>>;

pub fn prune(outline: &Outline, unused: &Unused, trust: Trust) -> Result<Code> {
    let (code, names) = (outline.code, &Names::new(outline));
    let doubtful = doubtful_text(names);
    let pruner = Pruner { outline, names, unused, trust };
    let wakers = Vec::from_iter(outline.ids().map(|id| (id, pruner.wakers(id))));
    let optional = wakers.iter().filter(|(_, wakers)| wakers.is_some()).map(|&(id, _)| id);
    let mut reach = Reach::new(names, optional);
    for (id, wakers) in wakers {
        if wakers.is_none() && code.in_modules_only(outline[id].keyword) {
            reach.wake(id);
        }
        // A path that seems to lead to an unused re-export is a variable or an item that hides it.
        let is_reexport = outline[id].kind == Use && outline[id].is_public && !names.is_glob(id);
        let is_sure = || doubtful.as_ref().is_some_and(|text| !text.contains(outline[id].name));
        if is_reexport && wakers.as_ref().is_some_and(Vec::is_empty) && is_sure() {
            reach.doom(id);
        }
        reach.watch(id, wakers.into_iter().flatten());
        if outline[id].kind == Trait && pruner.is_dead(id) {
            reach.mark_idle(id);
        }
        // Calling a method needs no mention of its trait.
        if let Some((holder, Trait)) = outline.holder(id) {
            reach.watch(holder, pruner.by_name(id, Vec::new()));
        }
    }
    reach.settle();
    reach.sweep()
}

struct Pruner<'a> {
    outline: &'a Outline<'a>,
    names: &'a Names<'a>,
    unused: &'a Unused,
    trust: Trust,
}

impl<'a> Pruner<'a> {
    fn wakers(&self, id: ItemId) -> Wakers<'a> {
        let by_header = || impls::triggers(self.names, id).into_iter().collect();
        match (self.outline[id].kind, self.outline.holder(id)) {
            _ if !self.may_go(id) => None,
            (_, Some((holder, Impl | Trait))) => self.member_wakers(id, holder),
            (Module | Macro, _) => Some(Vec::new()),
            (Impl, _) if self.holds_only_dead(id) => Some(Vec::new()),
            (Impl, _) => by_header(),
            (Call, _) if self.names.macros.makes_only_impls(id) => by_header(),
            (Use, _) => self.import_wakers(id),
            _ => self.is_dead(id).then(Vec::new),
        }
    }

    /// An item in a macro stays, since it may be dead in one expansion and not in another.
    fn may_go(&self, id: ItemId) -> bool {
        self.outline[id].krate.is_library() && !self.outline.code.in_macro(self.outline[id].keyword)
    }

    fn is_dead(&self, id: ItemId) -> bool {
        !self.outline[id].name.is_empty() && self.unused.dead.contains(&self.outline[id].name_at)
    }

    fn holds_only_dead(&self, id: ItemId) -> bool {
        let (outline, body) = (self.outline, self.outline.body(id));
        let dead =
            outline.members(Scope::Block(body)).iter().filter(|&&member| self.is_dead(member));
        let covered: usize = dead.map(|&member| outline[member].span.len()).sum();
        !self.is_traits(id) && covered == outline.code.inside(body).len()
    }

    /// Whether `holder` is a trait or an impl of one.
    fn is_traits(&self, holder: ItemId) -> bool {
        let kind = self.outline[holder].kind;
        kind == Trait || kind == Impl && impls::is_of_trait(self.names, holder)
    }

    /// A trigger on the name of method `id`, if names count.
    fn by_name(&self, id: ItemId, groups: Vec<Vec<ItemId>>) -> Option<Trigger<'a>> {
        let member = Some(self.outline[id].name);
        (self.trust == Trust::Wary).then_some(Trigger { groups, member })
    }

    /// The types and traits in the header of impl `id`.
    fn header_groups(&self, id: ItemId) -> Vec<Vec<ItemId>> {
        impls::triggers(self.names, id).pop().flatten().unwrap_or_default().groups
    }

    fn member_wakers(&self, id: ItemId, holder: ItemId) -> Wakers<'a> {
        if !self.is_traits(holder) {
            return self
                .is_dead(id)
                .then(|| Vec::from_iter(self.by_name(id, self.header_groups(holder))));
        }
        let groups = vec![vec![holder]];
        match self.sole_declaration(id, holder) {
            Some((declaration, _)) if self.is_dead(declaration) => {
                Some(Vec::from_iter(self.by_name(id, groups)))
            }
            // Of a dead trait, rustc does not list the members.
            Some((_, declarer)) if self.is_dead(declarer) && self.outline[id].kind != Alias => {
                Some(vec![Trigger { groups, member: Some(self.outline[id].name) }])
            }
            _ => self.is_dead(holder).then(|| vec![Trigger { groups, member: None }]),
        }
    }

    /// Where member `id` of `holder` is declared, and by which trait. A method goes from its trait
    /// and all the impls at once, so this is `None` if some of those might be missed or must stay.
    fn sole_declaration(&self, id: ItemId, holder: ItemId) -> Option<(ItemId, ItemId)> {
        let outline = self.outline;
        let mut declarations = Vec::new();
        for other in outline.ids().filter(|&other| outline[other].name == outline[id].name) {
            match outline.holder(other) {
                _ if outline.code.in_macro(outline[other].keyword) => return None,
                Some((holder, _)) if self.is_traits(holder) && !self.may_go(other) => return None,
                Some((declarer, Trait)) => declarations.push((other, declarer)),
                _ => {}
            }
        }
        let [(declaration, declarer)] = declarations[..] else { return None };
        let implements = || self.header_groups(holder).first() == Some(&vec![declarer]);
        (holder == declarer || implements()).then_some((declaration, declarer))
    }

    /// An import goes with its target, or when it is unused. Only another `cfg` branch may still
    /// need an unused one without naming it, and then it is a trait or a glob.
    fn import_wakers(&self, id: ItemId) -> Wakers<'a> {
        let import = &self.outline[id];
        let found = self.names.resolve(&import.path, import.keyword);
        let may_be_needed = || {
            let (code, module) = (self.outline.code, self.outline.module_of(import.keyword));
            let has_branches = self
                .outline
                .span_of(module)
                .iter()
                .any(|at| code.text(at).starts_with("cfg") || self.names.macros.is_one(at));
            (self.names.is_glob(id) || found.targets.iter().any(|&it| self.names.may_be_trait(it)))
                && (import.is_public || has_branches)
        };
        let is_unused = self.unused.imports.contains(&import.span.last());
        if is_unused && !(self.trust == Trust::Wary && may_be_needed()) {
            return Some(Vec::new());
        }
        let is_ours = found.targets.iter().all(|target| matches!(target, Target::Item(_)));
        is_ours.then(|| vec![Trigger { groups: vec![found.items().collect()], member: None }])
    }
}
