//! What a path may refer to.
//!
//! Namespaces, shadowing and conditions are ignored, so an answer may hold too much, but it holds
//! whatever rustc would choose on any judge.

use crate::lexer::Kind;
use crate::outline::{Outline, ROOT, Scope};
use crate::syntax::ItemKind::{Call, Impl, Macro, Module, Trait, Use};
use std::collections::{BTreeSet, HashMap};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Root,
    Item(usize),
    /// Something in std, or something that only rustc can find.
    Outside,
}

#[derive(Default)]
pub struct Resolution {
    pub targets: BTreeSet<Target>,
    /// Every item and import that the path passes through or ends at.
    pub trail: Vec<usize>,
    /// A segment that names nothing, and the module that it was looked for in.
    pub miss: Option<(usize, Scope)>,
}

impl Resolution {
    pub fn items(&self) -> impl Iterator<Item = usize> {
        self.targets
            .iter()
            .filter_map(|target| if let Target::Item(id) = target { Some(*id) } else { None })
    }
}

pub struct Names<'a> {
    pub outline: &'a Outline<'a>,
    declared: HashMap<(Scope, &'a str), Vec<usize>>,
    macros: HashMap<&'a str, Vec<usize>>,
    imported: HashMap<usize, BTreeSet<Target>>,
}

