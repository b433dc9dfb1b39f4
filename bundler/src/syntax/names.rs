//! What a path may refer to.
//!
//! Namespaces, shadowing and conditions are ignored, so an answer may hold too much, but it holds
//! whatever rustc would choose on any judge.

use crate::syntax::grammar::ItemKind::{Call, Impl, Macro, Module, Trait, Use};
use crate::syntax::lexer::Kind;
use crate::syntax::outline::{Outline, ROOT, Scope};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

const MAX_IMPORT_CHAIN: usize = 64;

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

/// A scope, and whether it is seen from within, where private items show.
type View = (Scope, bool);

/// Where the globs of one view lead.
struct Globs {
    /// Each view that they reach, and the views and globs that lead straight to it.
    ways_in: HashMap<View, Vec<(View, usize)>>,
    /// Globs of an enum or of something outside.
    others: Vec<(View, usize, Target)>,
}

pub struct Names<'a> {
    pub outline: &'a Outline<'a>,
    declared: HashMap<&'a str, Vec<usize>>,
    macros: HashMap<&'a str, Vec<usize>>,
    imported: HashMap<usize, BTreeSet<Target>>,
    globs: RefCell<HashMap<View, Rc<Globs>>>,
}

impl<'a> Names<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let (declared, macros, imported, globs) = Default::default();
        let mut names = Self { outline, declared, macros, imported, globs };
        for (id, item) in outline.all(Macro) {
            names.macros.entry(&item.name).or_default().push(id);
        }
        for (_, import) in outline.all(Use) {
            let original = import.path.last().map(|&at| outline.code.name(at));
            if let Some(ids) = original
                .filter(|&name| name != import.name)
                .and_then(|name| names.macros.get(name))
                .cloned()
            {
                names.macros.entry(&import.name).or_insert(ids);
            }
        }
        for id in outline.ids() {
            for name in names.declared_by(id) {
                names.declared.entry(name).or_default().push(id);
            }
        }
        // Imports may go through each other in any order, so their targets grow until they settle.
        // Only then is it known which of them lead outside.
        for is_final in [false, true] {
            _ = (0..MAX_IMPORT_CHAIN).all(|_| names.grow_imports(is_final));
        }
        names
    }

    fn grow_imports(&mut self, is_final: bool) -> bool {
        let mut has_grown = false;
        for (id, import) in self.outline.all(Use) {
            let mut targets = self.resolve(&import.path, import.keyword).targets;
            targets.retain(|&target| is_final || target != Target::Outside);
            let known = self.imported.entry(id).or_default();
            has_grown |= !targets.is_subset(known);
            known.append(&mut targets);
        }
        self.globs.get_mut().clear();
        has_grown
    }

    fn declared_by(&self, id: usize) -> BTreeSet<&'a str> {
        let (outline, code) = (self.outline, self.outline.code);
        match (outline[id].kind, outline.holder(id)) {
            (Macro, _) if outline.attribute(id, "macro_export").is_some() => {
                BTreeSet::from([&*outline[id].name])
            }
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

    /// Looks for `name` in the blocks round `site` and in its module.
    pub fn look_round(&self, site: usize, name: &str, found: &mut Resolution) {
        for scope in self.outline.scopes_round(site) {
            self.look_in(scope, name, site, found);
            if self.outline.is_module(scope) {
                break;
            }
        }
    }

    /// Looks for `name` in `scope` and behind its globs, and tells whether it may be there.
    pub fn look_in(&self, scope: Scope, name: &str, site: usize, found: &mut Resolution) -> bool {
        let outline = self.outline;
        let globs = self.globs_from((scope, outline.holds(scope, site)));
        let (trail_before, mut views) = (found.trail.len(), Vec::new());
        for &id in self.declared.get(name).into_iter().flatten() {
            let home = if outline[id].kind == Macro { ROOT } else { outline[id].scope };
            let sees = |view: &View| globs.ways_in.contains_key(view) && self.is_visible(id, *view);
            let seen_by = [true, false].map(|inside| (home, inside)).into_iter().find(sees);
            let Some(view) = seen_by else { continue };
            views.push(view);
            found.trail.push(id);
            match outline[id].kind {
                Use => found.targets.extend(self.imported.get(&id).into_iter().flatten()),
                _ => found.targets.extend([Target::Item(id)]),
            }
        }
        for &(view, glob, target) in &globs.others {
            let has_word =
                |id: usize| outline[id].range.clone().any(|at| outline.code.name(at) == name);
            if !matches!(target, Target::Item(id) if !has_word(id)) {
                views.push(view);
                found.trail.push(glob);
            }
        }
        let mut retraced = HashSet::new();
        while let Some(view) = views.pop() {
            for &(from, glob) in globs.ways_in[&view].iter().filter(|&&way| retraced.insert(way)) {
                views.push(from);
                found.trail.push(glob);
            }
        }
        found.trail.len() > trail_before
    }

    fn is_visible(&self, id: usize, (_, inside): View) -> bool {
        inside || self.outline[id].is_public || self.outline[id].kind == Call
    }

    fn globs_from(&self, start: View) -> Rc<Globs> {
        let explore = || {
            let mut globs =
                Globs { ways_in: HashMap::from([(start, Vec::new())]), others: Vec::new() };
            let mut pending = vec![start];
            while let Some(view) = pending.pop() {
                let members = self.outline.members(view.0).iter().copied();
                for glob in
                    members.filter(|&id| self.outline[id].name == "*" && self.is_visible(id, view))
                {
                    for &target in self.imported.get(&glob).into_iter().flatten() {
                        let Some(scope) = self.module(target) else {
                            globs.others.push((view, glob, target));
                            continue;
                        };
                        let next = (scope, self.outline.holds(scope, self.outline[glob].keyword));
                        pending.extend((!globs.ways_in.contains_key(&next)).then_some(next));
                        globs.ways_in.entry(next).or_default().push((view, glob));
                    }
                }
            }
            Rc::new(globs)
        };
        self.globs.borrow_mut().entry(start).or_insert_with(explore).clone()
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

    /// Whether the word at `at` is the name of some macro in the bundle.
    pub fn is_macro(&self, at: usize) -> bool {
        self.macros.contains_key(self.outline.code.name(at))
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
        let makes_only_impls = |definition: usize| {
            let body = code.inside(outline.body(definition));
            let impls = outline.within(&body).filter(|&id| outline[id].kind == Impl);
            let calls = body.clone().filter(|&at| code.is_macro_call(at + 2) && self.is_macro(at));
            let known: Vec<_> = impls
                .map(|id| outline[id].range.clone())
                .chain(calls.map(|at| at..code.skip(at + 2)))
                .collect();
            let is_output =
                |at: usize| code.groups_round(at).any(|open| code.back(open, 1) == "=>");
            let mut words = body.filter(|&at| code.is(at, Kind::Word) && is_output(at));
            words.all(|at| known.iter().any(|range| range.contains(&at)))
        };
        self.is_macro(outline.body(id).saturating_sub(2))
            && self.expansion(id).into_iter().all(makes_only_impls)
    }

    /// The macros that the call `id` may expand, found by name alone, in its arguments too.
    pub fn expansion(&self, id: usize) -> Vec<usize> {
        let (code, mut found, mut called) = (self.outline.code, Vec::new(), HashSet::new());
        let mut pending = vec![id];
        while let Some(caller) = pending.pop() {
            let calls = self.outline[caller]
                .range
                .clone()
                .filter(|&at| caller == id || code.is_macro_call(at + 2));
            for name in calls.map(|at| code.name(at)).filter(|&name| called.insert(name)) {
                pending.extend(self.macros_named(name));
                found.extend(self.macros_named(name));
            }
        }
        found
    }
}
