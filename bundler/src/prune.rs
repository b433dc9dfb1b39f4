//! Drops library items that rustc calls dead and that no remaining path leads to.

use crate::code::{Code, SOLUTION};
use crate::error::Result;
use crate::impls;
use crate::names::{Names, Target};
use crate::outline::Outline;
use crate::reach::{Reach, Trigger};
use crate::rustc::Unused;
use crate::syntax::ItemKind;

/// How far rustc's word on methods is taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Trust {
    Full,
    /// Code that rustc did not count may call them, so a name keeps a method.
    Wary,
}

/// A judge may take other `cfg` branches than the check did.
pub fn trust_for(code: &Code) -> Trust {
    if (0..code.end()).any(|at| code.reads(at, "[ cfg (")) { Trust::Wary } else { Trust::Full }
}

pub fn prune(code: &Code, unused: &Unused, trust: Trust) -> Result<Code> {
    let outline = &Outline::new(code);
    let names = &Names::new(outline);
    let pruner = Pruner { outline, names, unused, trust };
    let wakers: Vec<_> = (0..outline.items.len()).map(|id| pruner.wakers(id)).collect();
    let mut reach = Reach::new(names, wakers.iter().map(Option::is_some).collect());
    for (id, triggers) in wakers.into_iter().enumerate() {
        match triggers {
            Some(triggers) => {
                reach.triggers.extend(triggers.into_iter().map(|trigger| (id, trigger)))
            }
            None if code
                .groups_round(outline.items[id].keyword)
                .all(|open| outline.is_module(open)) =>
            {
                reach.wake(id)
            }
            None => {}
        }
        // Calling a method needs no mention of its trait.
        let owner = outline
            .owner(outline.items[id].scope)
            .filter(|&owner| outline.items[owner].kind == ItemKind::Trait);
        if let (Some(owner), Trust::Wary) = (owner, trust) {
            reach.triggers.push((
                owner,
                Trigger { groups: Vec::new(), member: Some(outline.items[id].name.clone()) },
            ));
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

impl Pruner<'_> {
    /// What wakes item `id` besides a path; `None` if it stays in any case.
    fn wakers(&self, id: usize) -> Option<Vec<Trigger>> {
        let (outline, item) = (self.outline, &self.outline.items[id]);
        if outline.krate(id) == SOLUTION || outline.code.in_macro(item.keyword) {
            return None;
        }
        match (item.kind, outline.owner(item.scope).map(|owner| (owner, outline.items[owner].kind)))
        {
            (_, Some((owner, ItemKind::Impl | ItemKind::Trait))) => self.member_wakers(id, owner),
            (ItemKind::Module | ItemKind::Macro, _) => Some(Vec::new()),
            (ItemKind::Impl, _) if self.holds_only_dead(id) => Some(Vec::new()),
            (ItemKind::Impl, _) => {
                Some(impls::triggers(self.names, id)).filter(|triggers| !triggers.is_empty())
            }
            (ItemKind::Call, _) => Some(impls::triggers(self.names, id))
                .filter(|triggers| self.makes_only_impls(id, triggers.len())),
            (ItemKind::Use, _) => self.import_wakers(id),
            _ => self.is_dead(id).then(Vec::new),
        }
    }

    fn is_dead(&self, id: usize) -> bool {
        let name = self.outline.code.item_at(self.outline.items[id].keyword).map(|(_, name)| name);
        name.is_some_and(|name| self.unused.dead.contains(&name))
    }

    fn holds_only_dead(&self, id: usize) -> bool {
        let (outline, body) = (self.outline, self.outline.body(id));
        let dead = outline.members(body).iter().filter(|&&member| self.is_dead(member));
        let covered: usize = dead.map(|&member| outline.items[member].range.len()).sum();
        !impls::is_of_trait(self.names, id) && covered == outline.code.inside(body).len()
    }

    /// Whether all that the call `id` can expand to is its `gated` impls.
    fn makes_only_impls(&self, id: usize, gated: usize) -> bool {
        let (outline, code) = (self.outline, self.outline.code);
        let [only] = self.names.expansion(id)[..] else { return false };
        let made = outline.within(&code.inside(outline.body(only))).map(|id| &outline.items[id]);
        let impls: Vec<_> =
            made.filter(|item| item.kind == ItemKind::Impl).map(|item| &item.range).collect();
        // Outside those, a macro that makes nothing else has no word after a `=>`.
        let is_output = |at: usize| code.groups_round(at).any(|open| code.back(open, 1) == "=>");
        let mut words = code
            .inside(outline.body(only))
            .filter(|&at| code.is(at, crate::lexer::Kind::Word) && is_output(at));
        gated > 0
            && gated == impls.len()
            && words.all(|at| impls.iter().any(|range| range.contains(&at)))
    }

    fn member_wakers(&self, id: usize, owner: usize) -> Option<Vec<Trigger>> {
        let (outline, name) = (self.outline, &self.outline.items[id].name);
        let namesakes =
            || (0..outline.items.len()).filter(|&other| outline.items[other].name == *name);
        let kind_of_owner = |id: usize| {
            outline.owner(outline.items[id].scope).map(|owner| (owner, outline.items[owner].kind))
        };
        let in_trait = |id: usize| {
            kind_of_owner(id).is_some_and(|(owner, kind)| {
                kind == ItemKind::Trait
                    || kind == ItemKind::Impl && impls::is_of_trait(self.names, owner)
            })
        };
        let mut triggers = vec![Trigger::default()];
        if in_trait(id) {
            // A trait's method goes from the trait and all its impls at once, or not at all.
            let declarations: Vec<_> = namesakes()
                .filter(|&id| kind_of_owner(id).is_some_and(|(_, kind)| kind == ItemKind::Trait))
                .collect();
            let is_ours = |id: usize| {
                outline.krate(id) != SOLUTION && !outline.code.in_macro(outline.items[id].keyword)
            };
            let [declaration] = declarations[..] else { return None };
            let declarer = kind_of_owner(declaration)?.0;
            let implements = || {
                impls::triggers(self.names, owner)
                    .iter()
                    .any(|trigger| trigger.groups[0] == [declarer])
            };
            let is_free =
                |id: usize| !in_trait(id) && !outline.code.in_macro(outline.items[id].keyword);
            if !self.is_dead(declaration)
                || !namesakes().all(|id| is_ours(id) || is_free(id))
                || owner != declarer && !implements()
            {
                return None;
            }
            triggers[0].groups.push(vec![owner]);
        } else if self.is_dead(id) {
            triggers = Some(impls::triggers(self.names, owner))
                .filter(|gates| !gates.is_empty())
                .unwrap_or(triggers);
        } else {
            return None;
        }
        triggers.retain(|_| self.trust == Trust::Wary);
        Some(
            triggers
                .into_iter()
                .map(|trigger| Trigger { member: Some(name.clone()), ..trigger })
                .collect(),
        )
    }

    /// An import goes with its target, or when it is unused. Only another `cfg` branch may still
    /// need an unused one without naming it, and then it is a trait or a glob.
    fn import_wakers(&self, id: usize) -> Option<Vec<Trigger>> {
        let (outline, import) = (self.outline, &self.outline.items[id]);
        let found = self.names.resolve(&import.path, import.keyword);
        let is_outside = found.targets.iter().any(|target| !matches!(target, Target::Item(_)));
        let is_trait = found
            .items()
            .any(|id| matches!(outline.items[id].kind, ItemKind::Trait | ItemKind::Call));
        let may_be_needed =
            self.trust == Trust::Wary && (is_outside || is_trait || import.name == "*");
        if self.unused.imports.contains(&(import.range.end - 1)) && !may_be_needed {
            return Some(Vec::new());
        }
        (!is_outside).then(|| vec![Trigger { groups: vec![found.items().collect()], member: None }])
    }
}