impl<'a> Names<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let mut names = Self {
            outline,
            declared: HashMap::new(),
            macros: HashMap::new(),
            imported: HashMap::new(),
        };
        for (id, item) in outline.all(Macro) {
            names.macros.entry(&item.name).or_default().push(id);
        }
        for id in outline.ids() {
            for name in names.declared_by(id) {
                names.declared.entry((outline[id].scope, name)).or_default().push(id);
            }
        }
        // Imports may go through each other in any order, so their targets grow until they settle.
        // Only then is it known which of them lead outside.
        for is_final in [false, true] {
            let mut has_grown = true;
            while std::mem::take(&mut has_grown) {
                for (id, import) in outline.all(Use) {
                    let mut targets = names.resolve(&import.path, import.keyword).targets;
                    targets.retain(|&target| is_final || target != Target::Outside);
                    let known = names.imported.entry(id).or_default();
                    has_grown |= !targets.is_subset(known);
                    known.append(&mut targets);
                }
            }
        }
        names
    }

    fn declared_by(&self, id: usize) -> BTreeSet<&'a str> {
        let (outline, code) = (self.outline, self.outline.code);
        match (outline[id].kind, outline.holder(id)) {
            (Macro | Impl, _) | (_, Some((_, Impl | Trait))) => BTreeSet::new(),
            (Call, _) if self.makes_only_impls(id) => BTreeSet::new(),
            // A call may declare any word that it is given, and whatever its macro spells out.
            (Call, _) => {
                let given = code.inside(outline.body(id)).filter(|&at| code.is(at, Kind::Word));
                let spelt = self
                    .expansion(id)
                    .into_iter()
                    .flat_map(|id| outline.within(&outline[id].range));
                let spelt =
                    spelt.filter(|&id| !matches!(outline.holder(id), Some((_, Impl | Trait))));
                let words = given.map(|at| code.name(at)).chain(spelt.map(|id| &*outline[id].name));
                words.filter(|&name| name != "*").collect()
            }
            _ => BTreeSet::from([&*outline[id].name]),
        }
    }

    /// What the path with segments at `path` means if it stands at `site`.
    pub fn resolve(&self, path: &[usize], site: usize) -> Resolution {
        let (outline, mut found) = (self.outline, Resolution::default());
        let as_target = |scope| outline.owner(scope).map_or(Target::Root, Target::Item);
        let parent = |scope| if scope == ROOT { ROOT } else { outline.module_of(scope) };
        let first = outline.code.name(path[0]);
        found.targets.extend(match first {
            "crate" => Some(Target::Root),
            "self" => Some(as_target(outline.module_of(site))),
            "super" => Some(as_target(parent(outline.module_of(site)))),
            _ => None,
        });
        if found.targets.is_empty() && outline.code.back(path[0], 1) != "::" {
            self.look_round(site, first, &mut found);
            let macros = self
                .macros_named(first)
                .filter(|&id| path.len() == 1 && self.is_in_reach(id, site));
            for id in macros {
                found.targets.insert(Target::Item(id));
                found.trail.push(id);
            }
        }
        for &segment in &path[1..] {
            let before = std::mem::take(&mut found.targets);
            for &target in &before {
                match (self.module(target), outline.code.name(segment)) {
                    (Some(scope), "super") => found.targets.extend([as_target(parent(scope))]),
                    (Some(scope), name) => {
                        if !self.look_in(scope, name, site, &mut Vec::new(), &mut found)
                            && before.len() == 1
                        {
                            found.miss = Some((segment, scope));
                        }
                    }
                    (None, _) => found.targets.extend([target]),
                }
            }
        }
        if found.targets.is_empty() {
            found.targets.insert(Target::Outside);
        }
        found
    }

    /// Looks for `name` in the blocks round `site` and in its module.
    pub fn look_round(&self, site: usize, name: &str, found: &mut Resolution) {
        for scope in self.outline.scopes_round(site) {
            self.look_in(scope, name, site, &mut Vec::new(), found);
            if self.outline.is_module(scope) {
                break;
            }
        }
    }

    /// Looks for `name` in `scope` and behind its globs, and tells whether it may be there.
    pub fn look_in(
        &self,
        scope: Scope,
        name: &str,
        site: usize,
        seen: &mut Vec<Scope>,
        found: &mut Resolution,
    ) -> bool {
        if seen.contains(&scope) {
            return false;
        }
        seen.push(scope);
        let outline = self.outline;
        let visible = |name| {
            let ids = self.declared.get(&(scope, name)).into_iter().flatten().copied();
            ids.filter(|&id| {
                let item = &outline[id];
                item.is_public || item.kind == Call || outline.holds(scope, site)
            })
        };
        let trail_before = found.trail.len();
        for id in visible(name) {
            found.trail.push(id);
            match outline[id].kind {
                Use => found.targets.extend(self.imported.get(&id).into_iter().flatten()),
                _ => found.targets.extend([Target::Item(id)]),
            }
        }
        for glob in visible("*") {
            for &target in self.imported.get(&glob).into_iter().flatten() {
                let provides = match (self.module(target), target) {
                    (Some(inner), _) => {
                        self.look_in(inner, name, outline[glob].keyword, seen, found)
                    }
                    (None, Target::Item(id)) => {
                        outline[id].range.clone().any(|at| outline.code.name(at) == name)
                    }
                    (None, _) => true,
                };
                found.trail.extend(provides.then_some(glob));
            }
        }
        found.trail.len() > trail_before
    }

    pub fn module(&self, target: Target) -> Option<Scope> {
        match target {
            Target::Item(id) if self.outline[id].kind == Module => Some(self.outline.body(id)),
            Target::Root => Some(ROOT),
            _ => None,
        }
    }

    pub fn may_be_trait(&self, found: &Resolution) -> bool {
        let is_trait = found.items().any(|id| matches!(self.outline[id].kind, Trait | Call));
        is_trait || found.targets.contains(&Target::Outside)
    }

    pub fn macros_named(&self, name: &str) -> impl Iterator<Item = usize> {
        self.macros.get(name).into_iter().flatten().copied()
    }

    /// Whether the text at `site` comes after macro `id`, within its scope.
    pub fn is_in_reach(&self, id: usize, site: usize) -> bool {
        let (outline, keyword) = (self.outline, self.outline[id].keyword);
        let leaks = |scope| {
            let is_marked =
                outline.owner(scope).is_some_and(|id| outline.attribute(id, "macro_use").is_some());
            is_marked || outline.code.reads(scope + 1, "# ! [ macro_use")
        };
        keyword < site
            && outline
                .scopes_round(keyword)
                .take_while(|&scope| !outline.holds(scope, site))
                .all(leaks)
    }

    /// Whether all that the call `id` can expand to is impls.
    pub fn makes_only_impls(&self, id: usize) -> bool {
        let (outline, code) = (self.outline, self.outline.code);
        let is_known = |name: usize| self.macros_named(code.name(name)).next().is_some();
        let makes_only_impls = |definition: usize| {
            let body = code.inside(outline.body(definition));
            let impls = outline.within(&body).filter(|&id| outline[id].kind == Impl);
            let calls = body.clone().filter(|&at| code.is_macro_call(at + 2) && is_known(at));
            let known: Vec<_> = impls
                .map(|id| outline[id].range.clone())
                .chain(calls.map(|at| at..code.skip(at + 2)))
                .collect();
            let is_output =
                |at: usize| code.groups_round(at).any(|open| code.back(open, 1) == "=>");
            let mut words = body.filter(|&at| code.is(at, Kind::Word) && is_output(at));
            words.all(|at| known.iter().any(|range| range.contains(&at)))
        };
        is_known(outline.body(id).saturating_sub(2))
            && self.expansion(id).into_iter().all(makes_only_impls)
    }

    /// The macros that the call `id` may expand, found by name alone.
    pub fn expansion(&self, id: usize) -> Vec<usize> {
        let (code, mut found, mut done) = (self.outline.code, vec![id], 0);
        while let Some(&next) = found.get(done) {
            let calls = self.outline[next].range.clone().filter(|&at| code.text(at + 1) == "!");
            for callee in calls.flat_map(|at| self.macros_named(code.name(at))) {
                if !found.contains(&callee) {
                    found.push(callee);
                }
            }
            done += 1;
        }
        found.split_off(1)
    }
}
