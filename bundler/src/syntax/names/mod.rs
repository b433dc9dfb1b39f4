//! What a path may refer to.
//!
//! Namespaces, shadowing and conditions are ignored, so an answer may hold too much, which costs
//! bytes. It must hold whatever rustc would choose on any judge: without its constant a pattern
//! becomes a binding, and without its method a call falls back to a trait's.

mod globs;
#[cfg(test)]
mod tests;

use super::grammar::ItemKind::{Call, Impl, Macro, Module, Trait, Use};
use super::lexer::Kind;
use super::macros::Macros;
use super::outline::{ItemId, Outline, Scope};
use super::position::Pos;
use globs::{Globs, View};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

const MAX_IMPORT_CHAIN: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Root,
    Item(ItemId),
    /// Something in std, or something that only rustc can find.
    Outside,
}

#[derive(Default)]
pub struct Resolution {
    pub targets: BTreeSet<Target>,
    /// The items and imports that the segments name, and the globs that show them.
    pub trail: Vec<ItemId>,
    /// A segment that names nothing, and the module that it was looked for in.
    pub miss: Option<(Pos, Scope)>,
}

impl Resolution {
    pub fn items(&self) -> impl Iterator<Item = ItemId> {
        self.targets
            .iter()
            .filter_map(|target| if let Target::Item(id) = target { Some(*id) } else { None })
    }
}

pub struct Names<'a> {
    pub outline: &'a Outline<'a>,
    pub macros: Macros<'a>,
    declared: HashMap<&'a str, Vec<ItemId>>,
    /// The calls that may import, with the paths that they may import from. Each counts as a glob of
    /// every module among those.
    importing_calls: BTreeMap<ItemId, Vec<Vec<Pos>>>,
    /// Where each import, and each of those calls, leads in the end.
    imported: HashMap<ItemId, BTreeSet<Target>>,
    explored: RefCell<BTreeMap<View, Rc<Globs>>>,
}

impl<'a> Names<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let mut names = Self {
            outline,
            macros: Macros::new(outline),
            declared: HashMap::new(),
            importing_calls: BTreeMap::new(),
            imported: HashMap::new(),
            explored: RefCell::default(),
        };
        for id in outline.ids() {
            for name in names.declared_by(id) {
                names.declared.entry(name).or_default().push(id);
            }
        }
        for (id, call) in outline.all(Call) {
            if names.macros.may_import(call.span) {
                names.importing_calls.insert(id, names.paths_of_call(id));
            }
        }
        // Imports may go through each other in any order, so their targets grow until they settle.
        // Only then is it known which of them lead outside.
        for is_final in [false, true] {
            _ = (0..MAX_IMPORT_CHAIN).all(|_| names.grow_imports(is_final));
        }
        names
    }

    fn declared_by(&self, id: ItemId) -> BTreeSet<&'a str> {
        let (outline, code) = (self.outline, self.outline.code);
        match outline[id].kind {
            Macro if outline.attribute(id, "macro_export").is_some() => [outline[id].name].into(),
            Macro | Impl => BTreeSet::new(),
            _ if outline.is_associated(id) => BTreeSet::new(),
            Call if self.macros.makes_only_impls(id) => BTreeSet::new(),
            // A call may declare any word that it is given, and whatever its macro spells out.
            Call => {
                let given =
                    code.inside(outline.body(id)).iter().filter(|&at| code.is(at, Kind::Word));
                let spelt =
                    self.macros.spelt_by(outline[id].span).filter(|&id| !outline.is_associated(id));
                let words = given.map(|at| code.name(at)).chain(spelt.map(|id| outline[id].name));
                words.filter(|&name| name != "*").collect()
            }
            _ => [outline[id].name].into(),
        }
    }

    /// The paths that call `id` is given, and those that its macros import.
    fn paths_of_call(&self, id: ItemId) -> Vec<Vec<Pos>> {
        let (outline, code) = (self.outline, self.outline.code);
        let given = code.inside(outline.body(id)).iter().map(|at| code.path_at(at));
        let spelt = self.macros.spelt_by(outline[id].span).map(|id| outline[id].path.clone());
        given.chain(spelt).filter(|path| !path.is_empty()).collect()
    }

    fn grow_imports(&mut self, is_final: bool) -> bool {
        let (outline, mut has_grown) = (self.outline, false);
        let calls = Vec::from_iter(self.importing_calls.keys().copied());
        for id in outline.all(Use).map(|(id, _)| id).chain(calls) {
            let mut targets = self.targets_of_import(id);
            targets.retain(|&target| is_final || target != Target::Outside);
            let known = self.imported.entry(id).or_default();
            has_grown |= !targets.is_subset(known);
            known.append(&mut targets);
        }
        self.explored.get_mut().clear();
        has_grown
    }

    fn targets_of_import(&self, id: ItemId) -> BTreeSet<Target> {
        let import = &self.outline[id];
        let Some(paths) = self.importing_calls.get(&id) else {
            return self.resolve(&import.path, import.keyword).targets;
        };
        let targets = paths.iter().flat_map(|path| self.resolve(path, import.keyword).targets);
        targets.filter(|&target| self.module(target).is_some()).collect()
    }

    /// What the path with segments at `path` means if it stands at `site`.
    pub fn resolve(&self, path: &[Pos], site: Pos) -> Resolution {
        let mut found = self.resolve_start(path, site);
        for &segment in &path[1..] {
            let before = std::mem::take(&mut found.targets);
            for &target in &before {
                match (self.module(target), self.outline.code.name(segment)) {
                    (Some(scope), "super") => {
                        found.targets.insert(self.target_of(self.outline.parent(scope)));
                    }
                    (Some(scope), name) => {
                        if !self.look_in(scope, name, site, &mut found) && before.len() == 1 {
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

    /// What `crate` means at `site`: until `link` names it, a library is a crate in a `mod _`.
    fn crate_round(&self, site: Pos) -> Target {
        let outline = self.outline;
        let outermost = outline.scopes_round(site).filter_map(|scope| outline.owner(scope)).last();
        let library = outermost.filter(|&id| outline[id].kind == Module && outline[id].name == "_");
        library.map_or(Target::Root, Target::Item)
    }

    /// What the first segment of `path` means.
    fn resolve_start(&self, path: &[Pos], site: Pos) -> Resolution {
        let (outline, mut found) = (self.outline, Resolution::default());
        match outline.code.name(path[0]) {
            "crate" => found.targets.extend([self.crate_round(site)]),
            "self" => found.targets.extend([self.target_of(outline.module_of(site))]),
            "super" => {
                found.targets.extend([self.target_of(outline.parent(outline.module_of(site)))])
            }
            _ if outline.code.text(path[0] - 1) == "::" => {}
            name => {
                self.look_round(site, name, &mut found);
                for id in self.macros.named(name) {
                    if path.len() == 1 && self.macros.is_in_reach(id, site) {
                        found.targets.insert(Target::Item(id));
                        found.trail.push(id);
                    }
                }
            }
        }
        found
    }

    /// Looks for `name` in the blocks round `site` and in its module.
    pub fn look_round(&self, site: Pos, name: &str, found: &mut Resolution) {
        for scope in self.outline.scopes_round(site) {
            self.look_in(scope, name, site, found);
            if self.outline.is_module(scope) {
                break;
            }
        }
    }

    /// Looks for `name` in `scope` and behind its globs, and tells whether it may be there.
    pub fn look_in(&self, scope: Scope, name: &str, site: Pos, found: &mut Resolution) -> bool {
        let outline = self.outline;
        let globs = self.globs_from(View { scope, is_inside: outline.holds(scope, site) });
        let (trail_before, mut found_in) = (found.trail.len(), Vec::new());
        for &id in self.declared.get(name).into_iter().flatten() {
            let home = if outline[id].kind == Macro { Scope::Root } else { outline[id].scope };
            let Some(view) = globs.views_of(home).find(|&view| self.shows(view, id)) else {
                continue;
            };
            found_in.push(view);
            found.trail.push(id);
            found.targets.extend(self.meanings(id));
        }
        for &(way, target) in &globs.of_non_modules {
            let has_word =
                |id: ItemId| outline[id].span.iter().any(|at| outline.code.name(at) == name);
            if !matches!(target, Target::Item(id) if !has_word(id)) {
                found_in.push(way.from);
                found.trail.push(way.glob);
            }
        }
        found.trail.extend(globs.leading_to(found_in));
        found.trail.len() > trail_before
    }

    /// Item `id` itself, or what it imports.
    pub fn meanings(&self, id: ItemId) -> impl Iterator<Item = Target> {
        let itself = (self.outline[id].kind != Use).then_some(Target::Item(id));
        self.imported.get(&id).into_iter().flatten().copied().chain(itself)
    }

    /// The body of the module that `target` is.
    pub fn module(&self, target: Target) -> Option<Scope> {
        match target {
            Target::Item(id) if self.outline[id].kind == Module => {
                Some(Scope::Block(self.outline.body(id)))
            }
            Target::Root => Some(Scope::Root),
            _ => None,
        }
    }

    fn target_of(&self, module: Scope) -> Target {
        self.outline.owner(module).map_or(Target::Root, Target::Item)
    }

    pub fn may_be_trait(&self, target: Target) -> bool {
        matches!(target, Target::Item(id) if matches!(self.outline[id].kind, Trait | Call))
            || target == Target::Outside
    }
}
